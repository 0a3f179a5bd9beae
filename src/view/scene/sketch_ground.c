#include "view/scene/sketch_ground.h"

// A mark each metre shows motion where the camera follows it.
void sketch_floor(const sketch *page) {
    const draw_list *picture = page->list;
    float scale = picture->frame.pixels_per_metre;
    bounds view = draw_list_view(picture);
    rgba background = page->world->def.background;
    rgba ink = (page->paper >> 16 & 0xffU) > 0x80 ? 0x3a3222ffU : 0xffffffffU;
    rgba line = color_mix(page->paper, ink, 0.36F);
    if (background & 0xffU) {
        draw_box(page->list, (bounds){view.low, v2(view.high.x, lesser(0, view.high.y))}, 0,
                 color_mix(page->paper, ink, 0.08F));
    }
    float thickness = greater(0.018F, 1 / scale);
    draw_capsule(page->list, v2(view.low.x, -thickness / 2), v2(view.high.x, -thickness / 2),
                 thickness / 2, line);
    if (scale < 12 || bounds_size(view).x > 1000 || !(background & 0xffU)) return;
    for (int x = (int)ceilf(view.low.x); (float)x < view.high.x; x++) {
        draw_capsule(page->list, v2((float)x, -thickness), v2((float)x, -0.08F), thickness / 2,
                     line);
    }
}

void sketch_zone(const sketch *page, const zone_def *def) {
    hull outline = hull_box(def->size);
    outline = hull_placed(&outline, (placement){def->thing.position, 0});
    sketch_hull(page, &outline, def->color);
    for (int i = 0; i < outline.count; i++) {
        draw_capsule(page->list, outline.points[i], outline.points[(i + 1) % outline.count], 0.008F,
                     def->color);
    }
}
