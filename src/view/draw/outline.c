#include "view/draw/outline.h"

#include <string.h>

// Anything thinner is drawn this thick but paler, so that it neither flickers nor vanishes.
static const float HAIRLINE_RADIUS = 0.5F;
static const float FAINTEST_HAIRLINE = 0.35F;
// Corners closer than this many pixels give an edge no direction.
static const float SAME_CORNER = 0.01F;
enum { FEWEST_CAP_STEPS = 3, MOST_CAP_STEPS = 64 };

static void add_corner(outline *edge, vec2 corner) {
    if (edge->count == OUTLINE_MAX_CORNERS) return;
    if (edge->count > 0) {
        vec2 from_last = v2_sub(corner, edge->corners[edge->count - 1]);
        vec2 from_first = v2_sub(corner, edge->corners[0]);
        float nearest = lesser(v2_dot(from_last, from_last), v2_dot(from_first, from_first));
        if (nearest < square(SAME_CORNER)) return;
    }
    edge->corners[edge->count++] = corner;
}

// Goes round `corners`, which are in the outline's order, at a distance.
static void add_rounded(outline *edge, const vec2 *corners, int count, float radius) {
    // Enough steps to a half turn that no chord is more than 1/8 pixel from its arc.
    float steps = clamp(ceilf(3.15F * sqrtf(radius)), FEWEST_CAP_STEPS, MOST_CAP_STEPS);
    vec2 turn = v2_heading(PI / steps);
    vec2 spoke = v2_left(v2_direction(v2_sub(corners[count - 1], corners[0]), v2(-1, 0)));
    for (int i = 0; i < count; i++) {
        vec2 along = v2_direction(v2_sub(corners[i], corners[(i + 1) % count]), v2_left(spoke));
        vec2 last = v2_left(along);
        for (int step = 0; step < (int)steps && (!step || v2_cross(spoke, last) > 1e-4F); step++) {
            add_corner(edge, v2_add_scaled(corners[i], spoke, radius));
            spoke = v2_add_scaled(v2_scale(spoke, turn.x), v2_left(spoke), turn.y);
        }
        spoke = last;
        add_corner(edge, v2_add_scaled(corners[i], spoke, radius));
    }
}

static void outline_capsule(outline *edge, const vec2 ends[2], float radius) {
    edge->opacity = clamp(radius / HAIRLINE_RADIUS, FAINTEST_HAIRLINE, 1);
    add_rounded(edge, ends, 2, greater(radius, HAIRLINE_RADIUS));
}

static void outline_polygon(outline *edge, const vec2 *corners, int count, float radius) {
    float twice_area = 0;
    float length = 0;
    vec2 ends[2] = {corners[0], corners[0]};
    for (int i = 1; i < count; i++) {
        twice_area += v2_cross(v2_sub(corners[i - 1], corners[0]), v2_sub(corners[i], corners[0]));
        for (int j = 0; j < i; j++) {
            float distance = v2_distance(corners[i], corners[j]);
            if (distance <= length) continue;
            length = distance;
            ends[0] = corners[i];
            ends[1] = corners[j];
        }
    }

    float half_thickness = length > 0 ? fabsf(twice_area) / (4 * length) : 0;
    if (half_thickness < (radius > 0 ? SAME_CORNER : HAIRLINE_RADIUS)) {
        outline_capsule(edge, ends, half_thickness + radius);
        return;
    }
    for (int i = 0; i < count; i++) add_corner(edge, corners[twice_area > 0 ? i : count - 1 - i]);
    if (radius <= 0 || edge->count == 0) return;
    vec2 inner[DRAW_MAX_CORNERS];
    count = edge->count;
    memcpy(inner, edge->corners, (size_t)count * sizeof *inner);
    edge->count = 0;
    add_rounded(edge, inner, count, radius);
}

// Keeps the part whose distance along `direction` is at most `limit`.
static void clip_side(outline *edge, vec2 direction, float limit) {
    int count = edge->count;
    int inside = 0;
    while (inside < count && v2_dot(edge->corners[inside], direction) <= limit) inside++;
    if (inside >= count) return;

    const outline whole = *edge;
    edge->count = 0;
    for (int i = 0; i < count; i++) {
        vec2 here = whole.corners[i];
        vec2 next = whole.corners[(i + 1) % count];
        float over = v2_dot(here, direction) - limit;
        float next_over = v2_dot(next, direction) - limit;
        if (over <= 0) add_corner(edge, here);
        if (over * next_over < 0) add_corner(edge, v2_lerp(here, next, over / (over - next_over)));
    }
}

void outline_of(outline *edge, const draw_command *command, float scale, bounds box) {
    vec2 points[DRAW_MAX_CORNERS] = {0};
    for (int i = 0; i < command->point_count; i++) points[i] = v2_scale(command->points[i], scale);
    edge->count = 0;
    edge->opacity = 1;
    if (command->shape == DRAW_CAPSULE) {
        outline_capsule(edge, points, command->size * scale);
    } else {
        outline_polygon(edge, points, command->point_count, command->size * scale);
    }
    bounds inside = bounds_widened(box, -greater(command->size * scale, HAIRLINE_RADIUS));
    bool is_inside = true;
    for (int i = 0; i < command->point_count; i++)
        is_inside &= bounds_overlap(inside, (bounds){points[i], points[i]});
    if (is_inside) return;
    clip_side(edge, v2(1, 0), box.high.x);
    clip_side(edge, v2(-1, 0), -box.low.x);
    clip_side(edge, v2(0, 1), box.high.y);
    clip_side(edge, v2(0, -1), -box.low.y);
}
