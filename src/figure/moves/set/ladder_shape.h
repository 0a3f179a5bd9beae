// What a figure needs to know of a thing that it can climb.
#pragma once

#include "base/vec2.h"

// One side of anything that can be climbed, more or less upright.
typedef struct ladder {
    vec2 foot, top; // the ends of its middle line
    float half_width;
    float first_rung, spacing; // the height of the lowest, and from each to the next; 0 where it
                               // can be held anywhere
} ladder;

typedef struct ladder_list {
    ladder *items;
    int count;
} ladder_list;

static inline float ladder_x_at(const ladder *rails, float y) {
    return lerp(rails->foot.x, rails->top.x, (y - rails->foot.y) / (rails->top.y - rails->foot.y));
}
