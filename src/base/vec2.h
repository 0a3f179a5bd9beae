// Points, placements and boxes in the plane.
#pragma once

#include "base/scalar.h"

#include <stdbool.h>

typedef struct vec2 {
    float x, y;
} vec2;

static inline vec2 v2(float x, float y) {
    vec2 v = {x, y};
    return v;
}

static inline vec2 v2_add(vec2 a, vec2 b) {
    return v2(a.x + b.x, a.y + b.y);
}
static inline vec2 v2_sub(vec2 a, vec2 b) {
    return v2(a.x - b.x, a.y - b.y);
}
static inline vec2 v2_scale(vec2 v, float by) {
    return v2(v.x * by, v.y * by);
}
static inline vec2 v2_add_scaled(vec2 a, vec2 b, float by) {
    return v2_add(a, v2_scale(b, by));
}
static inline vec2 v2_lerp(vec2 a, vec2 b, float t) {
    return v2_add_scaled(a, v2_sub(b, a), t);
}
static inline vec2 v2_left(vec2 v) {
    return v2(-v.y, v.x);
}
static inline float v2_dot(vec2 a, vec2 b) {
    return a.x * b.x + a.y * b.y;
}
static inline float v2_cross(vec2 a, vec2 b) {
    return a.x * b.y - a.y * b.x;
}
static inline float v2_length(vec2 v) {
    return sqrtf(v2_dot(v, v));
}
static inline float v2_distance(vec2 a, vec2 b) {
    return v2_length(v2_sub(a, b));
}
static inline float v2_angle(vec2 v) {
    return scalar_atan2(v.y, v.x);
}
static inline vec2 v2_heading(float angle) {
    vec2 heading;
    scalar_sin_cos(angle, &heading.y, &heading.x);
    return heading;
}

// The unit vector along `v`, or `fallback` where `v` is too short to have a direction.
static inline vec2 v2_direction(vec2 v, vec2 fallback) {
    float length = v2_length(v);
    return length > 1e-6F ? v2_scale(v, 1 / length) : fallback;
}

static inline vec2 v2_limit(vec2 v, float most) {
    float length = v2_length(v);
    return length > most ? v2_scale(v, most / length) : v;
}

static inline vec2 v2_rotate(vec2 v, float angle) {
    vec2 turn = v2_heading(angle);
    return v2(turn.x * v.x - turn.y * v.y, turn.y * v.x + turn.x * v.y);
}

static inline vec2 segment_nearest(vec2 from, vec2 to, vec2 point) {
    vec2 along = v2_sub(to, from);
    float span = v2_dot(along, along);
    return span > 0 ? v2_lerp(from, to, clamp01(v2_dot(v2_sub(point, from), along) / span)) : from;
}

// Where a rigid thing's origin is, and how it is turned (radians).
typedef struct placement {
    vec2 position;
    float angle;
} placement;

static inline vec2 placement_to_world(placement at, vec2 local) {
    return v2_add(at.position, v2_rotate(local, at.angle));
}

static inline vec2 placement_to_local(placement at, vec2 point) {
    return v2_rotate(v2_sub(point, at.position), -at.angle);
}

// The placement, turned by `angle`, that puts the point `local` at `point`.
static inline placement placement_pinning(vec2 local, vec2 point, float angle) {
    placement at = {v2_sub(point, v2_rotate(local, angle)), angle};
    return at;
}

// Moves the point `pivot` in a straight line and turns about it the short way.
static inline placement placement_lerp(placement from, placement to, vec2 pivot, float t) {
    vec2 point = v2_lerp(placement_to_world(from, pivot), placement_to_world(to, pivot), t);
    return placement_pinning(pivot, point, from.angle + angle_wrap(to.angle - from.angle) * t);
}

typedef struct bounds {
    vec2 low, high;
} bounds;

static inline bounds bounds_around(vec2 point, float radius) {
    bounds box = {v2(point.x - radius, point.y - radius), v2(point.x + radius, point.y + radius)};
    return box;
}

static inline bounds bounds_union(bounds a, bounds b) {
    bounds box = {v2(lesser(a.low.x, b.low.x), lesser(a.low.y, b.low.y)),
                  v2(greater(a.high.x, b.high.x), greater(a.high.y, b.high.y))};
    return box;
}

static inline vec2 bounds_center(bounds box) {
    return v2_lerp(box.low, box.high, 0.5F);
}

static inline vec2 bounds_size(bounds box) {
    return v2_sub(box.high, box.low);
}

static inline bounds bounds_moved(bounds box, vec2 by) {
    bounds moved = {v2_add(box.low, by), v2_add(box.high, by)};
    return moved;
}

static inline bounds bounds_widened(bounds box, float margin) {
    return bounds_union(bounds_around(box.low, margin), bounds_around(box.high, margin));
}

static inline bool bounds_overlap(bounds a, bounds b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}
