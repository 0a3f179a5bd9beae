// What can be read of a figure in any state.
#include "base/work.h"
#include "figure/figure.h"
#include "figure/figure_internal.h"

bounds figure_bounds(const figure *body) {
    work_spend(WORK_SHAPE / 2);
    bounds box = bounds_around(body->joints[JOINT_HEAD], body->bones.head_radius);
    for (int i = 0; i < JOINT_COUNT; i++) {
        box = bounds_union(box, bounds_around(body->joints[i], body->bones.limb_radius));
    }
    return box;
}

gap figure_gap(const figure *body, const hull *other, int *nearest) {
    gap least = {.distance = INFINITY};
    for (int bone = 0; bone < BONE_COUNT; bone++) {
        hull part = bone_hull(&body->bones, body->joints, bone);
        gap between = hull_gap(&part, other);
        if (between.distance >= least.distance) continue;
        least = between;
        if (nearest) *nearest = bone;
    }
    return least;
}

vec2 figure_position(const figure *body) {
    if (body->state == FIGURE_ANIMATED) return body->root.position;
    return v2(body->now.pelvis.x, figure_bounds(body).low.y);
}

vec2 figure_velocity(const figure *body) {
    return body->state == FIGURE_RAGDOLL ? ragdoll_velocity(&body->limp) : body->root.velocity;
}

float figure_blend(const figure *body) {
    return ease_in_out(body->limpness);
}

bool figure_lies_low(const figure *body) {
    if (body->state == FIGURE_RAGDOLL) return true;
    return !body->root.guided &&
           body->now.pelvis.y - figure_position(body).y < 0.3F * body->bones.scale;
}

figure_state figure_state_of(const figure *body) {
    return body->state;
}

const clip_library *figure_clips(const figure *body) {
    return body->settings.clips;
}

const skeleton *figure_bones(const figure *body) {
    return &body->bones;
}

float figure_scale(const figure *body) {
    return body->bones.scale;
}

float figure_stature(const figure *body) {
    return body->bones.stature;
}

float figure_arm_length(const figure *body) {
    return limb_length(&body->bones, JOINT_ELBOW_R);
}

const pose *figure_pose_now(const figure *body) {
    return &body->now;
}

const pose *figure_pose_before(const figure *body) {
    return &body->before;
}

const vec2 *figure_joints(const figure *body) {
    return body->joints;
}

vec2 figure_joint(const figure *body, joint which) {
    return body->joints[which];
}

vec2 figure_chest(const figure *body) {
    return pose_spine(&body->now, &body->bones, 0.5F).position;
}

float figure_limpness(const figure *body) {
    return body->limpness;
}

physics_body *figure_physics_body(const figure *body, int bone) {
    return body->state == FIGURE_RAGDOLL ? body->limp.bodies[bone] : body->root.body;
}

placement figure_frame(const figure *body) {
    if (body->state != FIGURE_RAGDOLL && !body->root.guided)
        return (placement){body->root.position, 0};
    // Just after the physics, a ragdoll is ahead of its last pose.
    pose trunk = body->state == FIGURE_RAGDOLL ? ragdoll_pose(&body->limp) : body->now;
    return placement_pinning(v2(0, pelvis_standing_height(&body->bones)), trunk.pelvis,
                             trunk.angle[BONE_TORSO]);
}

bool figure_rises_again(const figure *body) {
    return body->state == FIGURE_RECOVERING && body->fell_while_rising;
}
