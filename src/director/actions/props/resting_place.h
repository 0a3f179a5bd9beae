// Where a prop that is being put down is to stand.
#pragma once

#include "director/planning/reach.h"

typedef struct resting_place {
    vec2 foot; // the middle of where it is to stand
    float slope;
    float turned;       // half a turn or none, for a prop that lies either way round
    thing_serial under; // 0 for the floor
    vec2 under_was;
} resting_place;

placement resting_placement(const prop *item, const resting_place *place);
// What the hand that holds it has to do.
reach_goal resting_reach(const prop *item, const resting_place *place);
// For one that would not turn as was planned: it is to lie the way round that it is now, if it can.
void resting_turn_as_held(const prop *item, resting_place *place);
bool resting_is_clear(const struct world *world, const prop *item, const resting_place *place,
                      unsigned roles);

// Each of these is for the task's actor.
reason resting_find_on(const task *job, const prop *item, const thing *target,
                       resting_place *place);
// At a point, or as near as there is room. Its y may be NaN.
reason resting_find_at(const task *job, const prop *item, vec2 point, resting_place *place);
// In front, if that is level and has room; else the nearest such place.
// It looks further off for each place that has `failed`.
reason resting_find_near(const task *job, const prop *item, int failed, resting_place *place);
