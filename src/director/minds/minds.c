#include "director/minds/minds.h"

#include "base/arena.h"
#include "base/work.h"
#include "director/actions/actions.h"
#include "director/minds/attention.h"
#include "director/minds/controls.h"
#include "director/minds/errands.h"
#include "director/run/queue.h"
#include "figure/figure.h"
#include "figure/stance/stance.h"
#include "world/hits/hit.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

// Half of the figures appraise in each round of sightings, and a third of those look for goals.
enum { SIGHTING_TICKS = 3, APPRAISAL_ROUNDS = 2, SEARCH_ROUNDS = 6 };
// A rival must outbid the winner by this much, so that two near-equals do not take turns.
static const float PERSISTENCE = 0.05F;
// It does not start off by itself in the gap between one order and the next.
enum { OBEDIENCE_TICKS = 30 };
enum { HESITATION_TICKS = 2 * TICKS_PER_SECOND };
static const float RECOIL_SPEED = 1.2F;

// The repulsion's share in every approach: it stops short of what it dislikes or would flee.
static wish kept_clear(const musing *m, wish wanted) {
    const mind *own = m->man->mind;
    float here = figure_feet(m->man->body).x;
    float low = own->low;
    float high = own->high;
    for (const bid *each = own->bids; each < own->bids + own->bid_count; each++) {
        if (each->type == BEHAVIOR_FLEE && each->side > 0) low = greater(low, each->limit);
        if (each->type == BEHAVIOR_FLEE && each->side < 0) high = lesser(high, each->limit);
    }
    float x = clamp(wanted.x, lesser(low, here), greater(high, here));
    if (!wanted.action || x == wanted.x || wanted.activation >= ACTIVATION_AVOID) return wanted;
    if (fabsf(x - here) <
        (m->is_winning && own->errand && !own->makes_room ? 0.02F : 0.5F + own->leeway))
        return (wish){wanted.activation};
    return (wish){wanted.activation, &WALK_TO_COMMAND, NULL, x, wanted.speed};
}

static wish muse(struct world *world, stickman *man, int index, const sightings *seen) {
    mind *wits = man->mind;
    bid *own = &wits->bids[index];
    const behavior_def *listed = man->def.behaviors.items;
    musing m = {world, man,
                own,   index < BID_LISTED ? NULL : listed[index - BID_LISTED].target,
                seen,  wits->winner == index};
    m.done = m.is_winning && wits->errand_result == ERRAND_DONE;
    if (m.is_winning && wits->errand_result == ERRAND_FAILED) musing_give_up(own);
    if (own->shunned_ticks && --own->shunned_ticks == 0) own->shunned = 0;
    if (own->pause_ticks) own->pause_ticks--;
    wish wanted = kept_clear(&m, behavior_wish(&m));
    if (own->pause_ticks) wanted.action = NULL;
    own->activation = wanted.activation;
    own->velocity = wanted.action ? sign_of(wanted.x - figure_feet(man->body).x) * wanted.speed : 0;
    return wanted;
}

static bool is_under_orders(const stickman *man) {
    for (int i = 0; i < man->tasks.count; i++) {
        const task *job = man->tasks.items[i];
        if (job->issuer && command_type_of(job->order)->uses != USES_VOICE) return true;
    }
    return man->walk_velocity != 0 || (man->pair.partner && !man->pair.leads);
}

static void bid_reflexes(const struct world *world, stickman *man) {
    mind *own = man->mind;
    bid *order = &own->bids[BID_ORDER];
    if (is_under_orders(man) || controls_are_in_use(world, man))
        order->pause_ticks = OBEDIENCE_TICKS;
    order->activation = order->pause_ticks ? ACTIVATION_ORDER : 0;
    if (order->pause_ticks) order->pause_ticks--;
    if (figure_state_of(man->body) != FIGURE_ANIMATED) own->recoil_ticks = 0;
    own->bids[BID_PAIN].activation = own->recoil_ticks ? ACTIVATION_PAIN : 0;
    own->bids[BID_PAIN].velocity = own->recoil_ticks ? own->recoil_side * RECOIL_SPEED : 0;
    own->bids[BID_FREEZE].activation = ACTIVATION_FREEZE;
}

// After a scare it does not go straight back, nor does it stroll off the moment that it is free.
static void hesitate(mind *own, int winner) {
    bid *next = &own->bids[winner];
    if (own->winner < BID_APPROACH || next->activation >= ACTIVATION_AVOID) return;
    bool was_scared = own->winner == BID_APPROACH || own->bids[own->winner].type == BEHAVIOR_FLEE;
    if (winner >= BID_LISTED && (was_scared || next->type == BEHAVIOR_WANDER))
        next->pause_ticks = HESITATION_TICKS;
}

static bool has_time_on_its_hands(const stickman *man, const wish *wanted) {
    const bid *winner = &man->mind->bids[man->mind->winner];
    bool is_about_to_kick = winner->type == BEHAVIOR_PLAY && winner->side != 0;
    return !wanted->action && wanted->activation < ACTIVATION_ORDER && !is_about_to_kick &&
           winner->type != BEHAVIOR_FIGHT;
}

