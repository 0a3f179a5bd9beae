#include "figure/body/skeleton.h"

static const float MOST_BEND = 168 * DEGREES;
// An upper bone's angle is kept within half a turn of this, so that an arm goes up by the front.
static const float MIDDLE_OF_SWING = 70 * DEGREES;

// The most that a joint moves in a tick, against the pelvis.
static const float LIMB_TRAVEL = 0.185F;
static const float STRIKING_TRAVEL = 0.42F;

static const float PLAIN_LEG = 0.9F;
static const float PLAIN_ARM = 0.65F;

skeleton skeleton_of_height(float height) {
    float scale = height / PLAIN_HEIGHT;
    skeleton bones = {.scale = scale,
                      .stature = scale,
                      .head_radius = PLAIN_HEAD_RADIUS * scale,
                      .limb_radius = 0.032F * scale};
    for (int bone = 0; bone < BONE_COUNT; bone++) bones.length[bone] = BONES[bone].length * scale;
    return bones;
}

skeleton skeleton_measured(const vec2 joints[JOINT_COUNT]) {
    skeleton bones = {
        .slouch = -bone_angle(BONE_TORSO, v2_sub(joints[JOINT_NECK], joints[JOINT_PELVIS]))};
    for (int bone = 0; bone < BONE_COUNT; bone++)
        bones.length[bone] = v2_distance(joints[BONES[bone].start], joints[bone]);
    bones.head_radius = 0.75F * bones.length[BONE_HEAD];
    bones.limb_radius = 0.036F * limb_length(&bones, JOINT_KNEE_R);
    return bones;
}

float skeleton_height(const skeleton *bones) {
    return bones->limb_radius + limb_length(bones, JOINT_KNEE_R) + limb_length(bones, BONE_TORSO) +
           bones->head_radius;
}

skeleton skeleton_resized(skeleton bones, float height) {
    float by = height / skeleton_height(&bones);
    for (int bone = 0; bone < BONE_COUNT; bone++) bones.length[bone] *= by;
    bones.head_radius *= by;
    bones.limb_radius *= by;
    bones.scale = limb_length(&bones, JOINT_KNEE_R) / PLAIN_LEG;
    bones.stature = height / PLAIN_HEIGHT;
    return bones;
}

float arm_scale(const skeleton *bones) {
    return limb_length(bones, JOINT_ELBOW_R) / PLAIN_ARM;
}

vec2 bone_direction(int bone, float angle) {
    return v2_scale(v2_left(v2_heading(angle)), BONES[bone].group == GROUP_TRUNK ? 1 : -1);
}

float bone_angle(int bone, vec2 direction) {
    vec2 up = v2_scale(direction, BONES[bone].group == GROUP_TRUNK ? 1 : -1);
    return scalar_atan2(-up.x, up.y);
}

void pose_joints(const pose *posed, const skeleton *bones, vec2 joints[JOINT_COUNT]) {
    joints[JOINT_PELVIS] = posed->pelvis;
    for (int bone = 0; bone < BONE_COUNT; bone++) {
        joints[bone] = v2_add_scaled(joints[BONES[bone].start],
                                     bone_direction(bone, posed->angle[bone]), bones->length[bone]);
    }
}

vec2 pose_joint(const pose *posed, const skeleton *bones, joint which) {
    if (which == JOINT_PELVIS) return posed->pelvis;
    return v2_add_scaled(pose_joint(posed, bones, BONES[which].start),
                         bone_direction(which, posed->angle[which]), bones->length[which]);
}

vec2 pose_neck(const pose *posed, const skeleton *bones) {
    return pose_joint(posed, bones, JOINT_NECK);
}

// A parabola, which for any bend that a back has is as good as an arc.
placement pose_spine(const pose *posed, const skeleton *bones, float along) {
    vec2 local = v2(posed->bend / 2 * along * (1 - along), along);
    placement chord = {posed->pelvis, posed->angle[BONE_TORSO]};
    return (placement){placement_to_world(chord, v2_scale(local, bones->length[BONE_TORSO])),
                       chord.angle + posed->bend * (along - 0.5F)};
}

pose pose_lerp(const pose *from, const pose *to, float t) {
    pose between = {.pelvis = v2_lerp(from->pelvis, to->pelvis, t),
                    .bend = lerp(from->bend, to->bend, t)};
    for (int bone = 0; bone < BONE_COUNT; bone++) {
        between.angle[bone] =
            from->angle[bone] + angle_wrap(to->angle[bone] - from->angle[bone]) * t;
    }
    return between;
}

