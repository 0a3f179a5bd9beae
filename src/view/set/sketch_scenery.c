// Draws scenery: on the stage, anchored to the picture, or as a piece of a backdrop.
#include "base/work.h"
#include "view/draw/sketch_shape.h"
#include "view/set/sketch_set.h"

// Of the frame's height: the horizon sinks no lower than this above its bottom edge.
static const float LOWEST_HORIZON = 0.1F;
// Copies closer together than this many pixels would only flicker.
static const float FINEST_STEP = 2.5F;

float parallax_rise(const sketch *page, float parallax) {
    const draw_list *picture = page->list;
    float eye =
        picture->frame.center.y - (0.5F - LOWEST_HORIZON) * picture->size.y * sketch_hairline(page);
    return greater(eye, 0) * (1 - parallax);
}

static void sketch_paint(const sketch *page, const paint_def *paint, art_frame frame, rgba color,
                         uint32_t seed) {
    int across = (int)paint->copies.x;
    int count = across * (int)paint->copies.y;
    float step = v2_length(paint->step) * v2_length(frame.right);
    if (count > 1 && step < FINEST_STEP * sketch_hairline(page)) return;
    for (int i = 0; i < count && draw_list_has_room(page->list); i++) {
        work_spend(WORK_SHAPE);
        int row = i / across;
        if (paint->gaps > 0 && sketch_chance(seed, i, 0) < paint->gaps) continue;
        art_frame copy = frame;
        copy.origin =
            art_point(frame, v2(paint->step.x * (float)(i % across), paint->step.y * (float)row));
        if (paint->soft) {
            sketch_soft_shape(page, &paint->shape, copy, color);
        } else {
            sketch_shape(page, &paint->shape, copy, paint->round, color);
        }
    }
}

// `image` is 0 for one of shapes, and for one whose image is not to be had.
static art_frame frame_of(const sketch *page, const scenery_def *def, image_handle *image,
                          bounds *extent) {
    float shape = 1;
    *image = sketch_find_image(page, def->image, &shape);
    *extent = *image ? (bounds){v2(-0.5F, -0.5F / shape), v2(0.5F, 0.5F / shape)} : def->extent;
    placement at = {def->pin.thing.position, def->pin.rotation_deg * DEGREES};
    return art_frame_at(at, scenery_scale(def, *extent));
}

static bounds bounds_in(art_frame frame, bounds own) {
    bounds box = bounds_around(art_point(frame, own.low), 0);
    vec2 corners[] = {own.high, v2(own.low.x, own.high.y), v2(own.high.x, own.low.y)};
    for (int i = 0; i < 3; i++)
        box = bounds_union(box, bounds_around(art_point(frame, corners[i]), 0));
    return box;
}

void sketch_piece(const sketch *page, const scenery_def *def, vec2 offset, float haze) {
    work_spend(WORK_COLLIDE);
    image_handle image = 0;
    bounds extent;
    art_frame frame = frame_of(page, def, &image, &extent);
    frame.origin = v2_add(frame.origin, offset);
    // Stretched, a disc may reach beyond the extent.
    bounds box = bounds_in(frame, extent);
    if (!bounds_overlap(bounds_widened(box, v2_length(bounds_size(box)) / 4),
                        draw_list_view(page->list)))
        return;
    if (image) {
        draw_image(page->list, frame.origin, v2_scale(frame.right, extent.high.x),
                   v2_scale(frame.up, extent.high.y), image, color_fade(0xffU, def->pin.opacity));
        return;
    }
    for (int i = 0; i < def->shapes.count; i++) {
        const paint_def *paint = (const paint_def *)def->shapes.items + i;
        rgba color = GIVEN(&paint->shape, color) ? paint->shape.color : def->pin.color;
        if (haze > 0) color = color_mix(color, page->set->horizon, haze);
        // Pieces of a backdrop differ by their place. Scenery may move, and must not flicker.
        int variety = def->pin.thing.id ? 0 : (int)(7 * def->pin.thing.position.x);
        sketch_paint(page, paint, frame, color_fade(color, def->pin.opacity),
                     (uint32_t)(i + variety));
    }
}

void sketch_scenery(const sketch *page, const scenery_def *def) {
    framing scene = page->list->frame;
    if (GIVEN(&def->pin, anchor)) {
        image_handle image = 0;
        bounds extent;
        art_frame frame = frame_of(page, def, &image, &extent);
        sketch_at_anchor(page, &def->pin, bounds_in(frame, extent));
    } else {
        page->list->frame.center =
            v2(scene.center.x * def->parallax, scene.center.y - parallax_rise(page, def->parallax));
    }
    sketch_piece(page, def, v2(0, 0), 0);
    page->list->frame = scene;
}
