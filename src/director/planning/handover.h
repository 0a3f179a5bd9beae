// Where two figures' hands can meet, whatever their heights and whatever is beside them.
#pragma once

#include "director/planning/reach.h"

typedef struct handover {
    float side;  // of the taker, on which the giver stands
    vec2 offset; // of the meeting, from the taker's position
    bool stoops; // the taker does, in this posture
    posture stoop;
} handover;

// For the task's actor, as the giver. It prefers `which_side`, and an upright taker.
// The best `failed` ways have been tried.
handover handover_plan(const task *job, const stickman *taker, float which_side, side hand,
                       int failed);
