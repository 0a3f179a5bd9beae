// Turns the world into a draw list. It only reads the world, and allocates nothing in the arena.
#pragma once

#include "director/director.h"
#include "view/draw/draw_list.h"

// The last picture, and what the next one carries on from. A zeroed one is empty.
typedef struct easel {
    draw_list picture;
    struct balloons *balloons;
} easel;

// The point of the world at the middle of the viewport, and the scale.
framing view_framing(const struct director *director, const viewport *port);
// Replaces the picture.
void view_draw(easel *stand, const struct director *director, const viewport *port);
void view_free(easel *stand);
