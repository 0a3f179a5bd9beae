// Ropes, links, the stands of pivots and hanging seats.
#include "figure/figure.h"
#include "view/draw/sketch.h"
#include "world/attachments/link.h"
#include "world/attachments/seat.h"
#include "world/state/shapes.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

static const rgba ROPE_COLOR = 0x9a7b4fffU;
static const rgba METAL_COLOR = 0x59616fffU;
static const rgba STAND_COLOR = 0x8d95a3ffU;
static const float ROPE_RADIUS = 0.012F;
enum { ROPE_PIECES = 20 };

// A parabola of about the right length, which lies on whatever is under it.
static void sketch_line(const sketch *page, vec2 from, vec2 to, float length, rgba color) {
    float span = v2_distance(from, to);
    float slack = length - span - 0.01F;
    if (slack <= 0) {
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
            physics_hit ground = physics_ray(page->world->physics, straight,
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

static void sketch_stand(const sketch *page, vec2 pin) {
    physics_hit ground = physics_ray(page->world->physics, pin, v2(pin.x, pin.y - 12), ROLE_SOLID);
    if (!ground.object) return;
    float spread = 0.12F + 0.3F * (pin.y - ground.position.y);
    float radius = 0.035F;
    vec2 feet[] = {v2(pin.x - spread, ground.position.y + radius),
                   v2(pin.x + spread, ground.position.y + radius)};
    for (int i = 0; i < 2; i++) draw_capsule(page->list, pin, feet[i], radius, STAND_COLOR);
    draw_capsule(page->list, feet[0], feet[1], radius, STAND_COLOR);
}

// Saves placing the shapes of thousands of props, only for the draw list to leave them out.
static bool is_still_and_unseen(const sketch *page, const prop *item) {
    if (item->is_awake || GIVEN(&item->def, pivot) || item->def.seat_shapes.count) return false;
    const draw_list *picture = page->list;
    vec2 offset = v2_sub(body_center(item->body), picture->frame.center);
    vec2 half = v2_scale(v2_add(picture->size, v2(8, 8)), 0.5F / picture->frame.pixels_per_metre);
    return greater(fabsf(offset.x) - half.x, fabsf(offset.y) - half.y) > item->outer_radius;
}

void sketch_loose_prop(const sketch *page, const prop *item) {
    if (is_still_and_unseen(page, item)) return;
    const prop_def *def = &item->def;
    placement at = placement_lerp(item->before, prop_placement(item), body_local_center(item->body),
                                  page->between);
    if (!GIVEN(def, pivot)) {
        sketch_prop(page, item, at);
        return;
    }
    vec2 pin = placement_to_world(at, prop_point(item, def->pivot.at));
    if (def->pivot.stand) sketch_stand(page, pin);
    sketch_prop(page, item, at);
    draw_capsule(page->list, pin, pin, lesser(0.04F, item->outer_radius / 4), METAL_COLOR);
}

void sketch_seats(const sketch *page, const prop *item, placement at) {
    for (int seat = 0; seat < seat_count(item); seat++) {
        placement upright = {placement_to_world(at, seat_local_point(item, seat)), 0};
        for (int i = 0; i < item->def.seat_shapes.count; i++) {
            const shape_def *shape = (const shape_def *)item->def.seat_shapes.items + i;
            hull outline = shape_hull(shape);
            if (item->def.mirrored) outline = hull_mirrored(&outline);
            outline = hull_placed(&outline, upright);
            sketch_hull(page, &outline, GIVEN(shape, color) ? shape->color : item->def.color);
        }
    }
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
