// Finding a goal, and the behaviours that only go places.
#include "director/minds/behaviors.h"

#include "director/actions/actions.h"
#include "director/planning/approach.h"
#include "figure/figure.h"
#include "world/things/measure.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

#include <string.h>

// It looks for a goal this many stretches of the sightings to each side, among this many things.
enum { SEARCH_STRETCHES = 20, MOST_EXAMINED = 400 };
enum { SHUNNING_TICKS = 6 * TICKS_PER_SECOND };
// In metres: how much nearer its present goal seems, and one with a valence of 1.
static const float LOYALTY = 1.5F;
static const float LIKING = 4;

static const float ROAMING = 4;
static const float STROLL = 0.72F; // of its walking speed
static const float COMPANY = 1;    // the gap that a follower keeps
static const float COMPANY_SLACK = 0.7F;
static const float ALARM_DISTANCE = 3.5F;
static const float SAFE_DISTANCE = 6;

static float x_of(const musing *m) {
    return figure_feet(m->man->body).x;
}

static bool is_eligible(const musing *m, const thing *item,
                        bool (*suits)(const musing *m, const thing *item)) {
    return item && item != &m->man->base && item->serial != m->own->shunned &&
           (!m->target || thing_is(item, m->target)) && suits(m, item);
}

static float remoteness(const musing *m, const thing *item) {
    float liking = m->own->type == BEHAVIOR_FLEE ? 0 : LIKING * item->def->valence;
    return v2_distance(thing_center(item), figure_joint(m->man->body, JOINT_PELVIS)) - liking;
}

thing *musing_goal(const musing *m, bool (*suits)(const musing *m, const thing *item)) {
    thing *named = world_find(m->world, m->target);
    thing *goal = named ? named : world_thing(m->world, m->own->goal);
    if (!is_eligible(m, goal, suits)) goal = NULL;
    float least = goal ? remoteness(m, goal) - LOYALTY : INFINITY;
    int examined = 0;
    for (int i = 0; m->seen && !named && i <= 2 * SEARCH_STRETCHES; i++) {
        float away = nearest_first(i);
        if ((fabsf(away) - 1) * SIGHTING_STRETCH - LIKING > least) break;
        const sighting *each = sightings_near(m->seen, x_of(m), (int)away);
        for (; each && examined < MOST_EXAMINED; each = each->next, examined++) {
            if (!is_eligible(m, each->item, suits) || remoteness(m, each->item) >= least) continue;
            goal = each->item;
            least = remoteness(m, goal);
        }
    }
    m->own->goal = goal ? goal->serial : 0;
    return goal;
}

void musing_give_up(bid *own) {
    *own = (bid){own->type, .shunned = own->goal, .shunned_ticks = SHUNNING_TICKS,
                 .pause_ticks = TICKS_PER_SECOND};
}

float musing_safe_x(const musing *m, float x) {
    const terrain *land = figure_terrain(m->man->body);
    vec2 feet = figure_feet(m->man->body);
    float direction = sign_of(x - feet.x);
    float step = 0.4F * land->scale;
    float safe = feet.x;
    // It probes a step further than it goes, and so stops short of an edge or a wall.
    for (int i = 0; i < 100 && (x - safe) * direction > 0; i++) {
        vec2 knee = v2(feet.x, feet.y + (STEP_HEIGHT + 0.05F) * land->scale);
        physics_hit ground =
            terrain_ground(land, v2(feet.x + direction * step, feet.y), STEP_HEIGHT * land->scale);
        if (!ground.object || terrain_room(land, knee, direction, 1.1F * step) < step) return safe;
        safe = feet.x;
        feet = ground.position;
    }
    return (x - safe) * direction > 0 ? safe : x;
}

wish musing_go(const musing *m, float activation, float x, float pace) {
    const clip_library *clips = m->world->def.clips;
    return (wish){activation, &WALK_TO_COMMAND, NULL, x,
                  lerp(approach_speed(m->man, clips->walk), approach_speed(m->man, clips->run),
                       clamp01(pace))};
}

