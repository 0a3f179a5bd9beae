// Finds the nearest place to stand that no other figure has, or is bound for.
#pragma once

#include "world/state/world.h"

// In places, to each side.
enum { SPOT_SEARCH_REACH = MAX_STICKMEN };

typedef struct spot_search {
    const struct world *world;
    const stickman *man;
    vec2 wished;     // its y is NaN for any level
    float low, high; // the stretch of x to keep within
    bool taken[2 * SPOT_SEARCH_REACH + 1];
} spot_search;

// With every place free, and no bounds.
void spot_search_begin(spot_search *search, const struct world *world, const stickman *man,
                       vec2 wished);
void spot_search_avoid(spot_search *search, const stickman *other);
// The shift along x from the wished spot, by up to `most` places; 0 where that is free, or nothing
// is. It goes toward `first_side` before the other, and only that way unless `either_side`.
float spot_search_shift(const spot_search *search, float first_side, bool either_side, int most);
