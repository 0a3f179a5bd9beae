// Lines of text and images as textures. The least recently drawn make room for new ones.
#pragma once

#include "hosts/sdl/rasteriser.h"

#include <SDL.h>

enum { TEXTURE_CACHE_ENTRIES = 512, TEXTURE_CACHE_BYTES = 64 << 20 };

// A line is known by its text, size, colour and weight; an image by its handle, size and shape.
typedef struct texture_key {
    uint32_t size, color, variant, image;
} texture_key;

typedef struct cached_texture {
    char *line; // NULL in a free slot
    texture_key key;
    float size; // of text, as rasterised: less than asked where the line would not fit a texture
    int width, height;
    SDL_Texture *texture;
    uint64_t last_use;
} cached_texture;

// Starts zeroed, but for `renderer` and `host`.
typedef struct texture_cache {
    SDL_Renderer *renderer;
    rasteriser host;
    cached_texture entries[TEXTURE_CACHE_ENTRIES];
    size_t bytes;
    uint64_t uses;
} texture_cache;

// Sizes are pixels. Each lasts until the next call. On failure: NULL, and see SDL_GetError.
const cached_texture *texture_of_line(texture_cache *cache, const char *line, float size, bool bold,
                                      rgba color);
const cached_texture *texture_of_image(texture_cache *cache, image_handle image, bool round,
                                       vec2 size);
void texture_cache_clear(texture_cache *cache);
