// The order of the picture, and the things that need no more than their outline.
#include "view/view.h"

#include "director/director.h"
#include "view/speech/balloons.h"
#include "world/things/prop.h"
#include "world/things/solid.h"
#include "world/things/zones.h"

framing view_framing(const struct world *world, const viewport *port) {
    if (port->fixed.pixels_per_metre > 0) return port->fixed;
    const struct camera *camera = &world->camera;
    vec2 center = v2_lerp(camera->before.center, camera->now.center, port->between);
    vec2 size = v2_lerp(camera->before.size, camera->now.size, port->between);
    float scale = port->width / size.x;
    if (size.y * scale > port->height) scale = port->height / size.y;
    // Most of the height to spare goes to the sky, unless the scene placed the camera itself.
    float spare = greater(port->height / scale - size.y, 0);
    center.y += 0.27F * spare * clamp01(size.y / 3);
    return (framing){center, scale};
}

void sketch_hull(const sketch *page, const hull *outline, rgba color) {
    if (outline->count > 2) {
        draw_polygon(page->list, outline->points, outline->count, color);
    } else {
        draw_capsule(page->list, outline->points[0], outline->points[outline->count - 1],
                     outline->radius, color);
    }
}

void sketch_prop(const sketch *page, const prop *item, placement at) {
    for (int i = 0; i < item->hull_count; i++) {
        const shape_def *shape = (const shape_def *)item->def.shapes.items + i;
        hull placed = hull_placed(&item->hulls[i], at);
        sketch_hull(page, &placed, GIVEN(shape, color) ? shape->color : item->def.color);
    }
    if (item->def.seat_shapes.count) sketch_seats(page, item, at);
}

static void sketch_band(const sketch *page, bounds band, rgba color) {
    vec2 corners[] = {band.low, v2(band.high.x, band.low.y), band.high,
                      v2(band.low.x, band.high.y)};
    if (band.high.y > band.low.y) draw_polygon(page->list, corners, 4, color);
}

// A mark each metre shows motion where the camera follows it.
static void sketch_floor(const sketch *page) {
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

static void sketch_zone(const sketch *page, const zone *area) {
    hull outline = zone_hull(area);
    sketch_hull(page, &outline, area->def.color);
    for (int i = 0; i < outline.count; i++) {
        draw_capsule(page->list, outline.points[i], outline.points[(i + 1) % outline.count], 0.008F,
                     area->def.color);
    }
}

static void sketch_thing(const sketch *page, const thing *item) {
    if (item->kind == THING_STICKMAN) sketch_stickman(page, (const stickman *)item);
    if (item->kind == THING_ZONE) sketch_zone(page, (const zone *)item);
    if (item->kind == THING_LABEL) sketch_label(page, (const label *)item);
    if (item->kind == THING_SOLID) {
        hull outline = solid_hull((const solid *)item);
        sketch_hull(page, &outline, ((const solid *)item)->def.color);
    }
    if (item->kind == THING_PROP && !((const prop *)item)->holder)
        sketch_loose_prop(page, (const prop *)item);
}

static void sketch_all(const sketch *page, thing_kind kind) {
    const list *things = &page->world->things[kind];
    for (int i = 0; i < things->count; i++) sketch_thing(page, things->items[i]);
}

void view_draw(easel *stand, const struct director *director, const viewport *port) {
    draw_list *picture = &stand->picture;
    const struct world *world = director_world(director);
    picture->count = picture->text_size = 0;
    picture->background = world->def.background;
    picture->size = v2(port->width, port->height);
    picture->frame = view_framing(world, port);
    sketch page = {
        picture,       world,
        port->between, picture->background & 0xffU ? picture->background | 0xffU : 0xffffffffU,
        port,          greater(sqrtf(port->width * port->height) / 44, 12)};
    sketch_all(&page, THING_ZONE);
    sketch_all(&page, THING_SOLID);
    if (world->def.floor) sketch_floor(&page);
    sketch_all(&page, THING_LABEL);
    sketch_lines(&page);
    sketch_all(&page, THING_PROP);
    sketch_pins_and_ropes(&page);
    sketch_all(&page, THING_STICKMAN);
    sketch_balloons(&page, &stand->balloons);
    if (port->overlays) sketch_overlays(&page, director);
}

void view_free(easel *stand) {
    draw_list_free(&stand->picture);
    balloons_destroy(stand->balloons);
}
