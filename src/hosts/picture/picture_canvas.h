// Draws into plain pixels with SDL's software renderer. That snaps vertices to whole pixels, so
// a canvas draws several times larger and averages down. On failure, see SDL_GetError.
#pragma once

#include "hosts/sdl/painter.h"

// Rows of red, green, blue and straight alpha.
typedef struct picture_pixels {
    uint8_t *bytes;
    int width, height;
} picture_pixels;

typedef struct picture_canvas {
    int width, height;
    int samples; // along each side of a pixel
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    painter *brush;
} picture_canvas;

// Close the canvas even if this fails.
bool picture_canvas_open(picture_canvas *canvas, int width, int height, lettering letters);
void picture_canvas_close(picture_canvas *canvas);
// Replaces the canvas-sized part of `out` whose top left corner is given.
bool picture_canvas_paint(picture_canvas *canvas, const draw_list *list, picture_pixels *out,
                          int left, int top);
