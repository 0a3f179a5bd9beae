// The edge of a convex shape, as corners in pixels.
#pragma once

#include "base/vec2.h"

enum { OUTLINE_MAX_CORNERS = 144 };

typedef struct outline {
    int count;
    vec2 corners[OUTLINE_MAX_CORNERS]; // in the order that makes the signed area positive
    float opacity;                     // below 1 for a shape that was widened to stay visible
} outline;

void outline_capsule(outline *edge, vec2 from, vec2 to, float radius);
void outline_polygon(outline *edge, const vec2 *corners, int count);
// Cuts away what lies outside `box`. Fewer than three corners mean that nothing is left.
void outline_clip(outline *edge, bounds box);
