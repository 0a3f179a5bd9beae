#include "figure/body/ragdoll.h"

static const float FRICTION = 0.8F;
// At first the feet slip; if they stuck, a straight leg would stop the body dead.
static const float SLIPPING_FRICTION = 0.1F;
// A stiff joint has this many times its friction to hold the pose with.
static const float MUSCLE = 70;
enum { COASTING_TICKS = 7 };

// One polygon with cut corners makes a third of the contacts that a true capsule would. The chest
// and the far elbow and knee are thicker than they are drawn, or a lying figure would be one line.
static hull part_hull(const skeleton *bones, int bone) {
    vec2 end = v2_scale(bone_direction(bone, 0), bones->length[bone]);
    if (bone == BONE_HEAD) return hull_disc(end, bones->head_radius);
    float r = bones->limb_radius;
    float low = lesser(end.y, 0);
    // The torso runs on up the neck, to leave no gap under the head.
    float high = bone == BONE_TORSO ? end.y + r : 0;
    float below = end.y < 0 ? r * BONES[bone].girth : r;
    float above = end.y < 0 ? r : r * BONES[bone].girth;
    float cut = 0.42F * r;
    return (hull){{{-below, low},
                   {-cut, low - r},
                   {cut, low - r},
                   {below, low},
                   {above, high},
                   {cut, high + r},
                   {-cut, high + r},
                   {-above, high}},
                  8,
                  0};
}

static float joint_angle(const ragdoll *limp, int bone) {
    return body_placement(limp->bodies[bone]).angle -
           body_placement(limp->bodies[BONES[bone].parent]).angle;
}

// A pose may be a little outside the limits; they give, rather than snap the limb back.
static void join(ragdoll *limp, int bone, vec2 at, float facing) {
    float low = (facing > 0 ? BONES[bone].low_deg : -BONES[bone].high_deg) * DEGREES;
    float high = (facing > 0 ? BONES[bone].high_deg : -BONES[bone].low_deg) * DEGREES;
    float angle = joint_angle(limp, bone);
    limp->hinges[bone] = hinge_create(limp->bodies[BONES[bone].parent], limp->bodies[bone], at,
                                      lesser(low, angle), greater(high, angle));
}

void ragdoll_create(ragdoll *limp, physics *space, void *owner, const skeleton *bones, float mass,
                    float facing, const pose *now, const pose *before) {
    vec2 joints[JOINT_COUNT];
    vec2 joints_before[JOINT_COUNT];
    pose_joints(now, bones, joints);
    pose_joints(before, bones, joints_before);
    limp->freshness = 1;
    limp->object = object_create(space, ROLE_RAGDOLL, owner);
    for (int bone = 0; bone < BONE_COUNT; bone++) {
        placement at = {joints[BONES[bone].start], angle_wrap(now->angle[bone])};
        if (bone != BONE_TORSO) {
            float middle = (BONES[bone].low_deg + BONES[bone].high_deg) / 2 * DEGREES * facing;
            at.angle = angle_near(at.angle,
                                  body_placement(limp->bodies[BONES[bone].parent]).angle + middle);
        }
        limp->bodies[bone] = body_create(limp->object, at);
        hull outline = part_hull(bones, bone);
        body_add_hull(limp->bodies[bone], &outline, FRICTION, 0.05F);
        if (bone != BONE_TORSO) join(limp, bone, at.position, facing);
    }
    ragdoll_set_mass(limp, bones, mass);
    for (int bone = 0; bone < BONE_COUNT; bone++) {
        physics_body *body = limp->bodies[bone];
        placement was = {joints_before[BONES[bone].start], before->angle[bone]};
        vec2 moved = v2_sub(body_center(body), placement_to_world(was, body_local_center(body)));
        body_set_velocity(body, v2_scale(moved, TICKS_PER_SECOND),
                          angle_wrap(now->angle[bone] - before->angle[bone]) * TICKS_PER_SECOND);
    }
    for (int bone = BONE_HEAD; bone < BONE_COUNT; bone++) {
        limp->coasting[bone] =
            body_spin(limp->bodies[bone]) - body_spin(limp->bodies[BONES[bone].parent]);
    }
    ragdoll_hold_pose(limp);
    object_ignore_overlaps(limp->object);
}

void ragdoll_destroy(ragdoll *limp) {
    if (limp->object) object_destroy(limp->object);
    *limp = (ragdoll){0};
}

void ragdoll_set_mass(ragdoll *limp, const skeleton *bones, float mass) {
    limp->strength = mass / 70 * bones->scale;
    for (int bone = 0; bone < BONE_COUNT; bone++) {
        body_set_mass(limp->bodies[bone], mass * BONES[bone].mass_share);
    }
}

pose ragdoll_pose(const ragdoll *limp) {
    pose posed = {.pelvis = body_placement(limp->bodies[BONE_TORSO]).position};
    for (int bone = 0; bone < BONE_COUNT; bone++) {
        posed.angle[bone] = body_placement(limp->bodies[bone]).angle;
    }
    return posed;
}

