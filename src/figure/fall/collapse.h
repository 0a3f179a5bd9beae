// The first moments of going limp from standing. Left alone, a body on straight legs would balance
// or fold on the spot, so it gives at the knees and the waist, and is tipped the way that it is
// going.
#pragma once

#include "figure/body/ragdoll.h"

enum { COLLAPSE_TICKS = 100 };

// A zeroed one is over.
typedef struct collapse {
    int ticks_left;
    float variety; // from -1 to 1: which way one that is going nowhere falls, and how unevenly
    vec2 feet;
    bool grounded, is_limp;
    float spin; // that it is given in all
} collapse;

// Before each physics step.
void collapse_advance(collapse *collapsing, ragdoll *limp, float facing);
