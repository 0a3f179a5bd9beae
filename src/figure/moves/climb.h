// Getting on to a ledge that is too high for a stride: with a high step, or by the hands.
#pragma once

#include "figure/body/bones.h"
#include "figure/pose/puppet.h"

// How far from the wall it starts, and how far past the edge it likes to end.
static const float CLIMB_START = 0.35F;
static const float CLIMB_END = 0.24F;

typedef struct climb_state {
    bool under_way;
    float time;
    vec2 from, edge, to;
    vec2 pelvis, feet[SIDE_COUNT]; // as it began
    side leading;
} climb_state;

// It stands facing the wall, whose upper corner is `edge`, and will stand at `to`.
void climb_begin(climb_state *climbing, const struct puppet *puppet, const walker *root,
                 vec2 pelvis, vec2 edge, vec2 to);
// After the physics. Lets go if the ledge is no longer there.
void climb_advance(climb_state *climbing, struct puppet *puppet, walker *root,
                   const skeleton *bones);