float ragdoll_bend(const ragdoll *limp, const pose *posed, float facing) {
    // Any more, and a back that lies on the ground would sink into it.
    static const float MOST_LYING = 20 * DEGREES;
    static const float MOST = 75 * DEGREES;
    float torso = posed->angle[BONE_TORSO];
    float hips = (angle_wrap(posed->angle[JOINT_KNEE_L] - torso) +
                  angle_wrap(posed->angle[JOINT_KNEE_R] - torso)) /
                 2;
    float bend =
        0.75F * angle_wrap(posed->angle[BONE_HEAD] - torso) - 0.5F * (hips - 0.2F * facing);
    float clear =
        greater(progress_between(0.4F, 0.9F, fabsf(fabsf(angle_wrap(torso)) - PI / 2)),
                progress_between(1, 2.5F, v2_length(body_velocity(limp->bodies[BONE_TORSO]))));
    float most = lerp(MOST_LYING, MOST, clear);
    return clamp(bend, -most, most);
}

void ragdoll_hold_pose(ragdoll *limp) {
    for (int bone = BONE_HEAD; bone < BONE_COUNT; bone++) {
        limp->held[bone] = joint_angle(limp, bone);
        limp->giving[bone] = 0;
    }
}

void ragdoll_buckle(ragdoll *limp, float facing, bool forward, float amount, float variety) {
    for (int bone = BONE_HEAD; bone < BONE_COUNT; bone++) {
        float uneven = amount + 0.25F * variety * (BONES[bone].is_left ? 1.0F : -1.0F);
        float degrees = limp->held[bone] * facing / DEGREES +
                        (forward ? BONES[bone].forward_deg : BONES[bone].backward_deg) * uneven;
        limp->giving[bone] =
            clamp(degrees, BONES[bone].low_deg, BONES[bone].high_deg) * DEGREES * facing -
            limp->held[bone];
    }
}

void ragdoll_stiffen(ragdoll *limp, float stiffness) {
    for (int bone = BONE_HEAD; bone < BONE_COUNT; bone++) {
        float target = limp->held[bone] + limp->giving[bone] * lesser(12 * (1 - stiffness), 1);
        float making_for = (target - joint_angle(limp, bone)) * 4;
        float speed =
            stiffness > 0 ? lerp(making_for, limp->coasting[bone], limp->freshness) * stiffness : 0;
        float torque = BONES[bone].friction * limp->strength * (1 + MUSCLE * square(stiffness));
        hinge_drive(limp->hinges[bone], speed, torque);
    }
    if (limp->freshness == 0) return;
    limp->freshness = greater(limp->freshness - 1.0F / COASTING_TICKS, 0);
    for (side which = 0; which < SIDE_COUNT; which++) {
        body_set_friction(limp->bodies[foot_of(which)],
                          limp->freshness > 0 ? SLIPPING_FRICTION : FRICTION);
    }
}

float ragdoll_joint_angle(const ragdoll *limp, int bone, float facing) {
    return joint_angle(limp, bone) * facing;
}

static void drive(ragdoll *limp, int bone, float facing, float angle, float torque, float fastest) {
    float target = clamp(angle, BONES[bone].low_deg * DEGREES, BONES[bone].high_deg * DEGREES);
    float speed =
        clamp(1.5F * fastest * (target * facing - joint_angle(limp, bone)), -fastest, fastest);
    hinge_drive(limp->hinges[bone], lerp(speed, limp->coasting[bone], limp->freshness),
                (BONES[bone].friction + torque) * limp->strength);
}

void ragdoll_make_for(ragdoll *limp, int bone, float facing, float angle, float torque) {
    // A quicker leg would kick whatever had felled it across the stage.
    drive(limp, bone, facing, angle, torque, BONES[bone].group == GROUP_LEG ? 4.5F : 9);
}

void ragdoll_ease_to(ragdoll *limp, int bone, float facing, float angle, float torque) {
    drive(limp, bone, facing, angle, torque, 3.5F);
}

void ragdoll_push(ragdoll *limp, vec2 velocity, float spin, vec2 pivot) {
    for (int bone = 0; bone < BONE_COUNT; bone++) {
        physics_body *body = limp->bodies[bone];
        vec2 added = v2_add_scaled(velocity, v2_left(v2_sub(body_center(body), pivot)), spin);
        body_set_velocity(body, v2_limit(v2_add(body_velocity(body), added), 100),
                          body_spin(body) + spin);
    }
}

void ragdoll_whip(ragdoll *limp, int bone, float spin) {
    limp->coasting[bone] = spin;
}

void ragdoll_shift(ragdoll *limp, vec2 by) {
    for (int bone = 0; bone < BONE_COUNT; bone++) {
        placement at = body_placement(limp->bodies[bone]);
        body_place(limp->bodies[bone], (placement){v2_add(at.position, by), at.angle});
        body_set_velocity(limp->bodies[bone], v2(0, 0), 0);
    }
    object_ignore_overlaps(limp->object);
}

static vec2 mean_by_mass(const ragdoll *limp, vec2 (*measure)(const physics_body *body)) {
    vec2 sum = v2(0, 0);
    for (int bone = 0; bone < BONE_COUNT; bone++)
        sum = v2_add_scaled(sum, measure(limp->bodies[bone]), BONES[bone].mass_share);
    return sum;
}

vec2 ragdoll_center(const ragdoll *limp) {
    return mean_by_mass(limp, body_center);
}

vec2 ragdoll_velocity(const ragdoll *limp) {
    return mean_by_mass(limp, body_velocity);
}
