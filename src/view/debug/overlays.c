// The overlays that mark things in the world. Marks keep their size in pixels at any zoom.
#include "view/debug/overlays.h"

#include "director/minds/mind.h"
#include "director/minds/sightings.h"
#include "figure/figure.h"
#include "physics/debug_shapes.h"
#include "view/speech/wrapping.h"
#include "world/things/stickman.h"

#include <string.h>

static const rgba AWAKE = 0x0a9fd8ffU;
static const rgba AT_REST = 0x8a93a3ffU;
static const rgba JOINT = 0xf2761bffU;
static const rgba HAND_TARGET = 0xe0249affU;
static const rgba FOOT_TARGET = 0x14a85affU;
static const rgba ATTENTION = 0x8a4fe8ffU;
static const rgba WINNER = 0xe0571bffU;

float overlay_em(const sketch *page) {
    return greater(0.66F * page->em, 11);
}

void overlay_text(const sketch *page, vec2 at, float size, float direction, const char *line,
                  rgba color) {
    at.x += direction * size * text_width(page->port, line) / 2;
    draw_text(page->list, at, size, line, strlen(line), color);
}

static float in_metres(const sketch *page, float ems) {
    return ems * overlay_em(page) / page->list->frame.pixels_per_metre;
}

static void mark_line(const sketch *page, vec2 from, vec2 to, rgba color) {
    draw_capsule(page->list, from, to, in_metres(page, 0.06F), color);
}

static void mark_dot(const sketch *page, vec2 at, rgba color) {
    draw_capsule(page->list, at, at, in_metres(page, 0.22F), color);
}

static void mark_ring(const sketch *page, vec2 center, float radius, rgba color) {
    enum { SIDES = 20 };
    vec2 from = v2(center.x + radius, center.y);
    for (int i = 1; i <= SIDES; i++) {
        vec2 to = v2_add_scaled(center, v2_heading(2 * PI * (float)i / SIDES), radius);
        mark_line(page, from, to, color);
        from = to;
    }
}

static void mark_shape(const void *page, const hull *outline, bool awake) {
    if (!draw_list_has_room(((const sketch *)page)->list)) return;
    rgba color = awake ? AWAKE : AT_REST;
    if (outline->count == 1) mark_ring(page, outline->points[0], outline->radius, color);
    for (int i = 0; i < outline->count && outline->count > 1; i++) {
        mark_line(page, outline->points[i], outline->points[(i + 1) % outline->count], color);
    }
}

static void mark_joint(const void *page, vec2 first, vec2 second) {
    mark_line(page, first, second, JOINT);
    mark_dot(page, first, JOINT);
    mark_dot(page, second, JOINT);
}

// A figure on its feet has one body, and these posed bones.
static void mark_bones(const sketch *page, const stickman *man) {
    const vec2 *joints = figure_joints(man->body);
    for (int bone = 0; bone < BONE_COUNT && figure_state_of(man->body) != FIGURE_RAGDOLL; bone++) {
        mark_joint(page, joints[BONES[bone].start], joints[bone]);
    }
}

static void mark_target(const sketch *page, vec2 from, vec2 target, rgba color) {
    mark_line(page, from, target, color);
    mark_dot(page, target, color);
    mark_ring(page, target, in_metres(page, 0.55F), color);
}

static void mark_targets(const sketch *page, const stickman *man) {
    const figure *body = man->body;
    for (side which = 0; which < SIDE_COUNT && figure_state_of(body) == FIGURE_ANIMATED; which++) {
        foot_report leg = figure_foot(body, which);
        arm_report limb = figure_arm(body, which);
        if (leg.planted) mark_dot(page, leg.sole, FOOT_TARGET);
        if (leg.stepping) mark_target(page, leg.sole, leg.target, FOOT_TARGET);
        if (limb.reached)
            mark_target(page, figure_joint(body, hand_of(which)), limb.aimed_at, HAND_TARGET);
    }
    gaze_request tracked = figure_gaze(body).followed;
    if (figure_state_of(body) == FIGURE_ANIMATED && tracked.mode != GAZE_AHEAD && tracked.reaches) {
        mark_target(page, figure_joint(body, JOINT_HAND_R), tracked.target, HAND_TARGET);
    }
}

