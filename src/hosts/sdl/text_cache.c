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

// Every renderer takes BGRA as it is, and the web build has no converter for other orders.
static void swap_red_and_blue(const lettering_job *job) {
    size_t count = (size_t)job->width * (size_t)job->height;
    for (uint8_t *pixel = job->pixels; count > 0; count--, pixel += 4) {
        uint8_t red = pixel[0];
        pixel[0] = pixel[2];
        pixel[2] = red;
    }
}

static SDL_Texture *upload(SDL_Renderer *renderer, const lettering_job *job) {
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_BGRA32,
                                             SDL_TEXTUREACCESS_STATIC, job->width, job->height);
    if (!texture) return NULL;
    swap_red_and_blue(job);
    if (SDL_UpdateTexture(texture, NULL, job->pixels, job->width * 4) != 0) {
        SDL_DestroyTexture(texture);
        return NULL;
    }
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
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

    job.pixels = calloc(bytes_of(&made), 1);
    made.line = strdup(line);
    if (job.pixels && made.line) {
        letters->draw(letters->context, &job);
        tint_clear_pixels(&job);
        made.texture = upload(cache->renderer, &job);
    } else {
        SDL_OutOfMemory();
    }
    free(job.pixels);
    if (!made.texture) {
        free(made.line);
        return NULL;
    }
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
    SDL_SetTextureAlphaMod(entry->texture, (Uint8)color);
    return SDL_RenderCopyF(cache->renderer, entry->texture, NULL, &place) == 0;
}

void text_cache_clear(text_cache *cache) {
    for (int i = 0; i < TEXT_CACHE_LINES; i++) evict(cache, &cache->lines[i]);
}
