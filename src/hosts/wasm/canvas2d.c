#include "hosts/wasm/canvas2d.h"

#include "hosts/sdl/lettering.h"
#include "hosts/wasm/imports.h"

static void play_command(const draw_list *list, const draw_command *command) {
    const vec2 *points = command->points;
    switch (command->shape) {
    case DRAW_CAPSULE:
        page_capsule(command->color, points[0].x, points[0].y, points[1].x, points[1].y,
                     command->size);
        break;
    case DRAW_POLYGON:
        page_polygon(command->color, points, command->point_count);
        break;
    case DRAW_TEXT:
        page_text(command->color, list->text + command->text, command->size, points[0].x,
                  points[0].y + LETTERING_BASELINE * command->size);
        break;
    }
}

void canvas2d_play(const draw_list *list) {
    page_clear(list->background);
    for (size_t i = 0; i < list->count; i++) play_command(list, &list->commands[i]);
}
