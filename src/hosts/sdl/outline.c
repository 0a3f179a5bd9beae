#include "hosts/sdl/outline.h"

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

void outline_capsule(outline *edge, vec2 from, vec2 to, float radius) {
    edge->count = 0;
    edge->opacity = clamp(radius / HAIRLINE_RADIUS, FAINTEST_HAIRLINE, 1);
    radius = greater(radius, HAIRLINE_RADIUS);

    // Enough steps that no chord is more than 1/16 pixel from its arc.
    int steps = (int)clamp(ceilf(4.5F * sqrtf(radius)), FEWEST_CAP_STEPS, MOST_CAP_STEPS);
    vec2 turn = v2_heading(PI / (float)steps);
    vec2 side = v2_scale(v2_left(v2_direction(v2_sub(to, from), v2(1, 0))), radius);
    for (int cap = 0; cap < 2; cap++) {
        vec2 spoke = cap == 0 ? side : v2_scale(side, -1);
        for (int step = 0; step <= steps; step++) {
            add_corner(edge, v2_add(cap == 0 ? from : to, spoke));
            spoke = v2_add_scaled(v2_scale(spoke, turn.x), v2_left(spoke), turn.y);
        }
    }
}

void outline_polygon(outline *edge, const vec2 *corners, int count) {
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
    if (half_thickness < HAIRLINE_RADIUS) {
        outline_capsule(edge, ends[0], ends[1], half_thickness);
        return;
    }
    edge->count = 0;
    edge->opacity = 1;
    for (int i = 0; i < count; i++) add_corner(edge, corners[twice_area > 0 ? i : count - 1 - i]);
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

void outline_clip(outline *edge, bounds box) {
    clip_side(edge, v2(1, 0), box.high.x);
    clip_side(edge, v2(-1, 0), -box.low.x);
    clip_side(edge, v2(0, 1), box.high.y);
    clip_side(edge, v2(0, -1), -box.low.y);
}
