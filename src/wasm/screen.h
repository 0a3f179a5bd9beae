// The SDL window over this module's one canvas. SDL only draws: JavaScript owns the frame loop,
// the size and the input. On failure, see SDL_GetError.
#pragma once

#include "stage/stickstage.h"

typedef struct screen screen;

screen *screen_open(void);
void screen_close(screen *display);
// `width` and `height` are the canvas's own pixels, `pixel_ratio` of them to a CSS pixel.
bool screen_draw(screen *display, stickstage *stage, int width, int height, float pixel_ratio,
                 float between);
