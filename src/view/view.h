// Turns the world into a draw list. It only reads the world, and allocates nothing in the arena.
#pragma once

#include "director/director.h"
#include "view/draw_list.h"

framing view_framing(const world *stage, const viewport *port);
// Replaces what `picture` held.
void view_draw(draw_list *picture, const director *boss, const viewport *port);
