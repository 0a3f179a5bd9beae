#include "figure/arms.h"

// The fastest that a joint eases, in radians a second.
static const float EASING_SPEED = 6.5F;

static limb_angles stance_of(const puppet *doll, const walker *root, side which) {
    // Two arms in the same stance would be drawn as one.
    float apart = which == SIDE_LEFT ? 1 : -1;
    if (doll->arms[which].carrying) {
        return (limb_angles){(5 + 7 * apart) * DEGREES, 66 * DEGREES};
    }
    if (!root->grounded) return (limb_angles){(25 + 55 * apart) * DEGREES, 45 * DEGREES};
    // Bent over, a free arm hangs back and bends, as a counterweight.
    float bent = greater(doll->lean.value, 0);
    float running = doll->legs.running.value;
    return (limb_angles){lerp(-6, -16, running) * DEGREES - 0.75F * bent,
                         lerp(13, 88, running) * DEGREES + 0.8F * bent};
}

// Each arm goes forward with the opposite foot.
static float swing_of(const puppet *doll, const walker *root, side which) {
    const foot *feet = doll->legs.feet;
    float lead = (feet[other_side(which)].position.x - feet[which].position.x) * doll->facing /
                 root->land.scale;
    float walking = progress_between(0, 0.8F, fabsf(walker_speed(root)));
    float at_rest = 11 * DEGREES * clamp(lead / 0.15F, -1, 1);
    float angle = lerp(at_rest, clamp(lead, -1.2F, 1.2F) * 36 * DEGREES, walking);
    return doll->arms[which].carrying ? angle * 0.22F : angle;
}

static limb_angles swing_angles(const arm *limb) {
    // The elbow closes on the way forward, and opens only a little behind.
    float late = limb->late_swing.value;
    return (limb_angles){limb->swing.value,
                         0.45F * late + 0.45F * (sqrtf(square(late) + 0.02F) - 0.1414F)};
}

static limb_angles own_angles(const arm *limb) {
    limb_angles swing = swing_angles(limb);
    return (limb_angles){limb->upper.value + swing.upper, limb->bend.value + swing.bend};
}

void arm_rest(puppet *doll, const walker *root, side which) {
    arm *limb = &doll->arms[which];
    limb_angles stance = stance_of(doll, root, which);
    limb->upper = (spring){stance.upper, 0};
    limb->bend = (spring){stance.bend, 0};
    limb->swing = limb->late_swing = (spring){swing_of(doll, root, which), 0};
    limb->angles = own_angles(limb);
}

void arm_displace(arm *limb, limb_angles angles) {
    limb_angles swing = swing_angles(limb);
    limb->upper = (spring){angles.upper - swing.upper, 0};
    limb->bend = (spring){angles.bend - swing.bend, 0};
    limb->angles = angles;
}

static void ease(spring *angle, float target, float most) {
    float from = angle->value;
    spring_toward(angle, target, 0.12F);
    angle->value = move_toward(from, angle->value, most * TICK);
    angle->rate = clamp(angle->rate, -2 * most, 2 * most);
}

void arm_pose(puppet *doll, const walker *root, const skeleton *bones, pose *posed, side which) {
    arm *limb = &doll->arms[which];
    if (limb->reach == 0 && limb->reached) arm_displace(limb, limb->angles);
    limb_angles stance = stance_of(doll, root, which);
    ease(&limb->upper, stance.upper, EASING_SPEED);
    ease(&limb->bend, stance.bend, 1.3F * EASING_SPEED);
    spring_toward(&limb->swing, swing_of(doll, root, which), 0.035F);
    spring_toward(&limb->late_swing, limb->swing.value, 0.04F);

    limb_angles angles = own_angles(limb);
    angles.bend = greater(angles.bend, 0);
    if (limb->reach > 0) {
        vec2 neck = pose_neck(posed, bones);
        vec2 offset = v2_sub(limb->target, neck);
        angles =
            limb_lerp(angles, limb_solve(bones, arm_of(which), offset, doll->facing), limb->reach);
    }
    limb->angles = angles;
    limb->reached = limb->reach > 0;
    limb->reach = 0;
    limb_write(posed, arm_of(which), angles, puppet_turn(doll));
}
