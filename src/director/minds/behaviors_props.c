// The behaviours that do something with a prop: fetch, play and rest.
#include "director/actions/actions.h"
#include "director/minds/behaviors.h"
#include "director/run/task.h"
#include "figure/figure.h"
#include "world/attachments/seat.h"
#include "world/things/measure.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

// Unless it is told what to fetch, it leaves heavier things alone.
static const float HEAVIEST_TO_FETCH = 3;
// What has been brought back is fetched again once it is thrown, or moved this far.
static const float STRAYED = 2;
// From further than this it runs; nearer, the pick-up walks the rest.
static const float RUN_UP = 1.6F;
// A ball further than this from home is kicked back that way.
static const float PITCH = 2;
static const float KICKING_DISTANCE = 0.3F;
// After a kick it watches for this long, in which another may take the turn.
enum { WATCHING_TICKS = 20 };
// For one that rests, from fresh to tired and back.
static const float ACTIVE_SECONDS = 20;
static const float RESTING_SECONDS = 8;

static float x_of(const musing *m) {
    return figure_feet(m->man->body).x;
}

static bool is_fetchable(const musing *m, const thing *item) {
    if (item->kind != THING_PROP) return false;
    const prop *loose = (const prop *)item;
    if (loose->holder)
        return loose->holder == m->man && m->own->aroused && m->own->goal == item->serial;
    bool is_back =
        lore_of(item)->fetched && fabsf(thing_center(item).x - lore_of(item)->fetched_to) < STRAYED;
    return loose->def.grabbable && !is_back &&
           (m->target || (loose->def.mass <= HEAVIEST_TO_FETCH && item->def->valence >= 0));
}

static wish bring_back(const musing *m, prop *item) {
    const thing *thrower = world_thing(m->world, lore_of(&item->base)->thrower);
    float x = m->man->mind->home;
    if (thrower && thrower != &m->man->base) {
        x = thing_position(thrower).x;
        x += sign_of(x_of(m) - x) * (0.6F + figure_arm_length(m->man->body));
    }
    if (!m->done || fabsf(x - x_of(m)) > 0.3F)
        return musing_go(m, ACTIVATION_FETCH, x, fabsf(x - x_of(m)) - 1);
    lore_of(&item->base)->fetched = true;
    lore_of(&item->base)->fetched_to = x;
    return (wish){ACTIVATION_FETCH, &DROP_PROP_COMMAND, &item->base, x_of(m)};
}

wish fetch_wish(const musing *m) {
    prop *item = (prop *)musing_goal(m, is_fetchable);
    const task *errand = m->is_winning ? m->man->mind->errand : NULL;
    bool is_picking_up = errand && command_type_of(errand->order) == &PICK_UP_PROP_COMMAND;
    m->own->aroused = item != NULL;
    if (!item) return (wish){0};
    if (item->holder && !is_picking_up) return bring_back(m, item);
    float x = thing_center(&item->base).x;
    float distance = fabsf(x - x_of(m));
    bool is_moving = v2_length(body_velocity(item->body)) > 1.2F;
    if (item->holder || (is_picking_up ? distance < 2 * RUN_UP : distance < RUN_UP && !is_moving))
        return (wish){ACTIVATION_FETCH, &PICK_UP_PROP_COMMAND, &item->base, x,
                      musing_go(m, 0, 0, 0).speed};
    if (distance < RUN_UP && !errand) return (wish){ACTIVATION_FETCH};
    return musing_go(m, ACTIVATION_FETCH, x - sign_of(x - x_of(m)) * 0.5F, 1);
}

static bool is_plaything(const musing *m, const thing *item) {
    return item->kind == THING_PROP && !((const prop *)item)->holder &&
           (m->target || thing_is(item, "kind:ball"));
}

// Players take turns: the ball is one's to go for until that one has kicked it, or lost interest.
// Then it is for whoever has waited longest.
static bool has_the_turn(const musing *m, thing *ball) {
    uint32_t now = m->world->tick;
    struct lore *known = lore_of(ball);
    thing_serial own = m->man->base.serial;
    bool is_keen = !m->own->pause_ticks && m->is_winning;
    bool has_next = known->next_player && now - known->next_asked_at < 2;
    bool is_next = has_next && known->next_player == own;
    if (is_keen && (!has_next || is_next || m->own->kicked_at < known->next_kicked_at)) {
        known->next_player = own;
        known->next_asked_at = now;
        known->next_kicked_at = m->own->kicked_at;
    }
    bool is_taken = known->player && now - known->played_at < 2;
    if (!is_keen || (is_taken ? known->player != own : !is_next || !m->seen)) return false;
    known->player = own;
    known->played_at = now;
    return true;
}

