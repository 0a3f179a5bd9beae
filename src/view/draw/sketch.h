// What the files of the view share while they draw one picture.
#pragma once

#include "film/film.h"
#include "view/draw/draw_list.h"
#include "world/state/art.h"

typedef struct sketch {
    draw_list *list;
    const struct world *world;
    float between;
    rgba paper; // the background, or what a transparent one is taken to be
    const viewport *port;
    float em; // the size of speech, in pixels
    const struct film *film;
    const backdrop_def *set; // NULL for none
} sketch;

void sketch_hull(const sketch *page, const hull *outline, rgba color);

// Where a point of the world is, in pixels from the picture's bottom left corner.
vec2 sketch_pixel(const sketch *page, vec2 point);
// Has the list take such pixels in place of metres. Returns the frame to put back afterwards.
framing sketch_in_pixels(const sketch *page);

// The size of a pixel, in the list's present units.
float sketch_hairline(const sketch *page);
// Seconds since that tick began.
float sketch_age(const sketch *page, uint32_t tick);
// From 0 up to 1, and always the same for the same numbers.
float sketch_chance(uint32_t seed, int first, int second);
// A thing's definition as it stands between two ticks: its own, or a copy in `scratch`.
const void *sketch_definition(const sketch *page, const thing *item, any_thing_def *scratch);
// Has the list take the metres of what is anchored, so that `box` lies at its anchor. Returns the
// frame to put back afterwards.
framing sketch_at_anchor(const sketch *page, const pinnable_def *pin, bounds box);
