// What a host lends to the painter, to make textures of text and images. Lines are UTF-8; sizes are
// pixels an em.
#pragma once

#include "view/draw/draw_list.h"

#include <SDL.h>

typedef struct raster_job {
    image_handle image; // fills the texture; with none, the line is drawn
    bool round;         // only the ellipse within the image shows
    const char *line;
    float size;
    bool bold;
    rgba color; // opaque
    float x, y; // where the baseline starts
    int width, height;
} raster_job;

typedef struct rasteriser {
    float (*measure)(void *context, const char *line, float size, bool bold);
    // With its blend mode set. On failure: NULL, and see SDL_GetError.
    SDL_Texture *(*make_texture)(void *context, SDL_Renderer *renderer, const raster_job *job);
    void *context;
    bool premultiplies; // its textures' colours are multiplied by their alpha
} rasteriser;
