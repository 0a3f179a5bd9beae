#include "hosts/sdl/painter.h"

#include "hosts/sdl/mesh.h"
#include "hosts/sdl/texture_cache.h"

#include <stdlib.h>

// Shapes are cut this many pixels outside the target, where their fringes do not show. Uncut,
// a long floor would overflow the software renderer's integers.
static const float CLIP_MARGIN = 4;
static const float LARGEST_TEXT_IN_TARGETS = 4;

// SDL keeps every triangle until it is flushed: 700 KB a batch.
enum { MOST_QUEUED_BATCHES = 16 };

_Static_assert((int)MESH_GLOW_CORNERS >= OUTLINE_MAX_CORNERS, "a glow takes the most room");

struct painter {
    SDL_Renderer *renderer;
    bounds visible;
    float scale;
    mesh batch;
    unsigned full_batches; // in this picture
    texture_cache textures;
};

painter *painter_create(SDL_Renderer *renderer, rasteriser host) {
    painter *brush = calloc(1, sizeof *brush);
    if (!brush) return NULL;
    brush->renderer = brush->textures.renderer = renderer;
    brush->textures.host = host;
    return brush;
}

void painter_destroy(painter *brush) {
    if (!brush) return;
    texture_cache_clear(&brush->textures);
    free(brush);
}

static bool clear(SDL_Renderer *renderer, rgba color) {
    rgba premultiplied = color_mix(color, 0, 1 - (float)(color & 0xffU) / 255);
    SDL_SetRenderDrawColor(renderer, (Uint8)(premultiplied >> 24), (Uint8)(premultiplied >> 16),
                           (Uint8)(premultiplied >> 8), (Uint8)color);
    return SDL_RenderClear(renderer) == 0;
}

static bool flush(painter *brush) {
    return mesh_flush(&brush->batch, brush->renderer, NULL);
}

static bool make_room(painter *brush, int corners) {
    if (mesh_has_room(&brush->batch, corners)) return true;
    bool drawn = flush(brush);
    return ++brush->full_batches % MOST_QUEUED_BATCHES
               ? drawn
               : SDL_RenderFlush(brush->renderer) == 0 && drawn;
}

// The batch is empty, since making the texture may have destroyed others.
static bool paint_texture(painter *brush, const cached_texture *entry, vec2 center, vec2 right,
                          vec2 up, rgba color) {
    vec2 top = v2_add(center, up);
    vec2 bottom = v2_sub(center, up);
    vec2 corners[] = {v2_sub(top, right), v2_add(top, right), v2_add(bottom, right),
                      v2_sub(bottom, right)};
    color =
        brush->textures.host.premultiplies ? (color & 0xffU) * 0x01010101U : color | 0xffffff00U;
    mesh_add_quad(&brush->batch, corners, color, color);
    return mesh_flush(&brush->batch, brush->renderer, entry->texture);
}

static bool paint_text(painter *brush, const draw_command *command, const char *line) {
    float size = command->size * brush->scale;
    if (size < 1 || size > brush->visible.high.y * LARGEST_TEXT_IN_TARGETS) return true;
    if (!flush(brush)) return false;
    const cached_texture *entry =
        texture_of_line(&brush->textures, line, size, command->bold, command->color);
    if (!entry) return false;
    vec2 along = v2_scale(v2_heading(command->angle), size / entry->size / 2);
    return paint_texture(brush, entry, v2_scale(command->points[0], brush->scale),
                         v2_scale(along, (float)entry->width),
                         v2_scale(v2_left(along), (float)-entry->height), command->color);
}

static bool paint_command(painter *brush, const draw_list *list, const draw_command *command) {
    if (!(command->color & 0xffU) && command->shape != DRAW_GRADIENT) return true;
    if (command->shape == DRAW_TEXT) return paint_text(brush, command, list->text + command->text);
    if (!make_room(brush, MESH_GLOW_CORNERS)) return false;
    vec2 first = v2_scale(command->points[0], brush->scale);
    vec2 second = v2_scale(command->points[1], brush->scale);
    vec2 right = v2_sub(second, first);
    vec2 up = v2_sub(v2_scale(command->points[2], brush->scale), first);
    if (command->shape == DRAW_GRADIENT) {
        vec2 corners[] = {first, v2(second.x, first.y), second, v2(first.x, second.y)};
        mesh_add_quad(&brush->batch, corners, command->color, command->below);
    } else if (command->shape == DRAW_GLOW) {
        mesh_add_glow(&brush->batch, first, right, up, command->color);
    } else if (command->shape == DRAW_IMAGE) {
        if (!flush(brush)) return false;
        const cached_texture *entry =
            texture_of_image(&brush->textures, command->image, command->round,
                             v2(2 * v2_length(right), 2 * v2_length(up)));
        return entry && paint_texture(brush, entry, first, right, up, command->color);
    } else {
        outline edge;
        outline_of(&edge, command, brush->scale, brush->visible);
        if (edge.count > 2) mesh_add(&brush->batch, &edge, command->color);
    }
    return true;
}

static void crop(painter *brush, const draw_list *list) {
    vec2 low = v2_add_scaled(v2(0.5F, 0.5F), list->visible.low, brush->scale);
    vec2 high = v2_add_scaled(v2(0.5F, 0.5F), list->visible.high, brush->scale);
    SDL_Rect box = {(int)low.x, (int)low.y, (int)high.x - (int)low.x, (int)high.y - (int)low.y};
    SDL_RenderSetClipRect(brush->renderer, list->is_cropped ? &box : NULL);
}

bool painter_paint(painter *brush, const draw_list *list, float scale) {
    int width = 0;
    int height = 0;
    if (SDL_GetRendererOutputSize(brush->renderer, &width, &height) != 0) return false;
    brush->visible =
        bounds_widened((bounds){v2(0, 0), v2((float)width, (float)height)}, CLIP_MARGIN);
    brush->scale = scale;
    brush->full_batches = 0;

    SDL_SetRenderDrawBlendMode(brush->renderer, SDL_BLENDMODE_BLEND);
    bool painted = clear(brush->renderer, list->background);
    crop(brush, list);
    for (size_t i = 0; painted && i < list->count; i++)
        painted = paint_command(brush, list, &list->commands[i]);
    return flush(brush) && painted;
}
