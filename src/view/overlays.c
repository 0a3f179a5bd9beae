// The overlays that mark things in the world. Marks keep their size in pixels at any zoom.
#include "view/overlays.h"

#include "physics/survey.h"
#include "view/wrapping.h"
#include "world/stickman.h"

#include <string.h>

static const rgba AWAKE = 0x0a9fd8ffU;
static const rgba AT_REST = 0x8a93a3ffU;
static const rgba JOINT = 0xf2761bffU;
static const rgba HAND_TARGET = 0xe0249affU;
static const rgba FOOT_TARGET = 0x14a85affU;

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
    const vec2 *joints = man->body.joints;
    for (int bone = 0; bone < BONE_COUNT && man->body.state != FIGURE_RAGDOLL; bone++) {
        mark_joint(page, joints[BONE_START[bone]], joints[bone]);
    }
}

static void mark_target(const sketch *page, vec2 from, vec2 target, rgba color) {
    mark_line(page, from, target, color);
    mark_dot(page, target, color);
    mark_ring(page, target, in_metres(page, 0.55F), color);
}

static void mark_targets(const sketch *page, const stickman *man) {
    const figure *body = &man->body;
    for (side which = 0; which < SIDE_COUNT && body->state == FIGURE_ANIMATED; which++) {
        const foot *sole = &body->doll.legs.feet[which];
        const arm *limb = &body->doll.arms[which];
        if (sole->planted) mark_dot(page, sole->position, FOOT_TARGET);
        if (!sole->planted && !body->doll.legs.airborne)
            mark_target(page, sole->position, sole->target, FOOT_TARGET);
        if (limb->reached) mark_target(page, body->joints[hand_of(which)], limb->aim, HAND_TARGET);
    }
}

static void mark_each(const sketch *page, overlay which,
                      void (*mark)(const sketch *page, const stickman *man)) {
    const list *men = &page->stage->things[THING_STICKMAN];
    for (int i = 0; i < men->count && page->port->overlays & which; i++) mark(page, men->items[i]);
}

void sketch_overlays(const sketch *page, const director *boss) {
    unsigned wanted = page->port->overlays;
    if (wanted & OVERLAY_BODIES) physics_survey(page->stage->physics, mark_shape, mark_joint, page);
    mark_each(page, OVERLAY_BODIES, mark_bones);
    mark_each(page, OVERLAY_IK, mark_targets);
    framing scene = sketch_in_pixels(page);
    if (wanted & OVERLAY_KEYS) overlay_keys(page, boss);
    if (wanted & OVERLAY_TIMING) overlay_timing(page);
    page->list->frame = scene;
}
