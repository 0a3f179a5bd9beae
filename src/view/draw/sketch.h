// What the files of the view share while they draw one picture.
#pragma once

#include "view/draw/draw_list.h"
#include "world/state/world.h"

typedef struct sketch {
    draw_list *list;
    const struct world *world;
    float between;
    rgba paper; // the background, or what a transparent one is taken to be
    const viewport *port;
    float em; // the size of speech, in pixels
} sketch;

void sketch_hull(const sketch *page, const hull *outline, rgba color);

// Where a point of the world is, in pixels from the picture's bottom left corner.
vec2 sketch_pixel(const sketch *page, vec2 point);
// Has the list take such pixels in place of metres. Returns the frame to put back afterwards.
framing sketch_in_pixels(const sketch *page);
// A box with round corners, in an opaque colour.
void sketch_plate(const sketch *page, bounds box, float radius, rgba color);
