#include "figure/puppet/spine.h"

static const float MOST_FORWARD = 110 * DEGREES;
static const float MOST_BACKWARD = -90 * DEGREES;
static const float TURNING_BEND = 16 * DEGREES;
// In seconds: how far the shoulders, and the head, trail a torso that swings.
static const float SPINE_TRAIL = 0.055F;
static const float HEAD_TRAIL = 0.03F;
static const float MOST_HEAD_LAG = 22 * DEGREES;
// In m/s a tick. Anything sharper is a teleport, or the first tick of a pose.
static const float HARDEST_JOLT = 1.5F;

void spine_rest(struct puppet *puppet, const skeleton *bones, const clip_frame *frame) {
    puppet->back =
        (spine){.curve = {frame->channels[CHANNEL_BEND].x + bend_with_lean(bones->slouch)},
                .lean = frame->channels[CHANNEL_BOW].x + bones->slouch};
}

// Cheap, and near enough for a trunk that is more or less upright.
static void feel_jolt(spine *back, const walker *root, const skeleton *bones, vec2 moved,
                      float swing, float facing) {
    vec2 velocity = v2_sub(v2_scale(moved, TICKS_PER_SECOND), root->ground_velocity);
    velocity.x += swing * facing * bones->length[BONE_TORSO];
    vec2 change = v2_sub(velocity, back->neck_velocity);
    back->neck_velocity = velocity;
    // In free fall nothing pulls on anything.
    back->jolt =
        root->grounded ? v2_limit(v2(change.x * facing, change.y), HARDEST_JOLT) : v2(0, 0);
}

void spine_pose(struct puppet *puppet, const walker *root, const skeleton *bones,
                const clip_frame *frame, pose *posed, const pose *before) {
    spine *back = &puppet->back;
    posture held = puppet_posture(puppet);
    float own_lean = held.lean + puppet->urge.value + puppet->look.lean;
    float lean = own_lean + puppet->gait_lean.value;
    float swing = (lean - back->lean) * TICKS_PER_SECOND;
    back->lean = lean;
    feel_jolt(back, root, bones, v2_sub(posed->pelvis, before->pelvis), swing, puppet->facing);

    float wanted = bend_with_lean(own_lean) + held.bend + frame->channels[CHANNEL_BEND].x;
    spring_sway(&back->curve, wanted - SPINE_TRAIL * swing, 0.2F, 0.55F);
    back->head_lag.rate += (0.9F * back->jolt.y - 1.1F * back->jolt.x) / bones->stature;
    spring_sway(&back->head_lag, -HEAD_TRAIL * swing, 0.36F, 0.45F);

    float turn = puppet_turn(puppet);
    posed->bend = -clamp(back->curve.value, MOST_BACKWARD, MOST_FORWARD) * turn;
    // It goes into a turn with its head and its chest first.
    posed->bend -= TURNING_BEND * puppet_frontal(puppet) * puppet->facing;
    posed->angle[BONE_HEAD] -= TURNING_BEND / 2 * puppet_frontal(puppet) * puppet->facing;
    posed->angle[BONE_HEAD] -= clamp(back->head_lag.value, -MOST_HEAD_LAG, MOST_HEAD_LAG) * turn;
}
