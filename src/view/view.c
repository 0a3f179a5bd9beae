#include "view/view.h"

#include "base/work.h"
#include "view/debug/overlays.h"
#include "view/figure/sketch_stickman.h"
#include "view/film/sketch_film.h"
#include "view/scene/sketch_ground.h"
#include "view/scene/sketch_prop.h"
#include "view/scene/sketch_rigging.h"
#include "view/set/sketch_set.h"
#include "view/speech/sketch_balloon.h"
#include "view/speech/sketch_label.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

#include <string.h>

// What eyes and far limbs are mixed with on a set.
static const rgba SET_PAPER = 0xf6f4efffU;
static const rgba SHADE = 0x14161ea6U;
// Of the frame's shorter side, at a strength of 1.
static const float SHAKE_REACH = 0.022F;

// As much of the viewport as the scene's aspect allows.
static vec2 frame_size(const struct world *world, const viewport *port) {
    float aspect = world->def.art->aspect;
    vec2 size = v2(port->width, port->height);
    if (aspect <= 0) return size;
    // A size in whole pixels is seldom quite in proportion, and a sliver of a bar would show.
    if (size.x > (size.y + 1) * aspect + 1) size.x = greater(size.y * aspect, 1);
    if (size.y > (size.x + 1) / aspect + 1) size.y = greater(size.x / aspect, 1);
    return size;
}

static bounds camera_view(const struct director *director, const viewport *port, vec2 size) {
    const struct camera *camera = director_camera(director);
    return shot_fitted(shot_lerp(camera->before, camera->now, port->between), size.x / size.y);
}

framing view_framing(const struct director *director, const viewport *port) {
    if (port->fixed.pixels_per_metre > 0) return port->fixed;
    vec2 size = frame_size(director_world(director), port);
    bounds seen = camera_view(director, port, size);
    return (framing){bounds_center(seen), size.x / bounds_size(seen).x};
}

static void set_frame(draw_list *picture, const struct director *director, const viewport *port) {
    const struct world *world = director_world(director);
    vec2 whole = v2(port->width, port->height);
    picture->frame = view_framing(director, port);
    picture->size = frame_size(world, port);
    vec2 middle = v2_scale(whole, 0.5F);
    bool shows_all = port->overlays & OVERLAY_FRAME;
    if (shows_all && world->def.art->aspect > 0) {
        // The frame stays the camera's, wherever the host is looking.
        bounds seen = camera_view(director, port, picture->size);
        float scale = picture->frame.pixels_per_metre;
        vec2 offset = v2_scale(v2_sub(bounds_center(seen), picture->frame.center), scale);
        middle = v2(middle.x + offset.x, middle.y - offset.y);
        picture->frame.center = bounds_center(seen);
        picture->size = v2_scale(bounds_size(seen), scale);
    }
    picture->origin = v2_add_scaled(middle, picture->size, -0.5F);
    picture->is_cropped = !shows_all && (picture->size.x < whole.x || picture->size.y < whole.y);
    picture->visible = (bounds){v2(0, 0), whole};
    if (picture->is_cropped)
        picture->visible = bounds_moved((bounds){v2(0, 0), picture->size}, picture->origin);
}

static void shake(const sketch *page) {
    const struct film *film = page->film;
    if (page->port->calm || page->port->fixed.pixels_per_metre > 0) return;
    float left = 1 - interval_share(film->shaking, page->world->tick, page->between);
    float age = sketch_age(page, film->shaking.first);
    vec2 size = page->list->size;
    float reach =
        SHAKE_REACH * film->shake_strength * left * lesser(size.x, size.y) * sketch_hairline(page);
    if (left <= 0) return;
    page->list->frame.center = v2_add_scaled(page->list->frame.center,
                                             v2(scalar_sin(53 * age), scalar_sin(71 * age)), reach);
}

// Over all that is painted.
static void cover(const sketch *page, rgba color) {
    framing scene = sketch_in_pixels(page);
    draw_box(page->list, draw_list_view(page->list), 0, color);
    page->list->frame = scene;
}

static void shade_outside(const sketch *page) {
    framing scene = sketch_in_pixels(page);
    bounds all = bounds_union(draw_list_view(page->list), (bounds){v2(0, 0), page->list->size});
    vec2 size = page->list->size;
    bounds sides[] = {{all.low, v2(0, all.high.y)},
                      {v2(size.x, all.low.y), all.high},
                      {v2(0, all.low.y), v2(size.x, 0)},
                      {v2(0, size.y), v2(size.x, all.high.y)}};
    for (int i = 0; i < 4; i++) {
        if (sides[i].high.x > sides[i].low.x) draw_box(page->list, sides[i], 0, SHADE);
    }
    page->list->frame = scene;
}

// What is drawn next may bring the frame's work up to so many ticks of the pile. Each part is sure
// of what the one before could not use, so that no amount of scenery hides the figures.
static void allow(const sketch *page, float piles) {
    uint64_t least = work_done() + WORK_PILE / 10;
    page->list->until = (uint64_t)(piles * WORK_PILE);
    if (page->list->until < least) page->list->until = least;
}

// A picture cannot send a `warning`, since drawing changes nothing.
static void own_up_to_cuts(const sketch *page) {
    static const char WORDS[] = "Too much to draw: some is left out";
    framing scene = sketch_in_pixels(page);
    vec2 at = v2(page->list->size.x / 2, 1.5F * page->em);
    vec2 half = v2(8.5F * page->em, 0.8F * page->em);
    draw_box(page->list, (bounds){v2_sub(at, half), v2_add(at, half)}, half.y / 2, SHADE | 0xffU);
    draw_text(page->list, at, 0.85F * page->em, WORDS, strlen(WORDS), 0xffffffffU);
    page->list->frame = scene;
}

