// Plays a draw list on the page's 2D canvas, for pictures and wherever WebGL is not to be had.
#pragma once

#include "view/draw/draw_list.h"

// `scale` is the canvas's pixels to one of the list's.
void canvas2d_play(const draw_list *list, float scale);
