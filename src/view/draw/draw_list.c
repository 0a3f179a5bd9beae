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

static bool make_room_for(draw_list *list, size_t more) {
    void *commands = list->commands;
    bool fits = make_room(&commands, &list->capacity, list->count + more, sizeof *list->commands);
    list->commands = commands;
    return fits;
}

// Returns NULL for what is invisible, out of the picture by more than `margin`, or does not fit.
static draw_command *add(draw_list *list, draw_shape shape, const vec2 *points, int count,
                         float size, float margin, rgba color) {
    float scale = list->frame.pixels_per_metre;
    vec2 middle = v2_add_scaled(list->origin, list->size, 0.5F);
    draw_command added = {shape, color, size * scale, count};
    bounds box = {0};
    for (int i = 0; i < count; i++) {
        vec2 offset = v2_scale(v2_sub(points[i], list->frame.center), scale);
        added.points[i] = v2(middle.x + offset.x, middle.y - offset.y);
        bounds around = bounds_around(added.points[i], margin * scale + 2);
        box = i ? bounds_union(box, around) : around;
    }
    if (!(color & 0xffU) || count < 1 || !bounds_overlap(box, list->visible)) return NULL;
    if (!make_room_for(list, 1)) return NULL;
    list->commands[list->count] = added;
    return &list->commands[list->count++];
}

void draw_capsule(draw_list *list, vec2 from, vec2 to, float radius, rgba color) {
    add(list, DRAW_CAPSULE, (vec2[]){from, to}, 2, radius, radius, color);
}

void draw_polygon(draw_list *list, const vec2 *corners, int count, rgba color) {
    add(list, DRAW_POLYGON, corners, count, 0, 0, color);
}

void draw_rounded(draw_list *list, const vec2 *corners, int count, float radius, rgba color) {
    add(list, DRAW_POLYGON, corners, count, radius, radius, color);
}

draw_command *draw_text(draw_list *list, vec2 center, float size, const char *line, size_t length,
                        rgba color) {
    void *text = list->text;
    if (!length || !make_room(&text, &list->text_capacity, list->text_size + length + 1, 1))
        return NULL;
    list->text = text;
    draw_command *added = add(list, DRAW_TEXT, &center, 1, size, size * (float)length, color);
    if (!added) return NULL;
    added->text = list->text_size;
    memcpy(list->text + list->text_size, line, length);
    list->text[list->text_size + length] = '\0';
    list->text_size += length + 1;
    return added;
}

void draw_box(draw_list *list, bounds box, float radius, rgba color) {
    vec2 low = v2_add(box.low, v2(radius, radius));
    vec2 high = v2_sub(box.high, v2(radius, radius));
    vec2 corners[] = {low, v2(high.x, low.y), high, v2(low.x, high.y)};
    if (box.high.y > box.low.y) draw_rounded(list, corners, 4, radius, color);
}

void draw_gradient(draw_list *list, bounds box, rgba above, rgba below) {
    vec2 corners[] = {v2(box.low.x, box.high.y), v2(box.high.x, box.low.y)};
    draw_command *added = add(list, DRAW_GRADIENT, corners, 2, 0, 0, above | below);
    if (!added) return;
    added->color = above;
    added->below = below;
}

static draw_command *add_about(draw_list *list, draw_shape shape, vec2 center, vec2 right, vec2 up,
                               rgba color) {
    // A painter cannot invert the transform of what has no area.
    float area = fabsf(v2_cross(right, up)) * square(list->frame.pixels_per_metre);
    if (!(area > 0.05F)) return NULL;
    vec2 points[] = {center, v2_add(center, right), v2_add(center, up)};
    return add(list, shape, points, 3, 0, v2_length(right) + v2_length(up), color);
}

void draw_glow(draw_list *list, vec2 center, vec2 right, vec2 up, rgba color) {
    add_about(list, DRAW_GLOW, center, right, up, color);
}

draw_command *draw_image(draw_list *list, vec2 center, vec2 right, vec2 up, image_handle image,
                         rgba color) {
    draw_command *added = add_about(list, DRAW_IMAGE, center, right, up, color);
    if (added) added->image = image;
    return added;
}

void draw_border(draw_list *list, size_t first, float width, rgba color) {
    size_t count = list->count - first;
    if (!count || !make_room_for(list, count)) return;
    memcpy(list->commands + list->count, list->commands + first, count * sizeof *list->commands);
    for (draw_command *copy = list->commands + first; copy < list->commands + list->count; copy++) {
        copy->size += width * list->frame.pixels_per_metre;
        copy->color =
            color_fade(color, copy->shape > DRAW_POLYGON ? 0 : color_opacity(copy->color));
    }
    list->count += count;
}

bounds draw_list_view(const draw_list *list) {
    vec2 middle = v2_add_scaled(list->origin, list->size, 0.5F);
    bounds seen = bounds_widened(list->visible, 4);
    float metres = 1 / list->frame.pixels_per_metre;
    vec2 center = list->frame.center;
    return (bounds){
        v2_add_scaled(center, v2(seen.low.x - middle.x, middle.y - seen.high.y), metres),
        v2_add_scaled(center, v2(seen.high.x - middle.x, middle.y - seen.low.y), metres)};
}

void draw_list_free(draw_list *list) {
    free(list->commands);
    free(list->text);
    *list = (draw_list){0};
}
