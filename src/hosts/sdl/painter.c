#include "hosts/sdl/painter.h"

#include "hosts/sdl/mesh.h"
#include "hosts/sdl/text_cache.h"

#include <stdlib.h>
#include <string.h>

// Shapes are cut this many pixels outside the target, where their fringes do not show. Uncut,
// a long floor would overflow the software renderer's integers.
static const float CLIP_MARGIN = 4;
// The software renderer stretches a whole texture before it clips, so it would run out of memory.
static const float LARGEST_TEXT_IN_TARGETS = 4;

struct painter {
    SDL_Renderer *renderer;
    bounds visible;
    float scale;
    mesh batch;
    text_cache texts;
};

painter *painter_create(SDL_Renderer *renderer, lettering letters) {
    painter *brush = calloc(1, sizeof *brush);
    if (!brush) return NULL;
    brush->renderer = brush->texts.renderer = renderer;
    brush->texts.letters = letters;
    return brush;
}

void painter_destroy(painter *brush) {
    if (!brush) return;
    text_cache_clear(&brush->texts);
    free(brush);
}

static bool clear(SDL_Renderer *renderer, rgba color) {
    rgba premultiplied = color_mix(color, 0, 1 - (float)(color & 0xffU) / 255);
    SDL_SetRenderDrawColor(renderer, (Uint8)(premultiplied >> 24), (Uint8)(premultiplied >> 16),
                           (Uint8)(premultiplied >> 8), (Uint8)color);
    return SDL_RenderClear(renderer) == 0;
}

static bool paint_shape(painter *brush, const draw_command *command) {
    outline edge;
    if (command->shape == DRAW_CAPSULE) {
        outline_capsule(&edge, command->points[0], command->points[1], command->size);
    } else {
        outline_polygon(&edge, command->points, command->point_count);
    }
    for (int i = 0; i < edge.count; i++) edge.corners[i] = v2_scale(edge.corners[i], brush->scale);
    outline_clip(&edge, brush->visible);
    if (edge.count < 3) return true;
    if (!mesh_has_room(&brush->batch, &edge) && !mesh_flush(&brush->batch, brush->renderer)) {
        return false;
    }
    mesh_add(&brush->batch, &edge, command->color);
    return true;
}

static bool paint_text(painter *brush, const draw_command *command, const char *line) {
    vec2 center = v2_scale(command->points[0], brush->scale);
    float size = command->size * brush->scale;
    // No line is wider than an em a byte.
    vec2 reach = v2(size * (float)(strlen(line) + 1) / 2, size);
    bounds most = {v2_sub(center, reach), v2_add(center, reach)};
    bool legible = size >= 1 && size <= brush->visible.high.y * LARGEST_TEXT_IN_TARGETS;
    if (!*line || !legible || !bounds_overlap(most, brush->visible)) return true;
    return mesh_flush(&brush->batch, brush->renderer) &&
           text_cache_draw(&brush->texts, line, center, size, command->color);
}

bool painter_paint(painter *brush, const draw_list *list, float scale) {
    int width = 0;
    int height = 0;
    if (SDL_GetRendererOutputSize(brush->renderer, &width, &height) != 0) return false;
    brush->visible = (bounds){v2(-CLIP_MARGIN, -CLIP_MARGIN),
                              v2((float)width + CLIP_MARGIN, (float)height + CLIP_MARGIN)};
    brush->scale = scale;

    SDL_SetRenderDrawBlendMode(brush->renderer, SDL_BLENDMODE_BLEND);
    bool painted = clear(brush->renderer, list->background);
    for (size_t i = 0; painted && i < list->count; i++) {
        const draw_command *command = &list->commands[i];
        painted = command->shape == DRAW_TEXT
                      ? paint_text(brush, command, list->text + command->text)
                      : paint_shape(brush, command);
    }
    return mesh_flush(&brush->batch, brush->renderer) && painted;
}