static void choose(struct director *director, stickman *man, const sightings *seen) {
    mind *own = man->mind;
    if (!isnan(man->put_at_x)) own->home = man->put_at_x;
    man->put_at_x = NAN;
    bid_reflexes(director->world, man);
    bool can_act = man->def.behaviors.count > 0 && figure_state_of(man->body) == FIGURE_ANIMATED;
    int winner = BID_FREEZE;
    wish best = {0};
    for (int i = 0; i < own->bid_count; i++) {
        if (!can_act && i >= BID_APPROACH) own->bids[i].activation = 0;
        wish wanted = can_act && i >= BID_APPROACH ? muse(director->world, man, i, seen)
                                                   : (wish){own->bids[i].activation};
        if (i == own->winner && wanted.activation > 0) wanted.activation += PERSISTENCE;
        if (wanted.activation <= best.activation) continue;
        best = wanted;
        winner = i;
    }
    if (winner != own->winner) {
        errand_drop(own);
        hesitate(own, winner);
        if (own->bids[winner].pause_ticks) best.action = NULL;
    }
    own->errand_result = ERRAND_OPEN;
    own->winner = winner;
    if (winner == BID_ORDER) own->home = figure_position(man->body).x;
    if (can_act && has_time_on_its_hands(man, &best)) {
        best = make_room(&(musing){director->world, man, .seen = seen}, best);
    } else {
        own->makes_room = false;
        own->leeway = 0;
    }
    errand_pursue(director, man, &best);
}

// A prop forgets who let it go as soon as it is clear of them.
static void note_throwers(const struct world *world) {
    for (int i = 0; i < world->awake_props.count; i++) {
        prop *item = world->awake_props.items[i];
        if (!item->let_go || item->dropped || !item->let_go_by) continue;
        lore_of(&item->base)->thrower = item->let_go_by;
        lore_of(&item->base)->fetched = false;
    }
}

typedef struct thinking {
    struct director *director;
    const sightings *seen; // NULL on a tick on which nobody looks about
    uint32_t round;
} thinking;

static void think(void *man, int index, void *context) {
    const thinking *all = context;
    uint32_t turn = all->round + (uint32_t)index;
    if (all->seen && turn % APPRAISAL_ROUNDS == 0)
        attention_appraise(all->director->world, man, all->seen);
    choose(all->director, man, turn % SEARCH_ROUNDS == 0 ? all->seen : NULL);
}

void minds_choose(struct director *director) {
    struct world *world = director->world;
    const list *stickmen = &world->things[THING_STICKMAN];
    uint32_t clock = world->tick - director->start_tick;
    bool looks_about = stickmen->count > 0 && clock % SIGHTING_TICKS == 0;
    if (!director->sleepers) director->sleepers = MEM_NEW(sightings);
    sightings seen = looks_about ? sightings_take(world, director->sleepers) : (sightings){0};
    if (looks_about) note_throwers(world);
    controls_read_keys(world);
    thinking all = {director, looks_about ? &seen : NULL, clock / SIGHTING_TICKS};
    if (!list_visit_in_turns(stickmen, &world->turns.minds, 2ULL * WORK_PILE, think, &all))
        world_warn_of(world, OVERLOAD_FIGURES, NULL);
    sightings_free(&seen);
}

// Open-loop: it backs away without turning, whatever it was doing, though not over an edge.
static void recoil(stickman *man) {
    figure *body = man->body;
    float away = man->mind->recoil_side;
    float scale = figure_scale(body);
    man->mind->recoil_ticks--;
    // On a seat, a wall or a rope, or in a leap, the flinch is all.
    if (figure_is_guided(body) || !figure_is_grounded(body) ||
        figure_is_in_move(body, &STANCE_MOVE))
        return;
    vec2 beyond = v2(figure_feet(body).x + away * 0.45F * scale, figure_feet(body).y);
    bool has_ground =
        terrain_ground(figure_terrain(body), beyond, STEP_HEIGHT * scale).object != NULL;
    figure_steer(body, has_ground ? away * RECOIL_SPEED : 0,
                 figure_feet(body).x + away * 0.24F * scale);
}

void minds_act(struct director *director) {
    const list *stickmen = &director->world->things[THING_STICKMAN];
    for (int i = 0; i < stickmen->count; i++) {
        stickman *man = stickmen->items[i];
        if (figure_state_of(man->body) != FIGURE_ANIMATED) continue;
        if (!man->mind->recoil_ticks) controls_steer(director->world, man);
        man->mind->bids[BID_ORDER].velocity = man->mind->errand ? 0 : figure_steering(man->body);
        unsigned in_use = queue_in_use(man);
        if (in_use & (USES_LEGS | USES_ARMS) || man->pair.partner) stance_give_way(man->body);
        if (man->mind->recoil_ticks) {
            recoil(man);
            in_use |= USES_LEGS | USES_ARMS;
        }
        attention_gaze(director->world, man, in_use);
    }
}

void minds_feel_hits(const struct world *world) {
    for (int i = 0; i < world->hits.count; i++) {
        const struct hit *met = world->hits.items[i];
        if (met->outcome == HIT_FLINCHED || met->outcome == HIT_STAGGERED)
            mind_hurt((stickman *)met->struck, met->mass * met->speed, sign_of(met->impulse.x));
    }
}
