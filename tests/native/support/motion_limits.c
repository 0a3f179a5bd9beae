#include "support/motion_limits.h"

#include "figure/figure.h"

#include <string.h>

// Metres, or metres a tick, for a figure of 1.8 m. A taller one is allowed more in proportion.
static const float BONE_STRETCH = 0.01F;
static const float LIMP_BONE_STRETCH = 0.08F;
static const float FOOT_SLIDE = 0.002F;
static const float FOOT_DRAG = 0.08F;
static const float LIMB_STEP = 0.2F;
static const float STRIKING_LIMB_STEP = 0.45F;
static const float PELVIS_SURGE = 0.15F;
static const float SINKING = 0.05F;
static const float GRIP_GAP = 0.01F;
static const float PROP_JUMP = 0.2F;
// A foot this near the scenery stands on it, and not on something that can move.
static const float FOOTING = 0.08F;
// A foot this near the scenery touches it.
static const float TOUCHING = 0.04F;
// A ragdoll that lands hard may stretch or sink for this long.
enum { LIMP_GRACE_TICKS = 6 };

static const char *const HAND_PARTS[SIDE_COUNT] = {"left hand", "right hand"};

typedef struct verdict {
    float scale;
    motion_fault fault;
} verdict;

float scenery_depth(const scenery *set, vec2 point) {
    float depth = set->floor ? -point.y : -INFINITY;
    for (int i = 0; i < set->solid_count; i++) {
        const solid_def *box = &set->solids[i];
        placement at = {box->thing.position, box->rotation_deg * DEGREES};
        vec2 local = placement_to_local(at, point);
        depth = greater(depth,
                        lesser(box->size.x / 2 - fabsf(local.x), box->size.y / 2 - fabsf(local.y)));
    }
    return depth;
}

// Written so that a NaN is over any limit.
static bool is_over(const verdict *v, float amount, float limit) {
    return !(amount <= limit * v->scale);
}

static void hold(verdict *v, const char *name, const char *part, float amount, float limit) {
    if (v->fault.name || !is_over(v, amount, limit)) return;
    v->fault = (motion_fault){name, part, amount, limit * v->scale};
}

static bool outlasts(int *ticks, bool over, int grace) {
    *ticks = over ? *ticks + 1 : 0;
    return *ticks > grace;
}

static float bone_length(const figure_sample *sample, int bone) {
    return v2_distance(sample->body.joints[BONES[bone].start], sample->body.joints[bone]);
}

static void judge_pose(verdict *v, motion_watch *watch, const scenery *set,
                       const figure_sample *now) {
    const vec2 *joints = now->body.joints;
    bool limp = now->body.state == FIGURE_RAGDOLL;
    int grace = limp ? LIMP_GRACE_TICKS : 0;
    for (int i = 0; i < JOINT_COUNT; i++) {
        if (!isfinite(joints[i].x + joints[i].y)) hold(v, "not a number", JOINT_NAMES[i], NAN, 0);
    }
    for (int bone = 0; bone < BONE_COUNT; bone++) {
        float stretch = fabsf(bone_length(now, bone) - bone_length(&watch->first, bone));
        float limit = limp ? LIMP_BONE_STRETCH : BONE_STRETCH;
        if (outlasts(&watch->stretched_ticks[bone], is_over(v, stretch, limit), grace)) {
            hold(v, "bone stretches", JOINT_NAMES[bone], stretch, limit);
        }
    }
    for (int i = 0; i < JOINT_COUNT; i++) {
        float depth = scenery_depth(set, joints[i]);
        if (outlasts(&watch->sunk_ticks[i], is_over(v, depth, SINKING), grace)) {
            hold(v, "joint in a solid", JOINT_NAMES[i], depth, SINKING);
        }
    }
    bool two_handed = now->held[SIDE_LEFT].serial == now->held[SIDE_RIGHT].serial;
    for (side hand = 0; hand < SIDE_COUNT; hand++) {
        const prop_report *held = &now->held[hand].now;
        if (!now->held[hand].serial) continue;
        hold(v, "held prop in a solid", HAND_PARTS[hand], scenery_depth(set, held->center), 0);
        if (two_handed) continue;
        hold(v, "grip off the hand", HAND_PARTS[hand],
             v2_distance(held->grip, joints[hand_of(hand)]), GRIP_GAP);
    }
}

