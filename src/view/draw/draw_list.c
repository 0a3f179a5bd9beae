#include "view/draw/draw_list.h"

#include "base/work.h"

#include <stdlib.h>
#include <string.h>

// What a host spends on painting. A line of text may have to be rasterised first.
enum { WORK_PAINT = 400, WORK_RASTER = 20000, WORK_LETTER = 500 };
// Of a shape that covers the picture, and of such a line.
static const float WORK_COVER = 50000;
static const float WORK_RASTER_COVER = 2000000;
// A round end has corners by the root of its radius in pixels.
static const float WORK_ROUNDING = 600;

bool draw_list_has_room(draw_list *list) {
    if (!list->until || work_done() < list->until) return true;
    list->is_cut = true;
    return false;
}

bool draw_list_can_spare(const draw_list *list, float shapes) {
    return (float)work_done() + WORK_PAINT * shapes + WORK_PILE / 2.0F < (float)list->until;
}

static void spend_on(const draw_list *list, const draw_command *added, bounds box) {
    vec2 whole = bounds_size(list->visible);
    vec2 size = bounds_size(box);
    float area = lesser(size.x, whole.x) * lesser(size.y, whole.y);
    if (added->shape == DRAW_CAPSULE || added->shape == DRAW_TEXT)
        area = lesser(area, 2 * added->size * v2_length(size));
    float cover = area / greater(whole.x * whole.y, 1);
    if (added->shape == DRAW_TEXT) {
        work_spend(WORK_RASTER + (uint64_t)(WORK_RASTER_COVER * cover));
    } else {
        work_spend(added->shape == DRAW_CAPSULE || added->shape == DRAW_POLYGON ? WORK_PAINT
                                                                                : 5 * WORK_PAINT);
        work_spend((uint64_t)(WORK_COVER * cover +
                              WORK_ROUNDING * safe_sqrt(lesser(added->size, 200) - 1)));
    }
}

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
    work_spend(WORK_SHAPE);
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
    if (!draw_list_has_room(list) || !make_room_for(list, 1)) return NULL;
    spend_on(list, &added, box);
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
    work_spend(WORK_LETTER * length);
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
    work_spend(WORK_PAINT * count);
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
