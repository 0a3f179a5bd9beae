#include "view/draw/draw_list.h"

#include <stdlib.h>
#include <string.h>

static bool make_room(void **memory, size_t *capacity, size_t needed, size_t item_size) {
    if (needed <= *capacity) return true;
    void *grown = realloc(*memory, 2 * needed * item_size);
    if (!grown) return false;
    *memory = grown;
    *capacity = 2 * needed;
    return true;
}

// Returns NULL for what is invisible, out of the picture by more than `margin`, or does not fit.
static draw_command *add(draw_list *list, draw_shape shape, const vec2 *points, int count,
                         float size, float margin, rgba color) {
    float scale = list->frame.pixels_per_metre;
    draw_command added = {shape, color, size * scale, count};
    bounds box;
    for (int i = 0; i < count; i++) {
        vec2 offset = v2_scale(v2_sub(points[i], list->frame.center), scale);
        added.points[i] = v2(list->size.x / 2 + offset.x, list->size.y / 2 - offset.y);
        bounds around = bounds_around(added.points[i], margin * scale + 2);
        box = i ? bounds_union(box, around) : around;
    }
    if (!(color & 0xffU) || count < 1 || !bounds_overlap(box, (bounds){v2(0, 0), list->size}))
        return NULL;
    void *commands = list->commands;
    if (!make_room(&commands, &list->capacity, list->count + 1, sizeof added)) return NULL;
    list->commands = commands;
    list->commands[list->count] = added;
    return &list->commands[list->count++];
}

void draw_capsule(draw_list *list, vec2 from, vec2 to, float radius, rgba color) {
    add(list, DRAW_CAPSULE, (vec2[]){from, to}, 2, radius, radius, color);
}

void draw_polygon(draw_list *list, const vec2 *corners, int count, rgba color) {
    add(list, DRAW_POLYGON, corners, count, 0, 0, color);
}

void draw_text(draw_list *list, vec2 center, float size, const char *line, size_t length,
               rgba color) {
    void *text = list->text;
    if (!length || !make_room(&text, &list->text_capacity, list->text_size + length + 1, 1)) return;
    list->text = text;
    draw_command *added = add(list, DRAW_TEXT, &center, 1, size, size * (float)length, color);
    if (!added) return;
    added->text = list->text_size;
    memcpy(list->text + list->text_size, line, length);
    list->text[list->text_size + length] = '\0';
    list->text_size += length + 1;
}

void draw_list_free(draw_list *list) {
    free(list->commands);
    free(list->text);
    *list = (draw_list){0};
}
