// A jump: gathering for it, the flight's path, and the pose in the air.
#pragma once

#include "figure/body/bones.h"
#include "figure/pose/puppet.h"

typedef struct trajectory {
    vec2 velocity;
    float seconds;
} trajectory;

typedef struct leap {
    bool gathering;          // for this tick
    int ticks, flight_ticks; // the latter is 0 on the ground
    float effort, forward;   // each from 0 to 1: how high it goes, and how far
    side leading;
} leap;

// The flight from `from` to `to` whose top is `clearance` above the higher of them.
trajectory leap_between(vec2 from, vec2 to, float clearance, float gravity);
// The lowest flight, from `clearance` up, that touches nothing on the way and can be landed from.
bool leap_find(const terrain *land, vec2 from, vec2 to, float clearance, float gravity,
               trajectory *found);
// From 0 for a step off a ledge to 1 for the hardest jump.
float leap_effort(const trajectory *flight, const skeleton *bones);

// Poses one tick of the dip and the push, `t` of the way through.
void leap_gather(leap *jumping, struct puppet *puppet, const skeleton *bones, float effort,
                 float t);
// Before the physics. With `sticks`, it brakes hard as it lands.
void leap_launch(leap *jumping, struct puppet *puppet, walker *root, const skeleton *bones,
                 trajectory flight, float gravity, bool sticks);
// After the physics.
void leap_advance(leap *jumping, struct puppet *puppet, walker *root, const skeleton *bones);
