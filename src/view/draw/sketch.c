#include "view/draw/sketch.h"

vec2 sketch_pixel(const sketch *page, vec2 point) {
    const draw_list *picture = page->list;
    return v2_add_scaled(v2_scale(picture->size, 0.5F), v2_sub(point, picture->frame.center),
                         picture->frame.pixels_per_metre);
}

framing sketch_in_pixels(const sketch *page) {
    framing scene = page->list->frame;
    page->list->frame = (framing){v2_scale(page->list->size, 0.5F), 1};
    return scene;
}

void sketch_plate(const sketch *page, bounds box, float radius, rgba color) {
    vec2 low = v2_add(box.low, v2(radius, radius));
    vec2 high = v2_sub(box.high, v2(radius, radius));
    vec2 corners[] = {low, v2(high.x, low.y), high, v2(low.x, high.y)};
    draw_polygon(page->list, corners, 4, color);
    for (int i = 0; i < 4; i++)
        draw_capsule(page->list, corners[i], corners[(i + 1) % 4], radius, color);
}

void sketch_hull(const sketch *page, const hull *outline, rgba color) {
    if (outline->count > 2) {
        draw_polygon(page->list, outline->points, outline->count, color);
    } else {
        draw_capsule(page->list, outline->points[0], outline->points[outline->count - 1],
                     outline->radius, color);
    }
}