static bool is_striking(const figure_sample *sample) {
    static const char *const QUICK[] = {"throw_prop", "swing_prop",   "catch_prop",
                                        "fire_rope",  "throw_figure", "play",
                                        "attack",     "block",        "dodge"};
    for (int i = 0; sample->action && i < COUNT_OF(QUICK); i++) {
        if (strcmp(sample->action, QUICK[i]) == 0) return true;
    }
    return false;
}

// By positions alone, whatever the engine says is planted.
static void judge_drag(verdict *v, motion_watch *watch, const scenery *set,
                       const figure_sample *now, side which) {
    int sole = foot_of(which);
    vec2 moved = v2_sub(now->body.joints[sole], watch->last.body.joints[sole]);
    bool drags = now->body.state == FIGURE_ANIMATED && !is_striking(now) &&
                 scenery_depth(set, now->body.joints[sole]) > -TOUCHING &&
                 fabsf(moved.y) < FOOT_SLIDE && fabsf(moved.x) > FOOT_SLIDE;
    watch->dragged[which] = drags ? watch->dragged[which] + fabsf(moved.x) : 0;
    hold(v, "foot drags", JOINT_NAMES[sole], watch->dragged[which], FOOT_DRAG);
}

static void judge_step(verdict *v, motion_watch *watch, const scenery *set,
                       const figure_sample *now) {
    const figure_sample *last = &watch->last;
    const vec2 *from = last->body.joints;
    const vec2 *to = now->body.joints;
    vec2 travel = v2_sub(to[JOINT_PELVIS], from[JOINT_PELVIS]);
    // A ragdoll goes as fast as it is thrown. Only a gentle start to one can be seen to pop.
    bool thrown = last->body.state == FIGURE_RAGDOLL || v2_length(travel) > PELVIS_SURGE;
    if (now->body.state == FIGURE_RAGDOLL && thrown) return;

    float limb_step = is_striking(now) || is_striking(last) ? STRIKING_LIMB_STEP : LIMB_STEP;
    for (int i = 0; i < JOINT_COUNT; i++) {
        hold(v, "limb pops", JOINT_NAMES[i], v2_distance(to[i], v2_add(from[i], travel)),
             limb_step);
    }
    if (watch->samples > 1) {
        hold(v, "body jumps", "pelvis", v2_length(travel) - watch->pelvis_step, PELVIS_SURGE);
    }
    for (side which = 0; which < SIDE_COUNT; which++) {
        int sole = foot_of(which);
        bool stays_planted = now->body.planted[which] && last->body.planted[which];
        if (stays_planted && scenery_depth(set, to[sole]) > -FOOTING) {
            hold(v, "foot slides", JOINT_NAMES[sole], v2_distance(from[sole], to[sole]),
                 FOOT_SLIDE);
        }
        judge_drag(v, watch, set, now, which);
        const struct held_sample *held = &now->held[which];
        if (!held->serial || held->serial == last->held[which].serial) continue;
        float jump = v2_distance(held->now.center, held->before.center) -
                     v2_length(held->before.velocity) * TICK;
        hold(v, "prop jumps", HAND_PARTS[which], jump, PROP_JUMP);
    }
}

motion_fault motion_observe(motion_watch *watch, const scenery *set, const figure_sample *now) {
    verdict v = {.scale = greater(now->height / 1.8F, 1)};
    if (!watch->samples) watch->first = watch->last = *now;
    judge_pose(&v, watch, set, now);
    if (watch->samples) judge_step(&v, watch, set, now);
    watch->pelvis_step =
        v2_distance(now->body.joints[JOINT_PELVIS], watch->last.body.joints[JOINT_PELVIS]);
    watch->last = *now;
    watch->samples++;
    return v.fault;
}
