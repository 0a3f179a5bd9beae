// What the files of the view share while they draw one picture.
#pragma once

#include "director/run/director_internal.h"
#include "view/draw/draw_list.h"

struct balloons;

typedef struct sketch {
    draw_list *list;
    const struct world *world;
    float between;
    rgba paper; // the background, or what a transparent one is taken to be
    const viewport *port;
    float em; // the size of speech, in pixels
} sketch;

void sketch_hull(const sketch *page, const hull *outline, rgba color);
void sketch_prop(const sketch *page, const prop *item, placement at);
// With its pivot, if it has one.
void sketch_loose_prop(const sketch *page, const prop *item);
void sketch_seats(const sketch *page, const prop *item, placement at);
// Links go behind the props; their pins, and the figures' ropes, in front.
void sketch_lines(const sketch *page);
void sketch_pins_and_ropes(const sketch *page);
// With what it holds.
void sketch_stickman(const sketch *page, const stickman *man);
void sketch_label(const sketch *page, const label *sign);
void sketch_balloons(const sketch *page, struct balloons **kept);
void sketch_overlays(const sketch *page, const struct director *director);

// Where a point of the world is, in pixels from the picture's bottom left corner.
vec2 sketch_pixel(const sketch *page, vec2 point);
// Has the list take such pixels in place of metres. Returns the frame to put back afterwards.
framing sketch_in_pixels(const sketch *page);
// A box with round corners, in an opaque colour.
void sketch_plate(const sketch *page, bounds box, float radius, rgba color);
