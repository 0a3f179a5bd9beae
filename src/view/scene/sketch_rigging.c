#include "view/scene/sketch_rigging.h"

#include "figure/figure.h"
#include "world/attachments/anchor.h"
#include "world/attachments/link.h"
#include "world/things/stickman.h"

static const rgba ROPE_COLOR = 0x9a7b4fffU;
static const float ROPE_RADIUS = 0.012F;
enum { ROPE_PIECES = 20 };

// A parabola of about the right length, which lies on whatever is under it.
static void sketch_line(const sketch *page, vec2 from, vec2 to, float length, rgba color) {
    float span = v2_distance(from, to);
    float slack = length - span - 0.01F;
    if (slack <= 0 || !draw_list_can_spare(page->list, ROPE_PIECES)) {
        draw_capsule(page->list, from, to, ROPE_RADIUS, color);
        return;
    }
    float sag = sqrtf(3 * span * slack / 8 + square(slack / 2));
    // An upright rope's sag would be hidden along itself, so it bows to the side.
    float upright = square(v2_direction(v2_sub(to, from), v2(0, 1)).y);
    vec2 belly = v2(-lesser(0.45F * sag, 0.3F) * square(upright), -sag);
    vec2 last = from;
    for (int i = 1; i <= ROPE_PIECES; i++) {
        float t = (float)i / ROPE_PIECES;
        vec2 straight = v2_lerp(from, to, t);
        vec2 point = v2_add_scaled(straight, belly, 4 * t * (1 - t));
        if (i < ROPE_PIECES) {
            physics_hit ground = physics_peek(page->world->physics, straight,
                                              v2(point.x, point.y - ROPE_RADIUS), ROLE_SOLID);
            if (ground.object) point = v2_add_scaled(ground.position, ground.normal, ROPE_RADIUS);
        }
        draw_capsule(page->list, last, point, ROPE_RADIUS, color);
        last = point;
    }
}

static void sketch_hook(const sketch *page, vec2 tip, vec2 heading) {
    vec2 shank = v2_add_scaled(tip, heading, -0.14F);
    draw_capsule(page->list, shank, tip, 0.017F, METAL_COLOR);
    for (int way = -1; way <= 1; way += 2) {
        vec2 barb = v2_add_scaled(v2_add_scaled(tip, heading, -0.07F), v2_left(heading),
                                  0.06F * (float)way);
        draw_capsule(page->list, tip, barb, 0.013F, METAL_COLOR);
    }
}

static void sketch_rope(const sketch *page, const stickman *man) {
    const rope *line = &man->rope;
    if (line->phase == ROPE_AIMING || line->length < 0) return;
    pose posed =
        pose_lerp(figure_pose_before(man->body), figure_pose_now(man->body), page->between);
    vec2 hand = pose_joint(&posed, figure_bones(man->body), hand_of(line->hand));
    bool holds = line->phase == ROPE_HELD;
    vec2 hook = holds ? anchor_point_between(page->world, line->end, page->between)
                      : v2_lerp(line->hook_before, line->hook, page->between);
    // By the slack, so that a taut rope is straight however the hand lags between ticks.
    float span = v2_distance(hand, hook);
    float length = holds ? lesser(line->length, span + line->slack) : 0;
    sketch_line(page, hand, hook, length, ROPE_COLOR);
    sketch_hook(page, hook, v2_direction(v2_sub(hook, hand), line->heading));
}

static void link_ends(const sketch *page, const linkage *joining, vec2 ends[2]) {
    for (int i = 0; i < 2; i++)
        ends[i] = anchor_point_between(page->world, joining->ends[i], page->between);
}

void sketch_lines(const sketch *page) {
    for (int i = 0; i < page->world->links.count; i++) {
        const linkage *joining = page->world->links.items[i];
        vec2 ends[2];
        link_ends(page, joining, ends);
        if (joining->def.type == TIE_ROPE)
            sketch_line(page, ends[0], ends[1], joining->length, joining->def.color);
        if (joining->def.type == TIE_ROD)
            draw_capsule(page->list, ends[0], ends[1], 0.016F, joining->def.color);
    }
}

void sketch_pins_and_ropes(const sketch *page) {
    for (int i = 0; i < page->world->links.count; i++) {
        const linkage *joining = page->world->links.items[i];
        vec2 ends[2];
        link_ends(page, joining, ends);
        for (int end = joining->def.type == TIE_HINGE; end < 2; end++)
            draw_capsule(page->list, ends[end], ends[end], joining->ends[end].on ? 0.024F : 0.04F,
                         METAL_COLOR);
    }
    for (int i = 0; i < page->world->ropers.count; i++)
        sketch_rope(page, page->world->ropers.items[i]);
}