// A line to the focus, and fainter ones to the rest, each numbered by how lately it was noticed.
static void mark_attention(const sketch *page, const stickman *man) {
    vec2 head = figure_joint(man->body, JOINT_HEAD);
    for (int i = 0; i < ATTENTION_SPAN; i++) {
        const thing *item = world_thing(page->world, man->mind->attention[i]);
        if (!item) continue;
        vec2 at = thing_eye_point(item);
        if (item->serial == man->mind->focus) {
            mark_target(page, head, at, ATTENTION);
            continue;
        }
        mark_line(page, head, at, color_fade(ATTENTION, 0.3F));
        vec2 badge = v2_lerp(head, at, 0.6F);
        draw_capsule(page->list, badge, badge, in_metres(page, 0.55F), ATTENTION);
        draw_text(page->list, badge, in_metres(page, 0.8F), &"1234567"[i], 1, 0xffffffffU);
    }
}

static bool is_shown(const mind *own, int index) {
    return index >= BID_LISTED || index == own->winner || own->bids[index].activation > 0;
}

// A bar for each behaviour that makes a claim or is listed, and an arrow for the winner's velocity.
static void mark_bids(const sketch *page, const stickman *man) {
    const mind *own = man->mind;
    float em = in_metres(page, 1);
    vec2 feet = figure_position(man->body);
    vec2 at = v2(feet.x, feet.y + 1.08F * man->def.height + em);
    // A balloon has the place over its head.
    float rows = 0;
    for (int i = 0; i < own->bid_count; i++) rows += (float)is_shown(own, i);
    if (man->voice.text) at.y = feet.y - (0.8F + 1.2F * rows) * em;
    for (int i = own->bid_count - 1; i >= 0; i--) {
        const bid *claim = &own->bids[i];
        if (!is_shown(own, i)) continue;
        rgba color = i == own->winner ? WINNER : AT_REST;
        float full = 3 * em;
        overlay_text(page, v2(at.x - 0.5F * em, at.y), em, -1, BEHAVIOR_NAMES[claim->type], color);
        draw_capsule(page->list, at, v2(at.x + full, at.y), 0.22F * em, color_fade(AT_REST, 0.25F));
        draw_capsule(page->list, at, v2(at.x + full * claim->activation, at.y), 0.22F * em, color);
        at.y += 1.2F * em;
    }
    float velocity = own->bids[own->winner].velocity;
    if (velocity == 0) return;
    vec2 tip = v2(feet.x + velocity / 2, feet.y - em);
    float back = tip.x - sign_of(velocity) * 0.4F * em;
    mark_line(page, v2(feet.x, tip.y), tip, WINNER);
    draw_polygon(page->list,
                 (vec2[]){tip, v2(back, tip.y + 0.3F * em), v2(back, tip.y - 0.3F * em)}, 3,
                 WINNER);
}

static void mark_each(const sketch *page, overlay which,
                      void (*mark)(const sketch *page, const stickman *man)) {
    const list *men = &page->world->things[THING_STICKMAN];
    for (int i = 0;
         i < men->count && page->port->overlays & which && draw_list_has_room(page->list); i++)
        mark(page, men->items[i]);
}

void sketch_overlays(const sketch *page, const struct director *director) {
    unsigned wanted = page->port->overlays;
    if (wanted & OVERLAY_BODIES)
        physics_debug_shapes(page->world->physics, mark_shape, mark_joint, page);
    mark_each(page, OVERLAY_BODIES, mark_bones);
    mark_each(page, OVERLAY_IK, mark_targets);
    mark_each(page, OVERLAY_ATTENTION, mark_attention);
    mark_each(page, OVERLAY_BIDS, mark_bids);
    framing scene = sketch_in_pixels(page);
    if (wanted & OVERLAY_KEYS) overlay_keys(page, director);
    if (wanted & OVERLAY_TIMING) overlay_timing(page);
    page->list->frame = scene;
}
