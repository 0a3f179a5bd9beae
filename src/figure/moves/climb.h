// Getting on to a ledge that is too high for a stride: with a high step, or by the hands.
#pragma once

#include "figure/figure_types.h"

// How far from the wall it starts, and how far past the edge it likes to end.
static const float CLIMB_START = 0.35F;
static const float CLIMB_END = 0.24F;

// It stands facing the wall, whose upper corner is `edge`, and will stand at `to`. It lets go if
// the ledge is no longer there.
typedef struct climb_plan {
    vec2 edge, to;
} climb_plan;

extern const move_type CLIMB_MOVE;
