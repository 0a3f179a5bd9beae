#include "world/state/shapes.h"

static const float SMALLEST_FEATURE = 0.002F;

static float doubled_area(const vec2 *corners, int count) {
    float area = 0;
    for (int i = 2; i < count; i++) {
        area += v2_cross(v2_sub(corners[i - 1], corners[0]), v2_sub(corners[i], corners[0]));
    }
    return area;
}

// Counter-clockwise, whichever way it was written. A last corner that repeats the first is dropped.
static hull polygon_hull(def_list polygon) {
    const vec2 *corners = polygon.items;
    hull outline = {.count = polygon.count};
    if (outline.count > 3 && v2_distance(corners[0], corners[outline.count - 1]) == 0)
        outline.count--;
    bool clockwise = doubled_area(corners, outline.count) < 0;
    for (int i = 0; i < outline.count; i++)
        outline.points[i] = corners[clockwise ? outline.count - 1 - i : i];
    return outline;
}

static const char *polygon_fault(def_list polygon) {
    if (polygon.count < 3) return "needs at least 3 corners";
    hull outline = polygon_hull(polygon);
    for (int i = 0; i < outline.count; i++) {
        vec2 edge = v2_sub(outline.points[(i + 1) % outline.count], outline.points[i]);
        if (v2_length(edge) < SMALLEST_FEATURE) return "has two corners less than 2 mm apart";
        float thickness = 0;
        for (int k = 0; k < outline.count; k++) {
            float inside =
                v2_cross(edge, v2_sub(outline.points[k], outline.points[i])) / v2_length(edge);
            if (inside < -1e-4F) return "is not convex; make it from several convex shapes";
            thickness = greater(thickness, inside);
        }
        if (thickness < SMALLEST_FEATURE) return "is less than 2 mm thick";
    }
    return NULL;
}

complaint shape_check(const void *def) {
    const shape_def *shape = def;
    if (GIVEN(shape, circle) + GIVEN(shape, box) + GIVEN(shape, capsule) + GIVEN(shape, polygon) !=
        1) {
        return (complaint){NULL, "needs exactly one of circle, box, capsule and polygon"};
    }
    return (complaint){"polygon", GIVEN(shape, polygon) ? polygon_fault(shape->polygon) : NULL};
}

static hull centered_hull(const shape_def *shape) {
    if (GIVEN(shape, circle)) return hull_disc(v2(0, 0), shape->circle);
    if (GIVEN(shape, box)) return hull_box(shape->box);
    if (GIVEN(shape, polygon)) return polygon_hull(shape->polygon);
    float radius = shape->capsule.y;
    float half = shape->capsule.x / 2 - radius;
    if (half < SMALLEST_FEATURE) return hull_disc(v2(0, 0), radius);
    return hull_capsule(v2(-half, 0), v2(half, 0), radius);
}

hull shape_hull(const shape_def *shape) {
    hull centered = centered_hull(shape);
    return hull_placed(&centered, (placement){shape->at, shape->rotation_deg * DEGREES});
}