static bool is_anything(const musing *m, const thing *item) {
    (void)item;
    return m->target != NULL;
}

static wish wander_wish(const musing *m) {
    bid *own = m->own;
    const mind *wits = m->man->mind;
    random_source *rng = &m->world->rng;
    const thing *haunt = m->target ? musing_goal(m, is_anything) : NULL;
    if (m->done) own->pause_ticks = ticks_in(random_between(rng, 0.8F, 3));
    if (m->done || !m->is_winning) own->aroused = false;
    if (m->is_winning && !own->aroused && !own->pause_ticks) {
        bounds range = bounds_around(haunt ? thing_center(haunt) : v2(wits->home, 0), ROAMING);
        if (haunt && haunt->kind > THING_PROP) range = thing_bounds(haunt);
        float x = clamp(random_between(rng, range.low.x, range.high.x), wits->low, wits->high);
        bool is_away = x_of(m) < range.low.x || x_of(m) > range.high.x;
        own->x = haunt && is_away ? x : musing_safe_x(m, x);
        own->aroused = fabsf(own->x - x_of(m)) > lesser(0.8F, (range.high.x - range.low.x) / 4);
        if (!own->aroused) own->pause_ticks = TICKS_PER_SECOND / 4;
    }
    if (!own->aroused) return (wish){ACTIVATION_WANDER};
    wish stroll = musing_go(m, ACTIVATION_WANDER, own->x, 0);
    stroll.speed *= STROLL;
    return stroll;
}

static bool is_company(const musing *m, const thing *item) {
    if (item->kind == THING_PROP && ((const prop *)item)->holder == m->man) return false;
    if (m->target) return true;
    if (m->own->type == BEHAVIOR_APPROACH) return item->def->valence > 0;
    return item->kind == THING_STICKMAN && item->def->valence >= 0;
}

// Where its goal is, which may be the pointer. False where it has none.
static bool locate(const musing *m, bool (*suits)(const musing *m, const thing *item), vec2 *at,
                   float *velocity) {
    *velocity = 0;
    *at = m->world->pointer.position;
    if (m->target && strcmp(m->target, "pointer") == 0) return m->world->pointer.has_come;
    thing *goal = musing_goal(m, suits);
    if (goal) *at = thing_center(goal);
    if (goal && goal->kind <= THING_PROP) *velocity = sighting_of(goal).velocity.x;
    return goal != NULL;
}

// The pointer goes where no figure can, so it is followed as far as a wall that is too high to
// climb.
static float short_of_a_high_wall(const musing *m, float x) {
    const figure *body = m->man->body;
    vec2 overhead = v2_add(figure_feet(body), v2(0, 3 * figure_stature(body)));
    float way = x - overhead.x;
    return overhead.x +
           sign_of(way) * terrain_room(figure_terrain(body), overhead, sign_of(way), fabsf(way));
}

static wish follow_wish(const musing *m) {
    bid *own = m->own;
    vec2 at;
    float velocity = 0;
    if (!locate(m, is_company, &at, &velocity)) return (wish){0};
    if (!own->goal) at.x = short_of_a_high_wall(m, at.x);
    float direction = sign_of(at.x - x_of(m));
    float spacing =
        COMPANY * figure_stature(m->man->body) * (own->goal ? 1 : 0.5F) + m->man->mind->reserve;
    float to_go = fabsf(at.x - x_of(m)) - spacing;
    // One that also wanders does so about its company, on a longer lead while that stands.
    mind *wits = m->man->mind;
    bool is_strolling = wits->bids[wits->winner].type == BEHAVIOR_WANDER;
    float slack = is_strolling && velocity * direction < 0.3F ? ROAMING : COMPANY_SLACK;
    if (m->is_winning) wits->home = at.x;
    own->aroused =
        to_go > slack + wits->leeway || (own->aroused && !m->done && to_go > -spacing / 2);
    if (!own->aroused) return (wish){ACTIVATION_CONTENT};
    wish going = musing_go(m, ACTIVATION_FOLLOW, at.x - direction * spacing, (to_go - 1.5F) / 2);
    // Behind one who is under way it matches the pace, and has no spot to stop at.
    if (velocity * direction > 0.3F) {
        going.x += velocity;
        going.speed = clamp(fabsf(velocity) + to_go, 0.3F, 1.2F * musing_go(m, 0, 0, 1).speed);
    } else if (to_go < 0) {
        own->aroused = false;
        going.action = NULL;
    }
    return going;
}