static wish await_the_ball(const musing *m, const thing *ball) {
    float offset = x_of(m) - thing_center(ball).x;
    bool is_anothers = lore_of(ball)->player != m->man->base.serial &&
                       m->world->tick - lore_of(ball)->played_at < 2;
    bool is_misplaced = fabsf(offset) < PITCH / 2 || fabsf(offset) > 3 * PITCH;
    if (m->seen && is_anothers && is_misplaced && !m->own->aroused) {
        m->own->x = musing_safe_x(m, thing_center(ball).x +
                                         sign_of(offset) * (PITCH + 0.5F + m->man->mind->reserve));
        m->own->aroused = true;
    }
    m->own->aroused &= !m->done;
    return m->own->aroused ? musing_go(m, ACTIVATION_PLAY, m->own->x, 0.3F)
                           : (wish){ACTIVATION_PLAY};
}

wish play_wish(const musing *m) {
    bid *own = m->own;
    prop *ball = (prop *)musing_goal(m, is_plaything);
    if (!ball) return (wish){0};
    figure *body = m->man->body;
    const task *errand = m->is_winning ? m->man->mind->errand : NULL;
    wish kick = {ACTIVATION_PLAY, &PLAY_COMMAND, NULL, x_of(m)};
    if (m->done && own->has_kicked) own->pause_ticks = WATCHING_TICKS;
    own->has_kicked = errand && command_type_of(errand->order) == &PLAY_COMMAND;
    if (own->has_kicked) own->kicked_at = m->world->tick;
    bool is_its_turn = has_the_turn(m, &ball->base);
    if (own->has_kicked) return kick;
    if (!is_its_turn) {
        own->side = 0;
        return await_the_ball(m, &ball->base);
    }
    own->aroused = false;

    vec2 at = thing_center(&ball->base);
    vec2 velocity = body_velocity(ball->body);
    float standoff = KICKING_DISTANCE * figure_scale(body) + ball->inner_radius;
    if (own->side == 0 || (m->seen && fabsf(velocity.x) > 0.5F)) {
        float from_home = at.x - m->man->mind->home;
        own->side = sign_of(fabsf(from_home) > PITCH ? from_home : x_of(m) - at.x);
        float needed = standoff + 0.3F * figure_scale(body);
        if (terrain_room(figure_terrain(body), at, own->side, needed) < 0.99F * needed)
            own->side = -own->side;
    }
    // By the time that the foot comes through, a rolling ball is further on.
    float spot = at.x + 0.5F * velocity.x + own->side * standoff;
    float off = fabsf(spot - x_of(m));
    if (off > 0.12F * figure_scale(body) || fabsf(figure_speed(body)) > 0.6F)
        return musing_go(m, ACTIVATION_PLAY, spot, off - 0.5F);
    if (m->is_winning) figure_face(body, -own->side);
    bool is_low = at.y - figure_feet(body).y < ball->outer_radius + 0.2F * figure_scale(body);
    bool is_ready = figure_facing(body) == -own->side && is_low && v2_length(velocity) < 0.8F;
    // One that has come to rest out of reach is given up for a while.
    if (!is_low && !body_is_awake(ball->body)) musing_give_up(own);
    return is_ready ? kick : (wish){ACTIVATION_PLAY};
}

static bool is_free_seat(const musing *m, const thing *item) {
    if (item->kind != THING_PROP) return false;
    const prop *seat = (const prop *)item;
    if (seat == m->man->seat.item) return true;
    bool has_room = false;
    for (int i = 0; i < prop_seat_count(seat); i++) has_room |= seat_is_free(seat, i);
    if (!has_room || !seat_is_usable(seat)) return false;
    float x = thing_center(item).x;
    bool is_ride = GIVEN(&seat->def, pivot);

    return m->target || (!is_ride && x > m->man->mind->low && x < m->man->mind->high);
}

wish rest_wish(const musing *m) {
    mind *wits = m->man->mind;
    const prop *under = m->man->seat.item;
    float seconds = under ? -RESTING_SECONDS : ACTIVE_SECONDS;
    // Its reserve keeps a group from rising and sitting as one.
    wits->tiredness = clamp01(wits->tiredness + TICK / (seconds * (1 + wits->reserve / 2)));
    m->own->aroused = wits->tiredness > (m->own->aroused ? 0 : 0.99F);
    bool is_sitting_down = m->is_winning && wits->errand && !wits->makes_room;
    if (under && !is_sitting_down && (!m->target || thing_is(&under->base, m->target)))
        return (wish){m->own->aroused ? ACTIVATION_RESTING : ACTIVATION_LOUNGE};
    const thing *seat = under && is_sitting_down ? world_thing(m->world, m->own->goal)
                                                 : musing_goal(m, is_free_seat);
    if (!seat) return (wish){0};
    return (wish){m->own->aroused ? ACTIVATION_TIRED : ACTIVATION_LOUNGE, &SIT_ON_COMMAND, seat,
                  thing_center(seat).x, musing_go(m, 0, 0, 0).speed};
}
