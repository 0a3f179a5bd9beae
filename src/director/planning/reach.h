// Brings a hand to a point: finds where to stand, goes there, crouches, reaches, and rises again.
#pragma once

#include "director/planning/approach.h"
#include "figure/pose/posture.h"

typedef struct reach_goal {
    vec2 point, velocity;
    side hand;
    bool both_hands;
    const physics_object *wanted; // the one obstacle that the arm may pass through
    bool may_come_nearer;         // it is worth waiting for, where it cannot be reached now
    float side;                   // of the point to stand on; 0 for either
    float from_above;             // how high the hand is kept on its way
} reach_goal;

// A zeroed one has not started. Its phases are the task's.
typedef struct reach {
    approach way;
    float side; // of the point that it stands on: -1 or 1
    vec2 spot;  // its x is from the point
    vec2 spot_for;
    int spot_at;   // the task's tick on which that was chosen
    bool has_spot; // from which it should reach; else it only goes as near as it can
    int failed_spots;
    bool leans_over; // something that the arm must get above before the trunk follows
    int ready_ticks, elapsed, tries;
    posture start, stoop;
} reach;

// Whether it could do so from where it would stop now.
bool reach_is_possible(const stickman *man, const reach_goal *goal);
// Whether it could from anywhere that it can get to.
bool reach_has_spot(const task *job, const reach_goal *goal);
// Starts without a step. Else reach_step starts by walking.
void reach_from_here(task *job, reach *state);
// One tick of it, which runs or fails as `unreachable`.
status reach_step(task *job, reach *state, const reach_goal *goal);
// Only the walk, which succeeds once the point is within reach.
status reach_walk_up(task *job, reach *state, const reach_goal *goal);
// From 0 to 1: how far the hand has gone.
float reach_progress(const reach *state);
// After posing. Succeeds once the hand is there; if that takes too long, it tries afresh.
status reach_check(task *job, reach *state, const reach_goal *goal);
// Succeeds once it is upright again.
status reach_rise(task *job);
