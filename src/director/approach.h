// Walks a task's actor to a spot that may move, and knows when to give up.
#pragma once

#include "director/task.h"
#include "figure/clip.h"

// A zeroed one has not started.
typedef struct approach {
    int deadline; // in the task's ticks
    int stuck_ticks;
    float last_x;
} approach;

typedef struct destination {
    float x;
    float velocity; // of the spot itself
    float speed;    // to walk at
} destination;

// Steers for one tick. Succeeds once the actor stands there, and fails as `unreachable`.
status approach_step(task *job, approach *way, destination goal);
// Its natural speed at a gait, in m/s.
float approach_speed(const stickman *man, const clip *motion);
