// Lines of text as textures. The least recently drawn make room for new ones.
#pragma once

#include "base/vec2.h"
#include "hosts/sdl/lettering.h"

#include <SDL.h>

enum { TEXT_CACHE_LINES = 512, TEXT_CACHE_BYTES = 16 << 20 };

typedef struct cached_line {
    char *line; // NULL in a free slot
    int size_asked;
    rgba color;
    float size; // as rasterised: less than asked where the line would not fit a texture
    int width, height;
    SDL_Texture *texture;
    uint64_t last_use;
} cached_line;

// Starts zeroed, but for `renderer` and `letters`.
typedef struct text_cache {
    SDL_Renderer *renderer;
    lettering letters;
    cached_line lines[TEXT_CACHE_LINES];
    size_t bytes;
    uint64_t uses;
} text_cache;

// Draws a line centred on a pixel. On failure, see SDL_GetError.
bool text_cache_draw(text_cache *cache, const char *line, vec2 center, float size, rgba color);
void text_cache_clear(text_cache *cache);
