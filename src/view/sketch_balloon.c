// Draws speech balloons.
#include "view/balloons.h"
#include "world/stickman.h"

#include <stdlib.h>
#include <string.h>

static const rgba FILL = 0xffffffffU;
static const rgba INK = 0x1d1f24ffU;
// In ems.
static const float CORNER = 0.8F;
static const float RIM = 0.085F;
static const float TAIL_HALF_WIDTH = 0.42F;
static const float POP_TICKS = 5;

// It swells as it appears, and shrinks as it goes.
static float swelling(const speech *voice, float between) {
    float age = (float)voice->ticks - 1 + between;
    float left = 1 - clamp01(lesser(age, (float)voice->total_ticks + 1 - age) / POP_TICKS);
    return 1 - 0.45F * left * left;
}

static void sketch_balloon(const sketch *page, const balloon *it) {
    draw_list *list = page->list;
    float scale = swelling(&it->speaker->voice, page->between);
    float em = it->font_size * scale;
    vec2 half = v2_scale(it->half, scale);
    bounds box = {v2_sub(it->center, half), v2_add(it->center, half)};
    rgba edge = color_mix(it->speaker->def.color, INK, 0.15F) | 0xffU;
    float rim = greater(RIM * em, 1.1F);

    // The tail starts inside the balloon, where its edge is nearest to the speaker.
    vec2 inner = v2(greater(half.x - 1.3F * em, 0), half.y - CORNER * em);
    vec2 toward = v2_sub(it->head, it->center);
    vec2 root = v2_add(it->center, v2(clamp(0.8F * toward.x, -inner.x, inner.x),
                                      clamp(toward.y, -inner.y, inner.y)));
    vec2 along = v2_direction(v2_sub(it->head, root), v2(0, -1));
    float length = lesser(v2_distance(it->head, root) - it->head_room, v2_length(list->size));
    vec2 across = v2_scale(v2_left(along), 1.5F * TAIL_HALF_WIDTH * em);
    vec2 tail[] = {v2_add(root, across), v2_add_scaled(root, along, scale * greater(length, 0)),
                   v2_sub(root, across)};

    draw_capsule(list, tail[0], tail[1], rim, edge);
    draw_capsule(list, tail[1], tail[2], rim, edge);
    sketch_plate(page, bounds_widened(box, rim), CORNER * em + rim, edge);
    draw_polygon(list, tail, 3, FILL);
    sketch_plate(page, box, CORNER * em, FILL);

    float spacing = BALLOON_LINE_SPACING * em;
    vec2 at = v2(it->center.x, it->center.y + spacing * (float)(it->words.count - 1) / 2);
    for (const char *line = it->words.lines; line && *line; at.y -= spacing) {
        size_t bytes = strcspn(line, "\n");
        draw_text(list, at, em, line, bytes, INK);
        line += bytes + 1;
    }
}

void sketch_balloons(const sketch *page) {
    draw_list *list = page->list;
    if (!list->balloons) list->balloons = calloc(1, sizeof *list->balloons);
    if (!list->balloons) return;
    balloons_arrange(list->balloons, page);
    framing scene = sketch_in_pixels(page);
    // The later ones have given way, so their tails pass behind the earlier ones.
    for (int i = list->balloons->count - 1; i >= 0; i--)
        sketch_balloon(page, &list->balloons->shown[i]);
    list->frame = scene;
}