// Things are drawn in passes; most kinds have one.
typedef enum pass { PASS_USUAL, PASS_FRONT, PASS_ANCHORED } pass;

static pass pass_of(const thing *item) {
    if (thing_is_pinned(item)) return PASS_ANCHORED;
    bool in_front =
        item->kind == THING_SCENERY && ((const scenery_piece *)item)->def.layer == LAYER_FRONT;
    return in_front ? PASS_FRONT : PASS_USUAL;
}

// One that is carried goes just behind its carrier, whose face and hands then show.
static void sketch_with_load(const sketch *page, const stickman *man) {
    if (man->pair.partner && man->pair.partner->pair.carries) return;
    if (man->pair.carries) sketch_stickman(page, man->pair.partner);
    sketch_stickman(page, man);
}

static void sketch_thing(const sketch *page, const thing *item) {
    if (item->kind == THING_STICKMAN) sketch_with_load(page, (const stickman *)item);
    if (item->kind == THING_PROP && !((const prop *)item)->holder)
        sketch_loose_prop(page, (const prop *)item);
    if (item->kind <= THING_PROP) return;
    any_thing_def scratch;
    const void *def = sketch_definition(page, item, &scratch);
    if (item->kind == THING_ZONE) sketch_zone(page, def);
    if (item->kind == THING_LABEL) sketch_label(page, def);
    if (item->kind == THING_SCENERY) sketch_scenery(page, def);
    if (item->kind == THING_SOLID) sketch_solid(page, (const solid *)item, def);
}

static void sketch_all(const sketch *page, thing_kind kind, pass which) {
    const list *things = &page->world->things[kind];
    for (int i = 0; i < things->count; i++) {
        if (pass_of(things->items[i]) != which) continue;
        if (!draw_list_has_room(page->list)) return;
        sketch_thing(page, things->items[i]);
    }
}

static void sketch_stage(const sketch *page) {
    bool has_floor = page->world->def.floor;
    const backdrop_def *set = page->set;
    if (set) sketch_backdrop(page);
    if (set && has_floor) sketch_set_ground(page);
    // An image has a ground of its own.
    bool plain_floor = has_floor && !(set && (GIVEN(set, ground) || set->image));
    sketch_all(page, THING_SCENERY, PASS_USUAL);
    sketch_all(page, THING_ZONE, PASS_USUAL);
    allow(page, 3.5F);
    sketch_all(page, THING_SOLID, PASS_USUAL);
    allow(page, 4.5F);
    if (plain_floor) sketch_floor(page);
    if (set) sketch_shadows(page);
    sketch_all(page, THING_LABEL, PASS_USUAL);
    allow(page, 5);
    sketch_trails(page);
    sketch_lines(page);
    allow(page, 6.5F);
    sketch_all(page, THING_PROP, PASS_USUAL);
    sketch_pins_and_ropes(page);
    allow(page, 8.5F);
    sketch_all(page, THING_STICKMAN, PASS_USUAL);
    sketch_effects(page);
    sketch_all(page, THING_SCENERY, PASS_FRONT);
}

// `scratch` serves for an image that is the whole backdrop.
static const backdrop_def *set_of(const struct world *world, backdrop_def *scratch) {
    if (!world->def.backdrop) return NULL;
    const named_def *named = def_list_find(world->def.art->backdrops, world->def.backdrop);
    rgba background = world->def.background;
    *scratch =
        (backdrop_def){.sky = background, .horizon = background, .image = world->def.backdrop};
    return named ? named->def : scratch;
}

void view_draw(easel *stand, const struct director *director, const viewport *port) {
    draw_list *picture = &stand->picture;
    const struct world *world = director_world(director);
    rgba background = world->def.background;
    picture->count = picture->text_size = 0;
    picture->is_cut = false;
    work_begin();
    set_frame(picture, director, port);
    picture->background = picture->is_cropped ? 0 : background;
    backdrop_def scratch;
    sketch page = {picture,
                   world,
                   port->between,
                   background & 0xffU ? background | 0xffU : 0xffffffffU,
                   port,
                   .film = director_film(director),
                   .set = set_of(world, &scratch)};
    if (page.set) page.paper = SET_PAPER;
    // A film is likely to be watched on a phone, however many pixels it has.
    bool is_film = page.set || world->def.art->aspect > 0;
    page.em = greater(sqrtf(picture->size.x * picture->size.y) / (is_film ? 33 : 44), 12);

    allow(&page, 2.5F);
    if (picture->is_cropped) cover(&page, background);
    shake(&page);
    sketch_stage(&page);
    allow(&page, 9);
    sketch_balloons(&page, &stand->balloons, title_foot(&page));
    allow(&page, 9.5F);
    sketch_all(&page, THING_SCENERY, PASS_ANCHORED);
    sketch_all(&page, THING_LABEL, PASS_ANCHORED);
    allow(&page, 10);
    // A host that looks for itself, to build the scene, could do nothing in the dark.
    bool is_building = port->overlays & OVERLAY_FRAME && port->fixed.pixels_per_metre > 0;
    if (!is_building) cover(&page, film_fade(page.film, world->tick, port->between));
    sketch_captions(&page);
    if (port->overlays & OVERLAY_FRAME && world->def.art->aspect > 0) shade_outside(&page);
    if (port->overlays & ~(unsigned)OVERLAY_FRAME) sketch_overlays(&page, director);
    picture->until = 0;
    if (picture->is_cut) own_up_to_cuts(&page);
}

void view_free(easel *stand) {
    draw_list_free(&stand->picture);
    balloons_destroy(stand->balloons);
}
