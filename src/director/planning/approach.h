// Takes a task's actor to a spot that may move, over whatever is in the way, and knows when to give
// up.
#pragma once

#include "director/run/task.h"
#include "figure/clips/clip.h"
#include "navigation/passages.h"

// A zeroed one has not started.
typedef struct approach {
    int deadline; // in the task's ticks
    int stuck_ticks, turning_ticks, lost_ticks;
    float last_x;
    int planned_at; // 0 where it has to plan afresh
    bool is_searching;
    vec2 planned_for;
    int passages; // that are left
    passage next;
    bool goes_under;  // a low roof, before that
    bool runs_up;     // to the next, rather than leap from a stand
    bool runs_on;     // after it
    bool lifts_load;  // for the next, which is a climb
    int rising_ticks; // for which it has been left to get up, at the mouth of a roof
    int gathered;     // ticks into the dip before a leap
    int setbacks, passages_before;
} approach;

typedef struct destination {
    vec2 point;     // on the ground; its y is NaN for any level
    float velocity; // of the spot itself
    float speed;    // to walk at
    bool crawls;    // even in the open
} destination;

// Steers for one tick. Succeeds once the actor stands there, and fails as `unreachable`.
status approach_step(task *job, approach *way, destination goal);
// It is in a climb or a leap, which it has to see through.
bool approach_is_committed(const stickman *man, const approach *way);
bool approach_is_overdue(const task *job, const approach *way);
// Its natural speed at a gait, in m/s.
float approach_speed(const stickman *man, const clip *motion);
// Whether a figure may have a way to a point. Where that would take long to tell, it hopes so.
bool approach_has_way(struct world *world, const stickman *man, vec2 point);
