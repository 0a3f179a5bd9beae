#include "view/view.h"

#include "view/debug/overlays.h"
#include "view/figure/sketch_stickman.h"
#include "view/scene/sketch_ground.h"
#include "view/scene/sketch_label.h"
#include "view/scene/sketch_prop.h"
#include "view/scene/sketch_rigging.h"
#include "view/speech/sketch_balloon.h"
#include "world/things/measure.h"
#include "world/things/prop.h"

framing view_framing(const struct camera *camera, const viewport *port) {
    if (port->fixed.pixels_per_metre > 0) return port->fixed;
    vec2 center = v2_lerp(camera->before.center, camera->now.center, port->between);
    vec2 size = v2_lerp(camera->before.size, camera->now.size, port->between);
    float scale = port->width / size.x;
    if (size.y * scale > port->height) scale = port->height / size.y;
    // Most of the height to spare goes to the sky, unless the scene placed the camera itself.
    float spare = greater(port->height / scale - size.y, 0);
    center.y += 0.27F * spare * clamp01(size.y / 3);
    return (framing){center, scale};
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
    picture->visible = (bounds){v2(0, 0), picture->size};
    picture->frame = view_framing(director_camera(director), port);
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
