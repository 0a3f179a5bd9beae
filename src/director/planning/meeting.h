// Where and when a figure can best get a hand to a prop in flight.
#pragma once

#include "director/run/task.h"
#include "figure/figure_types.h"

enum { MEETING_HORIZON_TICKS = 6 * TICKS_PER_SECOND };

typedef struct meeting {
    float cost; // INFINITY for none
    float late; // by how many metres it will fall short
    int ticks;  // from now
    vec2 point;
    float x, facing, dip;
    bool backs_up;
} meeting;

// For the task's actor. It leans toward a meeting on the tick `due_at`, so as not to dither.
meeting meeting_find(const task *job, const prop *item, uint32_t due_at);
// Steers for one tick.
void meeting_go(figure *body, const meeting *next);
