// Draws a backdrop: its sky, and its layers as a camera on a dolly would see them.
#include "view/draw/sketch_shape.h"
#include "view/set/sketch_set.h"

// In a 16:9 frame this many metres wide, layers have the stage's scale.
static const float DESIGN_WIDTH = 10;
// Beyond this many repeats in view, a layer's pieces are too small to matter.
static const float MOST_REPEATS = 48;

typedef struct repeats {
    int first, last;
    float period, shift;
} repeats;

// Those that may show between `low` and `high`. No piece reaches a whole period beyond its own.
static repeats repeats_in(float low, float high, float period, float shift) {
    if (!(period > 0)) return (repeats){0, 0, 0, shift};
    shift -= period * floorf(shift / period);
    if (high - low > MOST_REPEATS * period) return (repeats){0, -1};
    return (repeats){(int)floorf(low / period) - 2, (int)ceilf(high / period) + 1, period, shift};
}

static void sketch_layer(const sketch *page, const layer_def *layer) {
    bounds view = draw_list_view(page->list);
    for (int i = 0; i < layer->bands.count; i++) {
        const band_def *band = (const band_def *)layer->bands.items + i;
        bounds box = view;
        box.high.y = lesser(view.high.y, band->top);
        if (GIVEN(band, bottom)) box.low.y = greater(view.low.y, band->bottom);
        draw_box(page->list, box, 0, color_mix(band->color, page->set->horizon, layer->haze));
    }
    vec2 shift = v2_scale(layer->drift, page->port->calm ? 0 : sketch_age(page, 1));
    repeats across = repeats_in(view.low.x, view.high.x, layer->every.x, shift.x);
    repeats up = repeats_in(view.low.y, view.high.y, layer->every.y, shift.y);
    for (int i = 0; i < layer->pieces.count && draw_list_has_room(page->list); i++) {
        for (int x = across.first; x <= across.last; x++) {
            for (int y = up.first; y <= up.last; y++) {
                vec2 offset =
                    v2(across.shift + across.period * (float)x, up.shift + up.period * (float)y);
                sketch_piece(page, (const scenery_def *)layer->pieces.items + i, offset,
                             layer->haze);
            }
        }
    }
}

// The further off a layer is, the less its scale follows the camera's.
static framing layer_framing(const sketch *page, float parallax) {
    framing scene = page->list->frame;
    vec2 size = v2_scale(page->list->size, sketch_hairline(page));
    // A tall frame sees the distance larger, so that it is not all empty sky.
    float width = lerp(sqrtf(size.x * size.y) * 4 / 3, size.y * 16 / 9, 0.3F);
    float zoom = width / lerp(DESIGN_WIDTH, width, parallax);
    float base = page->set->depth + parallax_rise(page, parallax * zoom);
    return (framing){v2(scene.center.x * parallax, (scene.center.y - base) / zoom),
                     scene.pixels_per_metre * zoom};
}

static void sketch_sky(const sketch *page) {
    draw_list *picture = page->list;
    float horizon = sketch_pixel(page, v2(0, page->set->depth + parallax_rise(page, 0))).y;
    framing scene = sketch_in_pixels(page);
    bounds view = draw_list_view(picture);
    horizon = clamp(horizon, view.low.y, view.high.y);
    draw_box(picture, (bounds){view.low, v2(view.high.x, horizon + 2)}, 0, page->set->horizon);
    if (horizon < view.high.y)
        draw_gradient(picture, (bounds){v2(view.low.x, horizon), view.high}, page->set->sky,
                      page->set->horizon);
    float shape = 1;
    image_handle image = sketch_find_image(page, page->set->image, &shape);
    float half = greater(picture->size.x / shape, picture->size.y) / 2;
    if (image)
        draw_image(picture, picture->frame.center, v2(half * shape, 0), v2(0, half), image, 0xffU);
    picture->frame = scene;
}

void sketch_backdrop(const sketch *page) {
    sketch_sky(page);
    framing scene = page->list->frame;
    for (int i = 0; i < page->set->layers.count; i++) {
        const layer_def *layer = (const layer_def *)page->set->layers.items + i;
        page->list->frame = layer_framing(page, layer->parallax);
        sketch_layer(page, layer);
        page->list->frame = scene;
    }
}

void sketch_set_ground(const sketch *page) {
    sketch_layer(page, &page->set->ground);
}
