// What a figure that has been knocked over does to save itself: motor targets for the ragdoll's own
// joints, chosen from how it is going to land. They fade, so that it comes to rest.
#pragma once

#include "figure/body/ragdoll.h"

// A zeroed one is limp.
typedef struct reflex {
    bool is_awake; // it has not fainted
    float effort;  // from 0 to 1
    float forward; // from 0 for landing on its back, to 1 for its front
    float variety;
    float flailing;     // from 0 to 1
    float lying;        // from 0 to 1: once it has landed, it lowers itself
    int ticks;          // since it began
    int flying_ticks;   // for which it has touched nothing
    int grounded_ticks; // since it last flew
} reflex;

// `variety` is from -1 to 1.
reflex reflex_begin(float variety);
// Before the physics, after ragdoll_stiffen, whose joints it takes over as far as its effort goes.
void reflex_drive(reflex *saving, ragdoll *limp, const physics *space, const skeleton *bones,
                  float facing, float gravity);
