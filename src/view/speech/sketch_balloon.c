#include "view/speech/sketch_balloon.h"

#include "world/things/stickman.h"

#include <stdlib.h>
#include <string.h>

static const rgba FILL = 0xffffffffU;
static const rgba INK = 0x1d1f24ffU;
static const rgba FAINT_INK = 0x5a606cffU;
// In ems.
static const float DASH = 0.33F;
static const float CORNER = 0.8F;
static const float RIM = 0.085F;
static const float TAIL_HALF_WIDTH = 0.36F;
static const float POP_TICKS = 5;
enum { MOST_EDGE_POINTS = 240 };

// It swells as it appears, and shrinks as it goes.
static float swelling(const speech *voice, float between) {
    float age = (float)voice->ticks - 1 + between;
    float left = 1 - clamp01(lesser(age, (float)voice->total_ticks + 1 - age) / POP_TICKS);
    return 1 - 0.45F * left * left;
}

// A balloon as it is drawn now.
typedef struct bubble {
    speech_style style;
    bounds box;   // within the fringe
    vec2 tail[3]; // the tip is the middle one
    float em, fringe, rim;
    rgba edge;
} bubble;

static bubble shape_of(const sketch *page, const balloon *it) {
    float scale = swelling(&it->speaker->voice, page->between);
    float em = it->font_size * scale;
    speech_style style = it->speaker->voice.style;
    float fringe = LETTERINGS[style].fringe * em;
    vec2 half = v2_sub(v2_scale(it->half, scale), v2(fringe, fringe));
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
        style,
        {v2_sub(it->center, half), v2_add(it->center, half)},
        {v2_add(root, across), v2_add_scaled(root, along, scale * length), v2_sub(root, across)},
        em,
        fringe,
        greater(RIM * em, 1.1F),
        color_mix(it->speaker->def.color, INK, 0.15F) | 0xffU};
}

// A rim of dashes, along a line through those points.
static void sketch_dashes(const sketch *page, const bubble *shape, const vec2 *points, int count) {
    for (int i = 0; i + 1 < count; i += 2)
        draw_capsule(page->list, points[i], points[i + 1], 0.7F * shape->rim, shape->edge);
}

static void sketch_puff(const sketch *page, const bubble *shape, vec2 center, float radius) {
    draw_capsule(page->list, center, center, radius + shape->rim, shape->edge);
    draw_capsule(page->list, center, center, radius, FILL);
}

static void sketch_trail_of_puffs(const sketch *page, const bubble *shape) {
    vec2 root = v2_lerp(shape->tail[0], shape->tail[2], 0.5F);
    float length = v2_distance(root, shape->tail[1]);
    float in_the_open = greater(length - (CORNER + 0.5F) * shape->em, 0.1F * length);
    int count = (int)clamp(in_the_open / (0.65F * shape->em) + 1, 2, 6);
    for (int i = 0; i < count; i++) {
        float t = (float)i / (float)(count - 1);
        vec2 at =
            v2_lerp(shape->tail[1], root, (0.1F + 0.7F * t) * in_the_open / greater(length, 1));
        sketch_puff(page, shape, v2(at.x + 0.3F * t * shape->em, at.y),
                    lerp(0.12F, 0.27F, t) * shape->em);
    }
}

static void sketch_tail(const sketch *page, const balloon *it) {
    bubble shape = shape_of(page, it);
    const vec2 *tail = shape.tail;
    if (shape.style == SPEECH_THOUGHT) {
        sketch_trail_of_puffs(page, &shape);
        return;
    }
    if (shape.style != SPEECH_WHISPER) {
        draw_capsule(page->list, tail[0], tail[1], shape.rim, shape.edge);
        draw_capsule(page->list, tail[1], tail[2], shape.rim, shape.edge);
    }
    draw_polygon(page->list, tail, 3, FILL);
    if (shape.style != SPEECH_WHISPER) return;
    int steps =
        (int)clamp(v2_distance(tail[0], tail[1]) / (DASH * shape.em), 2, MOST_EDGE_POINTS - 1);
    for (int end = 0; end <= 2; end += 2) {
        vec2 points[MOST_EDGE_POINTS];
        for (int i = 0; i <= steps; i++)
            points[i] = v2_lerp(tail[1], tail[end], (float)i / (float)steps);
        sketch_dashes(page, &shape, points, steps + 1);
    }
}

// An even number of places round the box, whose corners are rounded. Each heads outward.
static int places_round(bounds box, float radius, float spacing, placement *places) {
    vec2 straight = v2_sub(bounds_size(box), v2(2 * radius, 2 * radius));
    float turn = PI / 2 * radius;
    float whole = 2 * (straight.x + straight.y) + 4 * turn;
    int count = 2 * (int)clamp(whole / spacing / 2 + 0.5F, 4, MOST_EDGE_POINTS / 2.0F);
    for (int i = 0; i < count; i++) {
        float along = whole * (float)i / (float)count;
        vec2 at = v2(box.high.x - radius, box.low.y + radius);
        float angle = 0;
        for (int edge = 0; edge < 4 && along > 0; edge++) {
            float length = edge % 2 ? straight.x : straight.y;
            at = v2_add_scaled(at, v2_left(v2_heading(angle)), lesser(along, length));
            angle += PI / 2 * clamp01((along - length) / turn);
            along -= length + turn;
        }
        places[i] = (placement){v2_add_scaled(at, v2_heading(angle), radius), angle};
    }
    return count;
}

