#include "hosts/wasm/canvas2d.h"

#include "hosts/wasm/imports.h"
#include "view/draw/outline.h"

// Enough that the edge of a clipped outline never shows.
static const float CLIP_MARGIN = 8;

static void play_command(const draw_list *list, const draw_command *command, float scale) {
    const vec2 *points = command->points;
    outline edge;
    switch (command->shape) {
    case DRAW_CAPSULE:
        page_capsule(command->color, points[0].x, points[0].y, points[1].x, points[1].y,
                     command->size);
        break;
    case DRAW_POLYGON:
        outline_of(
            &edge, command, scale,
            bounds_widened((bounds){v2(0, 0), v2_scale(list->visible.high, scale)}, CLIP_MARGIN));
        page_polygon(color_fade(command->color, edge.opacity), edge.corners, edge.count);
        break;
    case DRAW_TEXT:
        page_text(command->color, list->text + command->text, command->size, command->bold,
                  points[0].x, points[0].y, command->angle);
        break;
    case DRAW_GRADIENT:
        page_gradient(command->color, command->below, points);
        break;
    case DRAW_GLOW:
    case DRAW_IMAGE:
        page_patch(command->color, command->image, command->round, points);
        break;
    }
}

void canvas2d_play(const draw_list *list, float scale) {
    page_clear(list->background, list->is_cropped ? &list->visible : NULL);
    for (size_t i = 0; i < list->count; i++) play_command(list, &list->commands[i], scale);
}
