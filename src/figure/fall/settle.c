#include "figure/fall/settle.h"

// In degrees.
static const float ON_ITS_BACK[BONE_COUNT] = {0, 0, -12, 6, 0, 12, 6, -8, 28, -54};
static const float ON_ITS_FRONT[BONE_COUNT] = {0, 0, 174, 8, 166, 20, 2, -4, 0, -4};
static const float SLOW = 0.8F;
// Above the lowest joint, for a figure of 1.8 m: a limb is let down from the first to the second.
static const float RAISED = 0.18F;
static const float LOWERED = 0.14F;
// In N·m for 70 kg: enough to drag a limb out from under the body.
static const float UPPER_TORQUE = 70;
static const float LOWER_TORQUE = 30;
// It gives up after this long, since what a limb lies on may keep it up.
enum { WAITING_TICKS = 4, LAST_TICK = 80 };

static float lowest_of(const vec2 joints[JOINT_COUNT]) {
    float lowest = INFINITY;
    for (int i = 0; i < JOINT_COUNT; i++) lowest = lesser(lowest, joints[i].y);
    return lowest;
}

// A knee may stay up, with its foot on the ground.
static float height_of(const vec2 joints[JOINT_COUNT], int limb) {
    bool is_leg = BONES[limb].group == GROUP_LEG;
    return greater(joints[limb + 1].y, is_leg ? joints[JOINT_PELVIS].y : joints[limb].y - 0.08F);
}

float settle_angle(int bone, float forward) {
    return lerp(ON_ITS_BACK[bone], ON_ITS_FRONT[bone], forward) * DEGREES;
}

// An arm goes by the shorter way, be that over its head.
static void let_down(ragdoll *limp, int limb, float facing) {
    bool is_prone = angle_wrap(body_placement(limp->bodies[BONE_TORSO]).angle) * facing < 0;
    float upper = settle_angle(limb, is_prone);
    if (BONES[limb].group == GROUP_ARM)
        upper = ragdoll_joint_angle(limp, limb, facing) > PI / 2 ? (is_prone ? 165 : 185) * DEGREES
                                                                 : (is_prone ? 8 : -8) * DEGREES;
    ragdoll_ease_to(limp, limb, facing, upper, UPPER_TORQUE);
    ragdoll_ease_to(limp, limb + 1, facing, settle_angle(limb + 1, is_prone), LOWER_TORQUE);
}

void settle_drive(settling *resting, ragdoll *limp, const skeleton *bones,
                  const vec2 joints[JOINT_COUNT], float facing) {
    float speed = v2_length(body_velocity(limp->bodies[BONE_TORSO]));
    if (speed > 3 * SLOW) *resting = (settling){0};
    if (resting->slow_ticks > LAST_TICK || (speed > SLOW && resting->slow_ticks <= WAITING_TICKS))
        return;
    if (!object_touches(limp->object, ROLE_SOLID | ROLES_LOOSE) ||
        ++resting->slow_ticks <= WAITING_TICKS)
        return;
    float ground = lowest_of(joints);
    for (int limb = JOINT_ELBOW_L; limb < BONE_COUNT; limb += 2) {
        unsigned bit = 1U << limb;
        float height = (height_of(joints, limb) - ground) / bones->scale;
        if (height > RAISED) resting->lowering |= bit;
        if (height < LOWERED) resting->lowering &= ~bit;
        if (resting->lowering & bit) let_down(limp, limb, facing);
    }
    // Nor does it lie propped on its forehead.
    if (joints[JOINT_NECK].y > joints[JOINT_HEAD].y)
        ragdoll_ease_to(limp, BONE_HEAD, facing, 0, UPPER_TORQUE);
}
