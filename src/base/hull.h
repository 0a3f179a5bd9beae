// Convex outlines, and the distance between two.
#pragma once

#include "base/vec2.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { HULL_MAX_POINTS = 8 };

// One point and a radius make a disc, and two a capsule. Three or more, counter-clockwise and with
// no radius, make a polygon.
typedef struct hull {
    vec2 points[HULL_MAX_POINTS];
    int count;
    float radius;
} hull;

typedef struct gap {
    float distance; // negative by the depth of an overlap
    vec2 normal;    // from the first hull toward the second
    vec2 position;  // where they are nearest, on the first one's surface
} gap;

hull hull_disc(vec2 center, float radius);
hull hull_capsule(vec2 from, vec2 to, float radius);
hull hull_box(vec2 size);
hull hull_placed(const hull *local, placement at);
// From left to right, about x = 0.
hull hull_mirrored(const hull *outline);
bounds hull_bounds(const hull *outline);
gap hull_gap(const hull *first, const hull *second);
bool hull_contains(const hull *outer, const hull *inner);

#ifdef __cplusplus
}
#endif
