#include "view/draw/sketch.h"

#include <string.h>

// What is anchored sees a picture whose shorter side is this many metres, with this margin.
static const float PICTURE_METRES = 6;
static const float PICTURE_MARGIN = 0.28F;

vec2 sketch_pixel(const sketch *page, vec2 point) {
    const draw_list *picture = page->list;
    return v2_add_scaled(v2_scale(picture->size, 0.5F), v2_sub(point, picture->frame.center),
                         picture->frame.pixels_per_metre);
}

framing sketch_in_pixels(const sketch *page) {
    framing scene = page->list->frame;
    page->list->frame = (framing){v2_scale(page->list->size, 0.5F), 1};
    return scene;
}

void sketch_hull(const sketch *page, const hull *outline, rgba color) {
    if (outline->count > 2) {
        draw_rounded(page->list, outline->points, outline->count, outline->radius, color);
    } else {
        draw_capsule(page->list, outline->points[0], outline->points[outline->count - 1],
                     outline->radius, color);
    }
}

float sketch_hairline(const sketch *page) {
    return 1 / page->list->frame.pixels_per_metre;
}

float sketch_age(const sketch *page, uint32_t tick) {
    return ticks_since(tick, page->world->tick, page->between) * TICK;
}

float sketch_chance(uint32_t seed, int first, int second) {
    random_source source = {(uint64_t)seed << 40 ^ (uint64_t)(uint32_t)first << 16 ^
                            (uint32_t)second};
    return random_between(&source, 0, 1);
}

const void *sketch_definition(const sketch *page, const thing *item, any_thing_def *scratch) {
    if (!item->before || item->animated_at != page->world->tick) return item->def;
    const record *type = item->def->head.record;
    memcpy(scratch, item->def, type->size);
    for (const field *member = type->fields; member < type->fields + type->field_count; member++) {
        if (field_can_blend(member) && definition_has(item->before, member->offset))
            definition_blend_field(scratch, item->before, member, 1 - page->between);
    }
    return scratch;
}

framing sketch_at_anchor(const sketch *page, const pinnable_def *pin, bounds box) {
    draw_list *picture = page->list;
    framing scene = picture->frame;
    float scale = lesser(picture->size.x, picture->size.y) / PICTURE_METRES;
    vec2 room = v2_sub(v2_scale(picture->size, 1 / scale),
                       bounds_size(bounds_widened(box, PICTURE_MARGIN)));
    int row = pin->anchor / 3;
    vec2 place = v2((float)(pin->anchor % 3 - 1) * room.x / 2, (float)(1 - row) * room.y / 2);
    picture->frame = (framing){v2_sub(bounds_center(box), v2_add(place, pin->offset)), scale};
    return scene;
}