float bend_with_lean(float lean) {
    return lean > 0 ? 1.15F * lean / (1 + 0.45F * lean) : 2.2F * lean / (1 - 2 * lean);
}

hull bone_hull(const skeleton *bones, const vec2 joints[JOINT_COUNT], int bone) {
    if (bone == BONE_HEAD) return hull_disc(joints[bone], bones->head_radius);
    return hull_capsule(joints[BONES[bone].start], joints[bone], bones->limb_radius);
}

// Over 1 for a point that is out of reach.
static float cosine_of_bend(const skeleton *bones, int limb, vec2 offset) {
    float upper = bones->length[limb];
    float lower = bones->length[limb + 1];
    return (v2_dot(offset, offset) - upper * upper - lower * lower) / (2 * upper * lower);
}

static limb_angles bend_toward(const skeleton *bones, int limb, vec2 offset, float facing,
                               float bend) {
    float upper = bones->length[limb];
    float lower = bones->length[limb + 1];
    bend = lesser(bend, MOST_BEND) * (BONES[limb].group == GROUP_ARM ? 1.0F : -1.0F);
    float toward = bone_angle(limb, v2(offset.x * facing, offset.y));
    float inside = scalar_atan2(lower * scalar_sin(bend), upper + lower * scalar_cos(bend));
    return (limb_angles){angle_near(toward - inside, MIDDLE_OF_SWING), bend};
}

limb_angles limb_solve(const skeleton *bones, int limb, vec2 offset, float facing) {
    return bend_toward(bones, limb, offset, facing,
                       scalar_acos(cosine_of_bend(bones, limb, offset)));
}

limb_angles limb_solve_softly(const skeleton *bones, int limb, vec2 offset, float facing,
                              float soft_bend) {
    float past =
        soft_bend < 0.01F ? 0 : cosine_of_bend(bones, limb, offset) - scalar_cos(soft_bend);
    if (past <= 0) return limb_solve(bones, limb, offset, facing);
    // It goes on at the slope that the exact bend has there, and levels off.
    float straightening = past / scalar_sin(soft_bend) / soft_bend;
    return bend_toward(bones, limb, offset, facing, soft_bend / (1 + straightening));
}

limb_angles limb_read(const pose *posed, int limb, float facing) {
    return (limb_angles){angle_near(posed->angle[limb] * facing, MIDDLE_OF_SWING),
                         angle_wrap(posed->angle[limb + 1] - posed->angle[limb]) * facing};
}

void limb_write(pose *posed, int limb, limb_angles angles, float facing) {
    posed->angle[limb] = angles.upper * facing;
    posed->angle[limb + 1] = (angles.upper + angles.bend) * facing;
}

limb_angles limb_lerp(limb_angles from, limb_angles to, float t) {
    return (limb_angles){lerp(from.upper, to.upper, t), lerp(from.bend, to.bend, t)};
}

// The farthest that a joint on the way from the pelvis to the limb's end has moved against the
// pelvis.
static float limb_travel(const skeleton *bones, const pose *posed, const pose *before, int limb) {
    vec2 travel = v2(0, 0);
    float most = 0;
    for (int bone = BONES[limb].group == GROUP_ARM ? BONE_TORSO : limb; bone <= limb + 1;
         bone = bone < limb ? limb : bone + 1) {
        vec2 turned = v2_sub(bone_direction(bone, posed->angle[bone]),
                             bone_direction(bone, before->angle[bone]));
        travel = v2_add_scaled(travel, turned, bones->length[bone]);
        most = greater(most, v2_length(travel));
    }
    return most;
}

bool limb_slow_down(const skeleton *bones, pose *posed, const pose *before, int limb,
                    bool striking) {
    float most = (striking ? STRIKING_TRAVEL : LIMB_TRAVEL) * greater(bones->stature, 1);
    // Small turns cannot add up to it, which spares the trigonometry on nearly every tick.
    float turns = fabsf(posed->angle[BONE_TORSO] - before->angle[BONE_TORSO]) +
                  fabsf(posed->angle[limb] - before->angle[limb]) +
                  fabsf(posed->angle[limb + 1] - before->angle[limb + 1]);
    float longest =
        greater(bones->length[BONE_TORSO], greater(bones->length[limb], bones->length[limb + 1]));
    if (turns * longest <= most) return false;
    int rounds = 0;
    for (; rounds < 20 && limb_travel(bones, posed, before, limb) > most; rounds++) {
        for (int bone = limb; bone <= limb + 1; bone++) {
            posed->angle[bone] = lerp(before->angle[bone],
                                      angle_near(posed->angle[bone], before->angle[bone]), 0.85F);
        }
    }
    return rounds > 0;
}
