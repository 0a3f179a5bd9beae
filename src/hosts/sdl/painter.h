// Plays draw lists on an SDL renderer. The renderer is the host's, and must outlive the painter.
#pragma once

#include "hosts/sdl/rasteriser.h"
#include "view/draw/draw_list.h"

#include <SDL.h>

typedef struct painter painter;

// NULL when memory is short.
painter *painter_create(SDL_Renderer *renderer, rasteriser host);
void painter_destroy(painter *brush);

// Clears the target and draws `list` at `scale` target pixels to each of its own. The target's
// colours end up multiplied by their alpha, as a browser expects. On failure, see SDL_GetError.
bool painter_paint(painter *brush, const draw_list *list, float scale);
