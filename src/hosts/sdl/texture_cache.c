#include "hosts/sdl/texture_cache.h"

#include <stdlib.h>
#include <string.h>

// Larger text and images are stretched. Every WebGL device takes a texture this wide.
enum { LARGEST_SIZE = 256, LARGEST_IMAGE = 2048, WIDEST_TEXTURE = 4096 };
// Room round a line for accents, descenders and overhangs, in ems.
static const float LINE_HEIGHT = 1.6F;
static const float SIDE_MARGIN = 0.25F;

// Sizes go up in steps of about an eighth, so that a zoom does not rasterise on every frame.
static int size_step(float size, int largest) {
    int step = 4;
    while ((float)step < size && step < largest) step += step < 16 ? 1 : step / 8;
    return step;
}

static size_t bytes_of(const cached_texture *entry) {
    return (size_t)entry->width * (size_t)entry->height * 4;
}

static void evict(texture_cache *cache, cached_texture *entry) {
    if (!entry->line) return;
    cache->bytes -= bytes_of(entry);
    SDL_DestroyTexture(entry->texture);
    free(entry->line);
    *entry = (cached_texture){0};
}

static cached_texture *make_room(texture_cache *cache, size_t bytes) {
    for (;;) {
        cached_texture *vacant = NULL;
        cached_texture *oldest = NULL;
        for (int i = TEXTURE_CACHE_ENTRIES - 1; i >= 0; i--) {
            cached_texture *entry = &cache->entries[i];
            if (!entry->line) vacant = entry;
            if (entry->line && (!oldest || entry->last_use < oldest->last_use)) oldest = entry;
        }
        if (!oldest || (vacant && cache->bytes + bytes <= TEXTURE_CACHE_BYTES)) return vacant;
        evict(cache, oldest);
    }
}

static cached_texture *rasterise(texture_cache *cache, texture_key key, raster_job job) {
    cached_texture made = {strdup(job.line), key, job.size, job.width, job.height};
    if (made.line) {
        made.texture = cache->host.make_texture(cache->host.context, cache->renderer, &job);
    } else {
        SDL_OutOfMemory();
    }
    if (!made.texture) {
        free(made.line);
        return NULL;
    }
    SDL_SetTextureScaleMode(made.texture, SDL_ScaleModeLinear);
    made.last_use = ++cache->uses;
    cached_texture *slot = make_room(cache, bytes_of(&made));
    *slot = made;
    cache->bytes += bytes_of(slot);
    return slot;
}

static cached_texture *find(texture_cache *cache, texture_key key, const char *line) {
    for (int i = 0; i < TEXTURE_CACHE_ENTRIES; i++) {
        cached_texture *entry = &cache->entries[i];
        if (memcmp(&entry->key, &key, sizeof key) != 0 || strcmp(entry->line, line) != 0) continue;
        entry->last_use = ++cache->uses;
        return entry;
    }
    return NULL;
}

const cached_texture *texture_of_line(texture_cache *cache, const char *line, float size, bool bold,
                                      rgba color) {
    texture_key key = {size_step(size, LARGEST_SIZE), color | 0xffU, bold};
    const cached_texture *found = find(cache, key, line);
    if (found) return found;
    size = (float)key.size;
    float advance = cache->host.measure(cache->host.context, line, size, bold);
    float full_width = advance + 2 * SIDE_MARGIN * size;
    float shrink = lesser(1, WIDEST_TEXTURE / full_width);

    raster_job job = {.line = line, .size = size * shrink, .bold = bold, .color = key.color};
    job.width = (int)lesser(ceilf(full_width), WIDEST_TEXTURE);
    job.height = (int)ceilf(job.size * LINE_HEIGHT);
    job.x = ((float)job.width - advance * shrink) / 2;
    job.y = (float)job.height / 2 + TEXT_BASELINE * job.size;
    return rasterise(cache, key, job);
}

const cached_texture *texture_of_image(texture_cache *cache, image_handle image, bool round,
                                       vec2 size) {
    int width = size_step(size.x, LARGEST_IMAGE);
    int height = size_step(size.y, LARGEST_IMAGE);
    texture_key key = {width * WIDEST_TEXTURE + height, .variant = round, .image = image};
    const cached_texture *found = find(cache, key, "");
    if (found) return found;
    return rasterise(cache, key, (raster_job){image, round, "", .width = width, .height = height});
}

void texture_cache_clear(texture_cache *cache) {
    for (int i = 0; i < TEXTURE_CACHE_ENTRIES; i++) evict(cache, &cache->entries[i]);
}