// `round` widens it.
static void sketch_burst(const sketch *page, const bubble *shape, float round, rgba color) {
    placement places[MOST_EDGE_POINTS];
    int count = places_round(shape->box, CORNER * shape->em, 0.62F * shape->em, places);
    vec2 center = bounds_center(shape->box);
    for (int i = 0; i < count; i += 2) {
        placement foot = places[i + 1];
        vec2 outward = v2_add_scaled(v2_heading(foot.angle),
                                     v2_direction(v2_sub(foot.position, center), v2(0, 1)), 0.6F);
        float length = lerp(0.55F, 1, sketch_chance(0, i, 0)) * shape->fringe;
        vec2 spike[] = {places[i].position,
                        v2_add_scaled(foot.position, v2_direction(outward, v2(0, 1)), length),
                        places[(i + 2) % count].position};
        draw_rounded(page->list, spike, 3, round, color);
    }
    draw_box(page->list, bounds_widened(shape->box, round), CORNER * shape->em, color);
}

static void sketch_cloud(const sketch *page, const bubble *shape, float round, rgba color) {
    placement places[MOST_EDGE_POINTS];
    float radius = 0.72F * shape->em;
    bounds core = bounds_widened(shape->box, shape->fringe - radius);
    int count = places_round(core, 0.55F * shape->em, 1.05F * shape->em, places);
    for (int i = 0; i < count; i++) {
        float size = lerp(0.85F, 1, sketch_chance(1, i, 0)) * radius + round;
        draw_capsule(page->list, places[i].position, places[i].position, size, color);
    }
    draw_box(page->list, bounds_widened(shape->box, round - 0.2F * shape->em), CORNER * shape->em,
             color);
}

// The start of the tail again, to open the rim.
static void open_rim(const sketch *page, const bubble *shape) {
    const vec2 *tail = shape->tail;
    float part = clamp01((2.2F * shape->em + shape->fringe) / v2_distance(tail[0], tail[1]));
    vec2 opening[] = {tail[0], v2_lerp(tail[0], tail[1], part), v2_lerp(tail[2], tail[1], part),
                      tail[2]};
    draw_polygon(page->list, part < 1 ? opening : tail, part < 1 ? 4 : 3, FILL);
}

static void sketch_outline(const sketch *page, const bubble *shape) {
    float corner = CORNER * shape->em;
    if (shape->style == SPEECH_THOUGHT) {
        sketch_cloud(page, shape, shape->rim, shape->edge);
        sketch_cloud(page, shape, 0, FILL);
        return;
    }
    if (shape->style == SPEECH_SHOUT) {
        sketch_burst(page, shape, shape->rim + 0.5F, shape->edge);
        sketch_burst(page, shape, 0.5F, FILL);
    } else if (shape->style == SPEECH_WHISPER) {
        placement places[MOST_EDGE_POINTS];
        vec2 points[MOST_EDGE_POINTS];
        int count = places_round(shape->box, corner, DASH * shape->em, places);
        for (int i = 0; i < count; i++) points[i] = places[i].position;
        draw_box(page->list, shape->box, corner, FILL);
        sketch_dashes(page, shape, points, count);
    } else {
        draw_box(page->list, bounds_widened(shape->box, shape->rim), corner + shape->rim,
                 shape->edge);
    }
    open_rim(page, shape);
    if (shape->style == SPEECH_PLAIN) draw_box(page->list, shape->box, corner, FILL);
}

static void sketch_body(const sketch *page, const balloon *it) {
    bubble shape = shape_of(page, it);
    float em = shape.em;
    sketch_outline(page, &shape);
    float spacing = BALLOON_LINE_SPACING * em;
    vec2 at = v2(it->center.x, it->center.y + spacing * (float)(it->words.count - 1) / 2);
    for (const char *line = it->words.lines; line && *line;) {
        size_t bytes = strcspn(line, "\n");
        draw_command *text = draw_text(page->list, at, em, line, bytes,
                                       shape.style == SPEECH_WHISPER ? FAINT_INK : INK);
        if (text) text->bold = LETTERINGS[shape.style].bold;
        line += bytes + 1;
        at.y -= spacing;
    }
}

void sketch_balloons(const sketch *page, balloons **kept, float ceiling) {
    if (!*kept) *kept = calloc(1, sizeof **kept);
    balloons *all = *kept;
    if (!all) return;
    balloons_arrange(all, page, ceiling);
    framing scene = sketch_in_pixels(page);
    for (int i = 0; i < all->count; i++) sketch_tail(page, &all->shown[i]);
    // The later ones have given way, so they go behind.
    for (int i = all->count - 1; i >= 0; i--) sketch_body(page, &all->shown[i]);
    page->list->frame = scene;
}
