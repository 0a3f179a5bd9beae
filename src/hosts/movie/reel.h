// Draws a stretch of a stage frame by frame, by the screen's clock, as raw pixels.
#pragma once

#include "hosts/cairo/cairo_painter.h"
#include "hosts/picture/picture_aim.h"

// A zeroed one may be closed.
typedef struct reel {
    stickstage *stage;
    const picture_request *request;
    cairo_painter brush;
    cairo_t *pen;
    picture_aim aim;
} reel;

// Each returns NULL, or what went wrong.
const char *reel_open(reel *frames, stickstage *stage, const picture_request *request, int width,
                      int height);
// Plays on to that time on the screen's clock, and draws it.
const char *reel_draw(reel *frames, double seconds);
// Of the last frame: blue, green, red and a spare byte each, with no gaps between the rows.
const unsigned char *reel_pixels(const reel *frames, size_t *size);
void reel_close(reel *frames);
