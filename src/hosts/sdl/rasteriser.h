// What a host lends to the painter, to make pixels of text and images. Lines are UTF-8; sizes are
// pixels an em.
#pragma once

#include "view/draw/draw_list.h"

typedef struct raster_job {
    image_handle image; // fills the pixels; with none, the line is drawn
    const char *line;
    float size;
    bool bold;
    rgba color;      // opaque
    float x, y;      // where the baseline starts
    uint8_t *pixels; // zeroed rows of red, green, blue and straight alpha
    int width, height;
} raster_job;

typedef struct rasteriser {
    float (*measure)(void *context, const char *line, float size, bool bold);
    void (*draw)(void *context, const raster_job *job);
    void *context;
} rasteriser;
