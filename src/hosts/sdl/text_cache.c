#include "hosts/sdl/text_cache.h"

#include <stdlib.h>
#include <string.h>

// Larger text is stretched. Every WebGL device takes a texture this wide.
enum { LARGEST_SIZE = 256, WIDEST_TEXTURE = 4096 };
// Room round a line for accents, descenders and overhangs, in ems.
static const float LINE_HEIGHT = 1.6F;
static const float SIDE_MARGIN = 0.25F;

// Sizes go up in steps of about an eighth, so that a zoom does not rasterise on every frame.
static int size_step(float size) {
    int step = 4;
    while ((float)step < size && step < LARGEST_SIZE) step += step < 16 ? 1 : step / 8;
    return step;
}

static size_t bytes_of(const cached_line *entry) {
    return (size_t)entry->width * (size_t)entry->height * 4;
}

static void evict(text_cache *cache, cached_line *entry) {
    if (!entry->line) return;
    cache->bytes -= bytes_of(entry);
    SDL_DestroyTexture(entry->texture);
    free(entry->line);
    *entry = (cached_line){0};
}

static cached_line *make_room(text_cache *cache, size_t bytes) {
    for (;;) {
        cached_line *vacant = NULL;
        cached_line *oldest = NULL;
        for (int i = TEXT_CACHE_LINES - 1; i >= 0; i--) {
            cached_line *entry = &cache->lines[i];
            if (!entry->line) vacant = entry;
            if (entry->line && (!oldest || entry->last_use < oldest->last_use)) oldest = entry;
        }
        if (!oldest || (vacant && cache->bytes + bytes <= TEXT_CACHE_BYTES)) return vacant;
        evict(cache, oldest);
    }
}

// Filtering mixes in the colour of clear pixels, and black ones would leave a dark rim.
static void tint_clear_pixels(const lettering_job *job) {
    size_t count = (size_t)job->width * (size_t)job->height;
    for (uint8_t *pixel = job->pixels; count > 0; count--, pixel += 4) {
        if (pixel[3] != 0) continue;
        for (int i = 0; i < 3; i++) pixel[i] = (uint8_t)(job->color >> (24 - 8 * i));
    }
}

// Every renderer takes BGRA as it is.
static void swap_red_and_blue(const lettering_job *job) {
    size_t count = (size_t)job->width * (size_t)job->height;
    for (uint8_t *pixel = job->pixels; count > 0; count--, pixel += 4) {
        uint8_t red = pixel[0];
        pixel[0] = pixel[2];
        pixel[2] = red;
    }
}

static SDL_Texture *texture_from_pixels(const text_cache *cache, lettering_job job) {
    job.pixels = calloc((size_t)job.width * (size_t)job.height, 4);
    if (!job.pixels) {
        SDL_OutOfMemory();
        return NULL;
    }
    cache->letters.draw(cache->letters.context, &job);
    tint_clear_pixels(&job);
    swap_red_and_blue(&job);
    SDL_Texture *texture = SDL_CreateTexture(cache->renderer, SDL_PIXELFORMAT_BGRA32,
                                             SDL_TEXTUREACCESS_STATIC, job.width, job.height);
    if (texture && SDL_UpdateTexture(texture, NULL, job.pixels, job.width * 4) != 0) {
        SDL_DestroyTexture(texture);
        texture = NULL;
    }
    free(job.pixels);
    if (texture) SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    return texture;
}

// A page never sees these pixels, since a browser may give it noise in their place.
static SDL_Texture *texture_from_host(const text_cache *cache, lettering_job job) {
    SDL_Texture *texture = SDL_CreateTexture(cache->renderer, SDL_PIXELFORMAT_RGBA32,
                                             SDL_TEXTUREACCESS_STATIC, job.width, job.height);
    if (!texture) return NULL;
    SDL_GL_BindTexture(texture, NULL, NULL);
    cache->letters.upload(cache->letters.context, &job);
    SDL_GL_UnbindTexture(texture);
    SDL_BlendMode premultiplied = SDL_ComposeCustomBlendMode(
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
    SDL_SetTextureBlendMode(texture, premultiplied);
    return texture;
}

static cached_line *rasterise(text_cache *cache, const char *line, int size, rgba color) {
    const lettering *letters = &cache->letters;
    float advance = letters->measure(letters->context, line, (float)size);
    if (advance < 0) return NULL;
    float full_width = advance + 2 * SIDE_MARGIN * (float)size;
    float shrink = lesser(1, WIDEST_TEXTURE / full_width);

    lettering_job job = {.line = line, .size = (float)size * shrink, .color = color};
    job.width = (int)lesser(ceilf(full_width), WIDEST_TEXTURE);
    job.height = (int)ceilf(job.size * LINE_HEIGHT);
    job.x = ((float)job.width - advance * shrink) / 2;
    job.y = (float)job.height / 2 + LETTERING_BASELINE * job.size;
    cached_line made = {NULL, size, color, job.size, job.width, job.height};

    made.line = strdup(line);
    if (made.line) {
        made.texture = (letters->upload ? texture_from_host : texture_from_pixels)(cache, job);
    } else {
        SDL_OutOfMemory();
    }
    if (!made.texture) {
        free(made.line);
        return NULL;
    }
    SDL_SetTextureScaleMode(made.texture, SDL_ScaleModeLinear);
    cached_line *slot = make_room(cache, bytes_of(&made));
    *slot = made;
    cache->bytes += bytes_of(slot);
    return slot;
}

static cached_line *find(text_cache *cache, const char *line, int size, rgba color) {
    for (int i = 0; i < TEXT_CACHE_LINES; i++) {
        cached_line *entry = &cache->lines[i];
        if (entry->size_asked != size || entry->color != color) continue;
        if (strcmp(entry->line, line) == 0) return entry;
    }
    return NULL;
}

bool text_cache_draw(text_cache *cache, const char *line, vec2 center, float size, rgba color) {
    int step = size_step(size);
    rgba opaque = color | 0xffU;
    cached_line *entry = find(cache, line, step, opaque);
    if (!entry) entry = rasterise(cache, line, step, opaque);
    if (!entry) return false;
    entry->last_use = ++cache->uses;

    float width = (float)entry->width * size / entry->size;
    float height = (float)entry->height * size / entry->size;
    SDL_FRect place = {center.x - width / 2, center.y - height / 2, width, height};
    Uint8 alpha = (Uint8)color;
    SDL_SetTextureAlphaMod(entry->texture, alpha);
    if (cache->letters.upload) SDL_SetTextureColorMod(entry->texture, alpha, alpha, alpha);
    return SDL_RenderCopyF(cache->renderer, entry->texture, NULL, &place) == 0;
}

void text_cache_clear(text_cache *cache) {
    for (int i = 0; i < TEXT_CACHE_LINES; i++) evict(cache, &cache->lines[i]);
}
