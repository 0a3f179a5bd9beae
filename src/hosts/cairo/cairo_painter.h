// Plays draw lists with Cairo, for stills and frames.
#pragma once

#include "hosts/cairo/image_shelf.h"
#include "hosts/cairo/typesetter.h"
#include "stage/drawing.h"

// A zeroed one may be closed.
typedef struct cairo_painter {
    typesetter letters;
    image_shelf images;
} cairo_painter;

// Returns NULL, or what went wrong.
const char *cairo_painter_open(cairo_painter *brush);
void cairo_painter_close(cairo_painter *brush);
// A viewport of that size, whose text and images are this painter's.
viewport cairo_painter_viewport(cairo_painter *brush, int width, int height);
// Replaces what is within the pen's clip. A failure is left in the pen's status.
void cairo_painter_paint(cairo_painter *brush, cairo_t *pen, const draw_list *list);
