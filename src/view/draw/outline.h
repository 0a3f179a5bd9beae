// The edge of a convex shape, as corners in pixels.
#pragma once

#include "view/draw/draw_list.h"

enum { OUTLINE_MAX_CORNERS = 160 };

typedef struct outline {
    int count;
    vec2 corners[OUTLINE_MAX_CORNERS]; // in the order that makes the signed area positive
    float opacity;                     // below 1 for a shape that was widened to stay visible
} outline;

// Of a capsule or a polygon, at `scale` times its size, and without what lies outside `box`. Fewer
// than three corners mean that nothing is left.
void outline_of(outline *edge, const draw_command *command, float scale, bounds box);
