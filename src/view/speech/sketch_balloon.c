#include "view/speech/sketch_balloon.h"

#include "world/things/stickman.h"

#include <stdlib.h>
#include <string.h>

static const rgba FILL = 0xffffffffU;
static const rgba INK = 0x1d1f24ffU;
// In ems.
static const float CORNER = 0.8F;
static const float RIM = 0.085F;
static const float TAIL_HALF_WIDTH = 0.36F;
static const float POP_TICKS = 5;

// It swells as it appears, and shrinks as it goes.
static float swelling(const speech *voice, float between) {
    float age = (float)voice->ticks - 1 + between;
    float left = 1 - clamp01(lesser(age, (float)voice->total_ticks + 1 - age) / POP_TICKS);
    return 1 - 0.45F * left * left;
}

// A balloon as it is drawn now.
typedef struct bubble {
    bounds box;
    vec2 tail[3]; // the tip is the middle one
    float em, rim;
    rgba edge;
} bubble;

static bubble shape_of(const sketch *page, const balloon *it) {
    float scale = swelling(&it->speaker->voice, page->between);
    float em = it->font_size * scale;
    vec2 half = v2_scale(it->half, scale);
    // The tail starts inside the balloon, where its edge is nearest to the speaker.
    vec2 inner = v2(greater(half.x - 1.3F * em, 0), half.y - CORNER * em);
    vec2 toward = v2_sub(it->head, it->center);
    vec2 root = v2_add(it->center, v2(clamp(0.8F * toward.x, -inner.x, inner.x),
                                      clamp(toward.y, -inner.y, inner.y)));
    vec2 along = v2_direction(v2_sub(it->head, root), v2(0, -1));
    float length =
        clamp(v2_distance(it->head, root) - it->head_room, 0, v2_length(page->list->size));
    // A long tail tapers less before it leaves the balloon, so it starts narrower.
    float half_width = TAIL_HALF_WIDTH * em * (1 + em / greater(length, 1.5F * em));
    vec2 across = v2_scale(v2_left(along), half_width);
    return (bubble){
        {v2_sub(it->center, half), v2_add(it->center, half)},
        {v2_add(root, across), v2_add_scaled(root, along, scale * length), v2_sub(root, across)},
        em,
        greater(RIM * em, 1.1F),
        color_mix(it->speaker->def.color, INK, 0.15F) | 0xffU};
}

static void sketch_tail(const sketch *page, const balloon *it) {
    bubble shape = shape_of(page, it);
    draw_capsule(page->list, shape.tail[0], shape.tail[1], shape.rim, shape.edge);
    draw_capsule(page->list, shape.tail[1], shape.tail[2], shape.rim, shape.edge);
    draw_polygon(page->list, shape.tail, 3, FILL);
}

static void sketch_body(const sketch *page, const balloon *it) {
    bubble shape = shape_of(page, it);
    const vec2 *tail = shape.tail;
    float em = shape.em;
    sketch_plate(page, bounds_widened(shape.box, shape.rim), CORNER * em + shape.rim, shape.edge);
    // The start of the tail again, to open the rim.
    float part = clamp01(2.2F * em / v2_distance(tail[0], tail[1]));
    vec2 opening[] = {tail[0], v2_lerp(tail[0], tail[1], part), v2_lerp(tail[2], tail[1], part),
                      tail[2]};
    draw_polygon(page->list, part < 1 ? opening : tail, part < 1 ? 4 : 3, FILL);
    sketch_plate(page, shape.box, CORNER * em, FILL);

    float spacing = BALLOON_LINE_SPACING * em;
    vec2 at = v2(it->center.x, it->center.y + spacing * (float)(it->words.count - 1) / 2);
    for (const char *line = it->words.lines; line && *line;) {
        size_t bytes = strcspn(line, "\n");
        draw_text(page->list, at, em, line, bytes, INK);
        line += bytes + 1;
        at.y -= spacing;
    }
}

void sketch_balloons(const sketch *page, balloons **kept) {
    if (!*kept) *kept = calloc(1, sizeof **kept);
    balloons *all = *kept;
    if (!all) return;
    balloons_arrange(all, page);
    framing scene = sketch_in_pixels(page);
    for (int i = 0; i < all->count; i++) sketch_tail(page, &all->shown[i]);
    // The later ones have given way, so they go behind.
    for (int i = all->count - 1; i >= 0; i--) sketch_body(page, &all->shown[i]);
    page->list->frame = scene;
}
