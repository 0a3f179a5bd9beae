#include "view/draw/sketch_shape.h"

#include "world/state/shapes.h"

art_frame art_frame_at(placement at, vec2 scale) {
    vec2 heading = v2_heading(at.angle);
    return (art_frame){at.position, v2_scale(heading, scale.x),
                       v2_scale(v2_left(heading), scale.y)};
}

vec2 art_point(art_frame frame, vec2 local) {
    return v2_add_scaled(v2_add_scaled(frame.origin, frame.right, local.x), frame.up, local.y);
}

hull art_outline(const shape_def *shape, art_frame frame, float round) {
    hull outline = shape_hull(shape);
    // A bar is as thick as the stretch across it makes it.
    float thickness = sqrtf(fabsf(v2_cross(frame.right, frame.up)));
    vec2 along = v2_sub(outline.points[outline.count - 1], outline.points[0]);
    for (int i = 0; i < outline.count; i++) outline.points[i] = art_point(frame, outline.points[i]);
    if (outline.count == 2)
        thickness *= thickness * v2_length(along) /
                     greater(v2_distance(outline.points[0], outline.points[1]), 1e-6F);
    outline.radius = (outline.radius + round) * thickness;
    return outline;
}

image_handle sketch_find_image(const sketch *page, const char *name, float *shape) {
    const viewport *port = page->port;
    return name && port->find_image ? port->find_image(port->context, name, shape) : 0;
}

// Of the shape's own box, turned as the shape is: its centre, and the ways to two of its sides.
static art_frame patch_of(const shape_def *shape, art_frame frame) {
    shape_def upright = *shape;
    upright.rotation_deg = 0;
    upright.at = v2(0, 0);
    hull outline = shape_hull(&upright);
    bounds box = hull_bounds(&outline);
    placement at = {shape->at, shape->rotation_deg * DEGREES};
    art_frame own = art_frame_at(at, v2_scale(bounds_size(box), 0.5F));
    vec2 center = art_point(frame, placement_to_world(at, bounds_center(box)));
    frame.origin = v2(0, 0);
    return (art_frame){center, art_point(frame, own.right), art_point(frame, own.up)};
}

void sketch_soft_shape(const sketch *page, const shape_def *shape, art_frame frame, rgba color) {
    art_frame patch = patch_of(shape, frame);
    draw_glow(page->list, patch.origin, patch.right, patch.up, color);
}

void sketch_shape(const sketch *page, const shape_def *shape, art_frame frame, float round,
                  rgba color) {
    float proportions = 0;
    image_handle image = sketch_find_image(page, shape->image, &proportions);
    if (image) {
        art_frame patch = patch_of(shape, frame);
        draw_command *drawn =
            draw_image(page->list, patch.origin, patch.right, patch.up, image, color);
        if (drawn) drawn->round = GIVEN(shape, circle);
        return;
    }
    hull outline = art_outline(shape, frame, round);
    sketch_hull(page, &outline, color);
}
