// Plays a draw list on the page's 2D canvas, for pictures and wherever WebGL is not to be had.
#pragma once

#include "view/draw/draw_list.h"

void canvas2d_play(const draw_list *list);
