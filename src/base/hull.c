#include "base/hull.h"

#include "base/work.h"

hull hull_disc(vec2 center, float radius) {
    return (hull){{center}, 1, radius};
}

hull hull_capsule(vec2 from, vec2 to, float radius) {
    return (hull){{from, to}, 2, radius};
}

hull hull_box(vec2 size) {
    float x = size.x / 2;
    float y = size.y / 2;
    return (hull){{{-x, -y}, {x, -y}, {x, y}, {-x, y}}, 4, 0};
}

hull hull_placed(const hull *local, placement at) {
    work_spend(WORK_SHAPE);
    hull placed = *local;
    vec2 across = v2_heading(at.angle);
    for (int i = 0; i < local->count; i++) {
        vec2 offset = v2_add_scaled(v2_scale(across, local->points[i].x), v2_left(across),
                                    local->points[i].y);
        placed.points[i] = v2_add(at.position, offset);
    }
    return placed;
}

hull hull_mirrored(const hull *outline) {
    hull flipped = *outline;
    for (int i = 0; i < outline->count; i++) {
        vec2 point = outline->points[outline->count - 1 - i];
        flipped.points[i] = v2(-point.x, point.y);
    }
    return flipped;
}

bounds hull_bounds(const hull *outline) {
    bounds box = bounds_around(outline->points[0], outline->radius);
    for (int i = 1; i < outline->count; i++) {
        box = bounds_union(box, bounds_around(outline->points[i], outline->radius));
    }
    return box;
}

static vec2 edge_normal(const hull *outline, int edge) {
    vec2 along = v2_sub(outline->points[(edge + 1) % outline->count], outline->points[edge]);
    return v2_direction(v2(along.y, -along.x), v2(0, 1));
}

// The edge of `first` that `second` is farthest outside, or least deep behind.
static gap best_face(const hull *first, const hull *second) {
    gap best = {.distance = -INFINITY};
    for (int edge = 0; first->count > 1 && edge < first->count; edge++) {
        gap face = {.distance = INFINITY, .normal = edge_normal(first, edge)};
        for (int i = 0; i < second->count; i++) {
            float distance = v2_dot(v2_sub(second->points[i], first->points[edge]), face.normal);
            if (distance >= face.distance) continue;
            face.distance = distance;
            face.position = v2_add_scaled(second->points[i], face.normal, -distance);
        }
        if (face.distance > best.distance) best = face;
    }
    return best;
}

// Measures along the edge's own normal where it can, which stays exact on a very long edge.
static gap edge_to_point(const hull *outline, int edge, vec2 point) {
    vec2 from = outline->points[edge];
    vec2 to = outline->points[(edge + 1) % outline->count];
    vec2 along = v2_sub(to, from);
    bool past_start = v2_dot(v2_sub(point, from), along) > 0;
    if (past_start && v2_dot(v2_sub(point, to), along) < 0) {
        vec2 normal = edge_normal(outline, edge);
        float distance = v2_dot(v2_sub(point, from), normal);
        return (gap){fabsf(distance), v2_scale(normal, sign_of(distance)),
                     v2_add_scaled(point, normal, -distance)};
    }
    vec2 end = past_start ? to : from;
    return (gap){v2_distance(point, end), v2_direction(v2_sub(point, end), v2(0, 1)), end};
}

static gap nearest_corner(const hull *first, const hull *second) {
    gap best = {.distance = INFINITY};
    for (int edge = 0; edge < first->count; edge++) {
        for (int i = 0; i < second->count; i++) {
            gap candidate = edge_to_point(first, edge, second->points[i]);
            if (candidate.distance < best.distance) best = candidate;
        }
    }
    return best;
}

static gap reversed(gap between) {
    return (gap){between.distance, v2_scale(between.normal, -1),
                 v2_add_scaled(between.position, between.normal, between.distance)};
}

gap hull_gap(const hull *first, const hull *second) {
    work_spend(WORK_COLLIDE);
    gap ahead = best_face(first, second);
    gap behind = best_face(second, first);
    gap core = ahead.distance >= behind.distance ? ahead : reversed(behind);
    // With fewer points between them, neither has an inside for the other to be in.
    if (core.distance >= 0 || first->count + second->count < 4) {
        ahead = nearest_corner(first, second);
        behind = nearest_corner(second, first);
        core = ahead.distance <= behind.distance ? ahead : reversed(behind);
    }
    core.distance -= first->radius + second->radius;
    core.position = v2_add_scaled(core.position, core.normal, first->radius);
    return core;
}

bool hull_contains(const hull *outer, const hull *inner) {
    for (int i = 0; i < inner->count; i++) {
        hull point = hull_disc(inner->points[i], 0);
        if (hull_gap(outer, &point).distance > -inner->radius) return false;
    }
    return true;
}
