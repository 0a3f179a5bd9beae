// The stretch of unbroken, unwalled ground that a figure lies on, sampled along x.
#pragma once

#include "figure/body/terrain.h"

enum { PATCH_HALF = 28, PATCH_SAMPLES = 2 * PATCH_HALF + 1 };

typedef struct ground_patch {
    float middle, spacing;
    float heights[PATCH_SAMPLES];
    int ends[2];    // the first sample and the last
    bool walled[2]; // at that end; else it drops away, or goes on
} ground_patch;

// Of the ground a little below `above`. False where there is none.
bool patch_measure(ground_patch *ground, const terrain *land, vec2 above);
// Whether it is level all the way along, with nothing above it.
bool patch_is_open(const ground_patch *ground, const terrain *land);
// The point of the patch that is nearest to `x`.
vec2 patch_point(const ground_patch *ground, float x);
// The spot nearest to `wished_x` with room to stand, and if possible to bend forward in.
bool patch_find_spot(const ground_patch *ground, const terrain *land, float wished_x, float facing,
                     vec2 *spot);
