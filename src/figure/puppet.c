#include "figure/puppet.h"

#include "figure/arms.h"

static const float TURN_SECONDS = 0.22F;
static const float BREATH_SECONDS = 3.8F;
// The head keeps looking ahead, and so follows the torso's lean only in part.
static const float HEAD_SHARE = 0.6F;
static const float HEAD_AT_REST = 5 * DEGREES;

float puppet_turn(const puppet *doll) {
    return 2 * ease_in_out((doll->turning + 1) / 2) - 1;
}

bool puppet_is_turning(const puppet *doll) {
    return doll->wished_facing != doll->facing || doll->turning != doll->facing;
}

posture puppet_posture(const puppet *doll) {
    return (posture){doll->crouch.value, doll->shift.value, doll->lean.value, doll->nod.value};
}

posture posture_lerp(posture from, posture to, float t) {
    return (posture){lerp(from.crouch, to.crouch, t), lerp(from.shift, to.shift, t),
                     lerp(from.lean, to.lean, t), lerp(from.nod, to.nod, t)};
}

static vec2 posture_pelvis(posture held, const skeleton *bones, vec2 feet, float facing) {
    return v2(feet.x + held.shift * facing, feet.y + gait_standing_height(bones) - held.crouch);
}

vec2 posture_neck(posture held, const skeleton *bones, vec2 feet, float facing) {
    return v2_add_scaled(posture_pelvis(held, bones, feet, facing),
                         bone_direction(BONE_TORSO, -held.lean * facing),
                         bones->length[BONE_TORSO]);
}

void puppet_stand(puppet *doll, const walker *root, float facing, float breath) {
    puppet before = *doll;
    *doll =
        (puppet){.facing = facing, .wished_facing = facing, .turning = facing, .breath = breath};
    gait_stand(&doll->legs, root, facing);
    for (side which = 0; which < SIDE_COUNT; which++) {
        doll->arms[which].carrying = before.arms[which].carrying;
        arm_rest(doll, root, which);
    }
}

void puppet_take_over(puppet *doll, const walker *root, const skeleton *bones, const pose *from) {
    float facing = doll->facing;
    vec2 joints[JOINT_COUNT];
    pose_joints(from, bones, joints);
    puppet_stand(doll, root, facing, doll->breath);
    doll->crouch.value = root->position.y + gait_standing_height(bones) - from->pelvis.y;
    doll->shift.value = (from->pelvis.x - root->position.x) * facing;
    doll->lean.value = -angle_wrap(from->angle[BONE_TORSO]) * facing;
    doll->nod.value =
        -angle_wrap(from->angle[BONE_HEAD]) * facing - doll->lean.value * HEAD_SHARE - HEAD_AT_REST;
    for (side which = 0; which < SIDE_COUNT; which++) {
        doll->legs.feet[which].position = v2_sub(joints[foot_of(which)], v2(0, bones->limb_radius));
    }
    for (side which = 0; which < SIDE_COUNT; which++) {
        arm_rest(doll, root, which);
        arm_displace(&doll->arms[which], limb_read(from, arm_of(which), facing));
    }
}

// The knees can swap sides only while the legs are nearly straight.
static void advance_turn(puppet *doll, const walker *root, const skeleton *bones) {
    bool upright = doll->crouch.value < 0.03F * bones->scale && fabsf(doll->lean.value) < 0.35F;
    bool arms_free = doll->arms[0].reach == 0 && doll->arms[1].reach == 0;
    if (doll->turning == doll->facing && upright && arms_free &&
        gait_is_settled(&doll->legs, root)) {
        doll->facing = doll->wished_facing;
    }
    doll->turning = move_toward(doll->turning, doll->facing, 2 * TICK / TURN_SECONDS);
}

static void advance_posture(puppet *doll, const walker *root, const skeleton *bones) {
    spring *springs[] = {&doll->crouch, &doll->shift, &doll->lean, &doll->nod};
    float wanted[] = {doll->wanted.crouch, doll->wanted.shift, doll->wanted.lean, doll->wanted.nod};
    for (int i = 0; i < 4; i++) {
        if (doll->control == POSTURE_EXACT) {
            spring_drive(springs[i], wanted[i]);
        } else {
            spring_toward(springs[i], wanted[i], doll->control == POSTURE_EASED ? 0.08F : 0.16F);
        }
    }
    // The knees take up a landing, and the back bows with them.
    float landing = lesser(root->landing_speed, 7);
    doll->crouch.rate += landing * 0.9F * sqrtf(bones->scale);
    doll->lean.rate += landing * 1.8F;
    doll->crouch.value = lesser(doll->crouch.value, 0.6F * bones->scale);

    // It leans into its speed, and into a change of speed.
    float speed = walker_speed(root) * doll->facing / sqrtf(bones->scale);
    float urge = clamp(root->wanted * doll->facing / sqrtf(bones->scale) - speed, -1, 1.5F);
    float lean = clamp(speed, -1, 5) * 2.7F * DEGREES + urge * 3.5F * DEGREES;
    spring_toward(&doll->stride_lean, root->grounded ? lean : 0, 0.09F);
    doll->breath += TICK / BREATH_SECONDS;
    doll->breath -= floorf(doll->breath);
}

