// The SDL renderer over this module's one canvas. SDL only draws: JavaScript owns the frame loop,
// the size and the input. On failure, see SDL_GetError.
#pragma once

#include "view/draw/draw_list.h"

typedef struct screen screen;

screen *screen_open(void);
void screen_close(screen *display);
// `width` and `height` are the canvas's own pixels, `scale` of them to one of the list's.
bool screen_draw(screen *display, const draw_list *list, int width, int height, float scale);
