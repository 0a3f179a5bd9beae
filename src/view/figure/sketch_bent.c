#include "view/figure/sketch_bent.h"

#include "figure/figure.h"
#include "world/state/shapes.h"
#include "world/things/stickman.h"

// A curve is drawn as straight pieces that stray from it by no more than this many pixels.
static const float STRAY = 0.25F;
enum { MOST_PIECES = 10 };
// What is shorter than this share of the torso rides on the spine, and keeps its shape.
static const float RIGID_SHARE = 0.35F;

static float torso_length(const layer *drawn) {
    return figure_bones(drawn->man->body)->length[BONE_TORSO];
}

static int pieces_in_torso(const layer *drawn) {
    float bulge = fabsf(drawn->posed.bend) / 8 * torso_length(drawn) / sketch_hairline(drawn->page);
    return (int)lesser(ceilf(sqrtf(bulge / STRAY)), MOST_PIECES);
}

bool spine_shows_bend(const layer *drawn) {
    return pieces_in_torso(drawn) > 1;
}

// Past either end it goes straight on.
static placement spine_at(const layer *drawn, float height) {
    float length = torso_length(drawn);
    float along = clamp01(height / length);
    placement at = pose_spine(&drawn->posed, figure_bones(drawn->man->body), along);
    return (placement){placement_to_world(at, v2(0, height - along * length)), at.angle};
}

static vec2 bent(const layer *drawn, vec2 straight) {
    return placement_to_world(spine_at(drawn, straight.y), v2(straight.x, 0));
}

static void sketch_bar(const layer *drawn, vec2 from, vec2 to, float radius, rgba color) {
    int pieces = pieces_in_torso(drawn);
    vec2 last = bent(drawn, from);
    for (int i = 1; i <= pieces; i++) {
        vec2 next = bent(drawn, v2_lerp(from, to, (float)i / (float)pieces));
        draw_capsule(drawn->page->list, last, next, radius, color);
        last = next;
    }
}

void sketch_spine(const layer *drawn, rgba color) {
    sketch_bar(drawn, v2(0, 0), v2(0, torso_length(drawn)),
               figure_bones(drawn->man->body)->limb_radius, color);
}

// The least and the greatest x of a polygon at that height.
static vec2 span_at(const hull *outline, float y) {
    vec2 span = v2(INFINITY, -INFINITY);
    for (int i = 0; i < outline->count; i++) {
        vec2 from = outline->points[i];
        vec2 to = outline->points[(i + 1) % outline->count];
        if ((from.y - y) * (to.y - y) > 0 || from.y == to.y) continue;
        float x = lerp(from.x, to.x, (y - from.y) / (to.y - from.y));
        span = v2(lesser(span.x, x), greater(span.y, x));
    }
    return span;
}

// A bent polygon is not convex, so it is drawn in bands, cut at each corner and between. They
// overlap, or their edges would show.
static void sketch_bands(const layer *drawn, const hull *outline, bounds box, rgba color) {
    float step =
        greater(torso_length(drawn), box.high.y - box.low.y) / (float)pieces_in_torso(drawn);
    for (float low = box.low.y; low < box.high.y;) {
        float high = lesser(low + step, box.high.y);
        for (int i = 0; i < outline->count; i++) {
            if (outline->points[i].y > low) high = lesser(high, outline->points[i].y);
        }
        float top = lesser(high + 1.5F * sketch_hairline(drawn->page), box.high.y);
        vec2 below = span_at(outline, low);
        vec2 above = span_at(outline, top);
        vec2 corners[] = {bent(drawn, v2(below.x, low)), bent(drawn, v2(below.y, low)),
                          bent(drawn, v2(above.y, top)), bent(drawn, v2(above.x, top))};
        draw_polygon(drawn->page->list, corners, COUNT_OF(corners), color);
        low = high;
    }
}

void sketch_on_spine(const layer *drawn, const shape_def *shape, art_frame frame, rgba color) {
    hull outline = art_outline(shape, frame, 0);
    bounds box = hull_bounds(&outline);
    float height = box.high.y - box.low.y - 2 * outline.radius;
    if (shape->image || height < RIGID_SHARE * torso_length(drawn)) {
        float middle = bounds_center(box).y;
        placement at = spine_at(drawn, middle);
        art_frame carried = {placement_to_world(at, v2_sub(frame.origin, v2(0, middle))),
                             v2_rotate(frame.right, at.angle), v2_rotate(frame.up, at.angle)};
        sketch_shape(drawn->page, shape, carried, 0, color);
    } else if (outline.count == 2) {
        sketch_bar(drawn, outline.points[0], outline.points[1], outline.radius, color);
    } else {
        sketch_bands(drawn, &outline, box, color);
    }
}
