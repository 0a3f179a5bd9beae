#include "view/scene/sketch_ground.h"

#include "world/things/measure.h"

static void sketch_band(const sketch *page, bounds band, rgba color) {
    vec2 corners[] = {band.low, v2(band.high.x, band.low.y), band.high,
                      v2(band.low.x, band.high.y)};
    if (band.high.y > band.low.y) draw_polygon(page->list, corners, 4, color);
}

// A mark each metre shows motion where the camera follows it.
void sketch_floor(const sketch *page) {
    const draw_list *picture = page->list;
    float scale = picture->frame.pixels_per_metre;
    vec2 half = v2_scale(v2_add(picture->size, v2(8, 8)), 0.5F / scale);
    bounds view = {v2_sub(picture->frame.center, half), v2_add(picture->frame.center, half)};
    rgba ink = (page->paper >> 16 & 0xffU) > 0x80 ? 0x3a3222ffU : 0xffffffffU;
    rgba line = color_mix(page->paper, ink, 0.36F);
    if (picture->background & 0xffU) {
        sketch_band(page, (bounds){view.low, v2(view.high.x, lesser(0, view.high.y))},
                    color_mix(page->paper, ink, 0.08F));
    }
    float thickness = greater(0.018F, 1 / scale);
    draw_capsule(page->list, v2(view.low.x, -thickness / 2), v2(view.high.x, -thickness / 2),
                 thickness / 2, line);
    if (scale < 12 || half.x > 500 || !(picture->background & 0xffU)) return;
    for (int x = (int)ceilf(view.low.x); (float)x < view.high.x; x++) {
        draw_capsule(page->list, v2((float)x, -thickness), v2((float)x, -0.08F), thickness / 2,
                     line);
    }
}

void sketch_zone(const sketch *page, const zone *area) {
    hull outline = zone_hull(area);
    sketch_hull(page, &outline, area->def.color);
    for (int i = 0; i < outline.count; i++) {
        draw_capsule(page->list, outline.points[i], outline.points[(i + 1) % outline.count], 0.008F,
                     area->def.color);
    }
}