static bool is_threat(const musing *m, const thing *item) {
    if (item->kind == THING_PROP && ((const prop *)item)->holder == m->man) return false;
    return m->target || item->def->valence < 0;
}

// Makes for `x`, as far as is safe. Cornered, it stands.
static wish retreat(const musing *m, float activation, float x, float pace) {
    bid *own = m->own;
    const mind *wits = m->man->mind;
    if (!own->aroused || m->seen) own->x = musing_safe_x(m, x);
    own->aroused = true;
    bool is_under_way = m->is_winning && wits->errand && !wits->makes_room;
    if (!is_under_way && fabsf(own->x - x_of(m)) < 0.3F + wits->leeway) return (wish){activation};
    return musing_go(m, activation, own->x, pace);
}

static wish flee_wish(const musing *m) {
    vec2 at;
    float velocity = 0;
    bool has_threat = locate(m, is_threat, &at, &velocity);
    float distance = v2_distance(at, figure_joint(m->man->body, JOINT_PELVIS));
    bool is_level = fabsf(at.y - figure_joint(m->man->body, JOINT_PELVIS).y) < ALARM_DISTANCE;
    m->own->side = has_threat && is_level ? sign_of(x_of(m) - at.x) : 0;
    m->own->limit = at.x + m->own->side * (ALARM_DISTANCE + 0.7F + m->man->mind->reserve);
    if (!has_threat ||
        distance > (m->own->aroused ? SAFE_DISTANCE + m->man->mind->reserve : ALARM_DISTANCE)) {
        m->own->aroused = false;
        return (wish){0};
    }
    return retreat(m, ACTIVATION_FLEE, at.x + sign_of(x_of(m) - at.x) * (SAFE_DISTANCE + 2), 1);
}

// The repulsion that every figure with a behaviour feels. Between two things, it makes for the
// middle.
static wish avoid_wish(const musing *m) {
    const mind *wits = m->man->mind;
    float margin = lesser(0.3F, (wits->high - wits->low) / 2);
    float x = clamp(x_of(m), wits->low + margin, wits->high - margin);
    if (fabsf(x - x_of(m)) > (m->own->aroused ? 0.1F : 0.5F))
        return retreat(m, ACTIVATION_AVOID, x, fabsf(x - x_of(m)) - 1.5F);
    m->own->aroused = false;
    return (wish){0};
}

wish behavior_wish(const musing *m) {
    static wish (*const WISHES[])(const musing *m) = {
        [BEHAVIOR_WANDER] = wander_wish,   [BEHAVIOR_FETCH] = fetch_wish,
        [BEHAVIOR_FOLLOW] = follow_wish,   [BEHAVIOR_FLEE] = flee_wish,
        [BEHAVIOR_REST] = rest_wish,       [BEHAVIOR_PLAY] = play_wish,
        [BEHAVIOR_APPROACH] = follow_wish, [BEHAVIOR_FIGHT] = fight_wish};
    if (m->own == &m->man->mind->bids[BID_APPROACH]) return avoid_wish(m);
    return m->own->type < BEHAVIOR_FREEZE ? WISHES[m->own->type](m) : (wish){0};
}