static void pose_trunk(puppet *doll, const walker *root, const skeleton *bones, pose *posed) {
    float turn = puppet_turn(doll);
    float breath = scalar_sin(2 * PI * doll->breath);
    posture held = puppet_posture(doll);
    held.crouch += (1 - breath) * 0.003F * bones->scale * fabsf(turn);
    // Turning, it rises over the middle of its feet, which straightens both knees.
    vec2 over = root->position;
    over.x = lerp((doll->legs.feet[0].position.x + doll->legs.feet[1].position.x) / 2, over.x,
                  square(turn));
    held.crouch -= (1 - square(turn)) * 0.02F * bones->scale;
    posed->pelvis =
        gait_carry_pelvis(&doll->legs, root, bones, posture_pelvis(held, bones, over, turn));

    float sway = doll->control == POSTURE_EXACT ? 0.1F : 1;
    float lean = held.lean + doll->stride_lean.value - breath * sway * 0.7F * DEGREES;
    posed->angle[BONE_TORSO] = -lean * turn;
    posed->angle[BONE_HEAD] =
        -(lean * HEAD_SHARE + held.nod + HEAD_AT_REST - breath * 1.2F * DEGREES) * turn;
}

static void pose_leg(const puppet *doll, const skeleton *bones, pose *posed, side which) {
    int leg = leg_of(which);
    float turn = puppet_turn(doll);
    vec2 ankle = v2_add(doll->legs.feet[which].position, v2(0, bones->limb_radius));
    limb_angles angles = limb_solve(bones, leg, v2_sub(ankle, posed->pelvis), sign_of(turn));
    limb_write(posed, leg, angles, sign_of(turn));
}

static bool is_near_solids(const walker *root, const skeleton *bones, const pose *posed) {
    hull within_reach = hull_disc(posed->pelvis, 1.3F * bones->scale);
    // Level ground under a figure that stands tall is out of its arms' reach.
    if (posed->pelvis.y - root->position.y > 0.75F * bones->scale) {
        hull box = hull_box(v2(2.4F * bones->scale, 1.9F * bones->scale));
        within_reach =
            hull_placed(&box, (placement){v2_add(posed->pelvis, v2(0, 0.4F * bones->scale)), 0});
    }
    gap nearest;
    return physics_nearest(root->land.space, &within_reach, 0, ROLES_FIRM, &nearest) != NULL;
}

void puppet_pose(puppet *doll, const walker *root, const skeleton *bones, pose *posed) {
    pose before = *posed;
    advance_turn(doll, root, bones);
    advance_posture(doll, root, bones);
    bool keep_stance = doll->control != POSTURE_FREE || doll->turning != doll->facing;
    gait_advance(&doll->legs, root, doll->facing, keep_stance);
    pose_trunk(doll, root, bones, posed);

    bool cramped = is_near_solids(root, bones, posed);
    if (cramped) terrain_yield(&root->land, bones, posed, &before, BONE_TORSO, BONE_HEAD);
    for (side which = 0; which < SIDE_COUNT; which++) {
        int limb = arm_of(which);
        arm_pose(doll, root, bones, posed, which);
        if (cramped && terrain_yield(&root->land, bones, posed, &before, limb, limb + 1) &&
            doll->turning == doll->facing) {
            arm_displace(&doll->arms[which], limb_read(posed, limb, doll->facing));
        }
        pose_leg(doll, bones, posed, which);
    }
    doll->wanted = (posture){0};
    doll->control = POSTURE_FREE;
}

void puppet_force_hand(puppet *doll, const skeleton *bones, pose *posed, side which, vec2 point) {
    vec2 neck = pose_neck(posed, bones);
    float facing = sign_of(doll->turning);
    limb_angles angles = limb_solve(bones, arm_of(which), v2_sub(point, neck), facing);
    limb_write(posed, arm_of(which), angles, facing);
    if (doll->turning == doll->facing) arm_displace(&doll->arms[which], angles);
}

void puppet_flinch(puppet *doll, float blow) {
    float forward = clamp(blow * doll->facing, -1, 1);
    float force = fabsf(forward);
    doll->lean.rate = clamp(doll->lean.rate + 9 * forward, -9, 9) * 0.75F;
    doll->nod.rate = 7 * forward;
    doll->shift.rate = 0.9F * forward;
    doll->crouch.rate = 1.5F * force;
    for (side which = 0; which < SIDE_COUNT; which++) {
        doll->arms[which].upper.rate = (which == SIDE_LEFT ? 9.0F : 4.0F) * force;
        doll->arms[which].bend.rate = 14 * force;
    }
}
