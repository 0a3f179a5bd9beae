// The path of a jump.
#pragma once

#include "figure/body/terrain.h"

typedef struct trajectory {
    vec2 velocity;
    float seconds;
} trajectory;

// The flight from `from` to `to` whose top is `clearance` above the higher of them.
trajectory leap_between(vec2 from, vec2 to, float clearance, float gravity);
// The lowest flight, from `clearance` up, that touches nothing on the way and can be landed from.
bool leap_find(const terrain *land, vec2 from, vec2 to, float clearance, float gravity,
               trajectory *found);
// From 0 for a step off a ledge to 1 for the hardest jump.
float leap_effort(const trajectory *flight, const skeleton *bones);
