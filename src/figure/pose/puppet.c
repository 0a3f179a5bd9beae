#include "figure/pose/puppet.h"

#include "figure/pose/arms.h"
#include "figure/pose/pelvis.h"

static const float TURN_SECONDS = 0.24F;
// In m/s: the knees give no faster, however hard the landing.
static const float FASTEST_GIVE = 7;

float puppet_turn(const puppet *doll) {
    return 2 * ease_in_out((doll->turning + 1) / 2) - 1;
}

float puppet_look(const puppet *doll) {
    return lerp(puppet_turn(doll) * (1 - doll->glance.value), doll->look.face.value,
                doll->look.weight.value);
}

bool puppet_is_turning(const puppet *doll) {
    return doll->wished_facing != doll->facing || doll->turning != doll->facing;
}

posture puppet_posture(const puppet *doll) {
    float slouch = doll->slouch.value;
    return (posture){doll->crouch.value, doll->shift.value, doll->lean.value + slouch,
                     doll->nod.value - HEAD_SHARE * slouch};
}

posture posture_lerp(posture from, posture to, float t) {
    return (posture){lerp(from.crouch, to.crouch, t), lerp(from.shift, to.shift, t),
                     lerp(from.lean, to.lean, t), lerp(from.nod, to.nod, t)};
}

static vec2 posture_pelvis(posture held, const skeleton *bones, vec2 feet, float facing) {
    return v2(feet.x + held.shift * facing, feet.y + pelvis_standing_height(bones) - held.crouch);
}

vec2 posture_neck(posture held, const skeleton *bones, vec2 feet, float facing) {
    pose trunk = {posture_pelvis(held, bones, feet, facing), {-held.lean * facing}};
    return pose_neck(&trunk, bones);
}

static float bob_of(const clip_frame *frame, const skeleton *bones) {
    return (frame->channels[CHANNEL_PELVIS].y - REST_FRAME.channels[CHANNEL_PELVIS].y) *
           template_scale(bones);
}

static void rest_arms(puppet *doll, const skeleton *bones) {
    clip_frame frame = gait_frame(&doll->legs, doll->facing);
    for (side which = 0; which < SIDE_COUNT; which++) arm_rest(doll, bones, &frame, which);
}

void puppet_stand(puppet *doll, const walker *root, const skeleton *bones, float facing) {
    *doll = (puppet){
        .legs.manner = doll->legs.manner,
        .arms = {{.carrying = doll->arms[0].carrying}, {.carrying = doll->arms[1].carrying}},
        .laden = doll->laden,
        .facing = facing,
        .wished_facing = facing,
        .turning = facing};
    gait_stand(&doll->legs, root, facing);
    clip_frame frame = gait_frame(&doll->legs, facing);
    doll->slouch.value = bones->slouch;
    doll->gait_lean.value = frame.channels[CHANNEL_BOW].x;
    doll->gait_head.value = frame.channels[CHANNEL_BOW].y;
    doll->legs.heave = doll->bob.value = bob_of(&frame, bones);
    rest_arms(doll, bones);
}

void puppet_take_over(puppet *doll, const walker *root, const skeleton *bones, const pose *from) {
    float facing = doll->facing;
    vec2 joints[JOINT_COUNT];
    pose_joints(from, bones, joints);
    puppet_stand(doll, root, bones, facing);
    doll->slouch.value = 0;
    doll->crouch.value =
        root->position.y + pelvis_standing_height(bones) + doll->bob.value - from->pelvis.y;
    doll->shift.value = (from->pelvis.x - root->position.x) * facing;
    doll->lean.value = -angle_wrap(from->angle[BONE_TORSO]) * facing - doll->gait_lean.value;
    doll->nod.value = -angle_wrap(from->angle[BONE_HEAD]) * facing - doll->lean.value * HEAD_SHARE -
                      doll->gait_head.value;
    for (side which = 0; which < SIDE_COUNT; which++) {
        gait_place_foot(&doll->legs, root, which,
                        v2_sub(joints[foot_of(which)], v2(0, bones->limb_radius)));
        doll->legs.feet[which].placed = false;
    }
    rest_arms(doll, bones);
    for (side which = 0; which < SIDE_COUNT; which++)
        arm_displace(&doll->arms[which], limb_read(from, arm_of(which), facing));
}

void puppet_direct(puppet *doll, posture wanted, bool keep_stance) {
    doll->wanted = wanted;
    doll->directed = true;
    doll->keeps_stance = keep_stance;
}

void puppet_pin(puppet *doll, const walker *root, const skeleton *bones, vec2 pelvis, float lean,
                float nod) {
    float crouch = root->position.y + pelvis_standing_height(bones) + doll->legs.heave - pelvis.y;
    puppet_direct(doll, (posture){crouch, (pelvis.x - root->position.x) * doll->facing, lean, nod},
                  true);
    doll->pinned = true;
    doll->pin = pelvis;
    doll->legs.sag = doll->legs.care = (spring){0};
}

// The knees can swap sides only while both legs are nearly straight.
static footwork advance_turn(puppet *doll, const walker *root, const skeleton *bones) {
    bool upright = doll->crouch.value - doll->bob.value < 0.03F * bones->scale &&
                   fabsf(doll->shift.value) < 0.04F * bones->scale;
    if (doll->turning == doll->facing && upright && !doll->keeps_stance &&
        gait_is_settled(&doll->legs, root) && gait_is_level(&doll->legs, root)) {
        doll->facing = doll->wished_facing;
    }
    doll->turning = move_toward(doll->turning, doll->facing, 2 * TICK / TURN_SECONDS);
    if (doll->turning != doll->facing) return FEET_FIXED;
    if (doll->keeps_stance) return FEET_STAY;
    return doll->wished_facing != doll->facing ? FEET_GATHER : FEET_TIDY;
}

static void advance_posture(puppet *doll, const walker *root, const skeleton *bones) {
    spring *springs[] = {&doll->crouch, &doll->shift, &doll->lean, &doll->nod};
    float wanted[] = {doll->wanted.crouch, doll->wanted.shift, doll->wanted.lean, doll->wanted.nod};
    for (int i = 0; i < 4; i++) {
        if (doll->directed) {
            spring_drive(springs[i], wanted[i]);
        } else {
            spring_toward(springs[i], 0, 0.15F);
        }
    }
    spring_toward(&doll->slouch, bones->slouch - (doll->laden ? 9 * DEGREES : 0), 0.2F);
    if (doll->directed && !doll->pinned) doll->slouch = (spring){0};
    spring_toward(&doll->glance, doll->wanted_glance, 0.025F);
    doll->wanted_glance = 0;
    // The knees take up a landing, and the back bows with them.
    float landing = lesser(root->landing_speed / sqrtf(bones->scale), FASTEST_GIVE);
    if (landing > 0)
        doll->crouch.rate = lesser(doll->crouch.rate + landing, FASTEST_GIVE) * bones->scale;
    doll->lean.rate += landing * 1.6F;

    float urge = (root->wanted - walker_speed(root)) * doll->facing / sqrtf(bones->scale);
    // And into a climb.
    float rising = root->guided
                       ? 0
                       : clamp01((root->velocity.y - root->ground_velocity.y) / bones->scale) *
                             clamp01(4 * walker_speed(root) * doll->facing);
    spring_toward(&doll->urge,
                  root->grounded ? (clamp(urge, -1, 1.5F) * 4 + 16 * rising) * DEGREES : 0, 0.09F);
}

static void pose_trunk(puppet *doll, const walker *root, const skeleton *bones,
                       const clip_frame *frame, pose *posed) {
    float turn = puppet_turn(doll);
    posture held = puppet_posture(doll);
    spring_toward(&doll->gait_lean, frame->channels[CHANNEL_BOW].x, 0.05F);
    spring_toward(&doll->gait_head, frame->channels[CHANNEL_BOW].y, 0.05F);
    spring_toward(&doll->bob, bob_of(frame, bones), 0.015F);
    // Turning, it rises over the middle of its feet, which straightens both knees.
    vec2 middle = v2_lerp(doll->legs.feet[0].position, doll->legs.feet[1].position, 0.5F);
    middle.x = move_toward(root->position.x, middle.x, 0.14F * bones->scale);
    vec2 over = v2(lerp(middle.x, root->position.x, square(turn)),
                   lerp(greater(middle.y, root->position.y), root->position.y, square(turn)));
    held.crouch -= (1 - square(turn)) * 0.02F * bones->scale;
    posed->pelvis = pelvis_ride(&doll->legs, root, bones, posture_pelvis(held, bones, over, turn),
                                doll->bob.value);

    if (doll->pinned) posed->pelvis = doll->pin;

    float lean = held.lean + doll->urge.value;
    posed->angle[BONE_TORSO] = -(lean + doll->gait_lean.value) * turn;
    posed->angle[BONE_HEAD] = -(lean * HEAD_SHARE + held.nod + doll->gait_head.value) * turn;
}

// Returns whether the foot is where the footwork has it.
static bool pose_leg(const puppet *doll, const terrain *land, const skeleton *bones, pose *posed,
                     const pose *before, side which) {
    int leg = leg_of(which);
    float facing = sign_of(doll->turning);
    const foot *own = &doll->legs.feet[which];
    vec2 offset = v2_sub(v2_add(own->position, v2(0, bones->limb_radius)), posed->pelvis);
    limb_write(posed, leg, limb_solve(bones, leg, offset, facing), facing);
    // A foot that is off the ground may have led its knee into something.
    bool gave_way =
        land && !own->planted && terrain_yield(land, bones, posed, before, leg, leg + 1);
    bool reaches = v2_length(offset) < limb_length(bones, leg) + 0.0005F;
    return !limb_slow_down(bones, posed, before, leg, doll->kicks) && !gave_way && reaches;
}

// The hips go back where bending would put a knee into a wall.
static void spare_the_knees(puppet *doll, const walker *root, const skeleton *bones, pose *posed) {
    if (doll->pinned || fabsf(walker_speed(root)) > 0.1F || doll->turning != doll->facing) return;
    float deepest = 0;
    for (side which = 0; which < SIDE_COUNT; which++) {
        int leg = leg_of(which);
        vec2 ankle = v2_add(doll->legs.feet[which].position, v2(0, bones->limb_radius));
        float upper = limb_solve(bones, leg, v2_sub(ankle, posed->pelvis), doll->facing).upper;
        vec2 out = v2_scale(bone_direction(leg, upper * doll->facing), bones->length[leg]);
        float ahead = greater(out.x * doll->facing, 0.01F);
        deepest = greater(
            deepest, ahead - terrain_room(&root->land, v2(posed->pelvis.x, posed->pelvis.y + out.y),
                                          doll->facing, ahead));
    }
    float back = lesser(1.5F * deepest, 0.06F * bones->scale);
    posed->pelvis.x -= back * doll->facing;
    doll->shift.value -= back;
}

static bool is_near_solids(const walker *root, const skeleton *bones, const pose *posed) {
    float arm_length = limb_length(bones, JOINT_ELBOW_R);
    float reach = bones->length[BONE_TORSO] + arm_length + 0.1F * bones->scale;
    // Level ground under a figure that stands tall is out of its arms' reach, unless they are long.
    float hanging = greater(0.6F * bones->scale, arm_length - 0.75F * bones->length[BONE_TORSO]);
    bool stands_tall = posed->pelvis.y - root->position.y > 0.75F * bones->scale &&
                       fabsf(posed->angle[BONE_TORSO]) < 0.7F;
    float below = stands_tall ? hanging : reach;
    hull box = hull_box(v2(2 * reach, reach + below));
    hull within_reach =
        hull_placed(&box, (placement){v2_add(posed->pelvis, v2(0, (reach - below) / 2)), 0});
    gap nearest;
    return physics_nearest(root->land.space, &within_reach, 0, ROLES_FIRM, &nearest) != NULL;
}

void puppet_pose(puppet *doll, const walker *root, const skeleton *bones, pose *posed) {
    pose before = *posed;
    footwork allowed = advance_turn(doll, root, bones);
    advance_posture(doll, root, bones);
    gait_advance(&doll->legs, root, doll->facing, allowed);
    clip_frame frame = gait_frame(&doll->legs, doll->facing);
    pose_trunk(doll, root, bones, &frame, posed);
    gaze_pose(doll, bones, posed);

    bool cramped = is_near_solids(root, bones, posed);
    if (cramped) spare_the_knees(doll, root, bones, posed);
    if (cramped) terrain_yield(&root->land, bones, posed, &before, BONE_TORSO, BONE_HEAD);
    for (side which = 0; which < SIDE_COUNT; which++) {
        arm_pose(doll, root, bones, &frame, posed, which);
        arm_restrain(doll, cramped ? &root->land : NULL, bones, posed, &before, which);
        doll->legs.feet[which].lags =
            !pose_leg(doll, cramped ? &root->land : NULL, bones, posed, &before, which);
    }
    doll->directed = doll->pinned = doll->keeps_stance = doll->kicks = doll->recites = false;
}

void puppet_force_hand(puppet *doll, const skeleton *bones, pose *posed, const pose *before,
                       side which, vec2 point) {
    // A clearly bent elbow stays on its side, even through a turn.
    float bend = angle_wrap(before->angle[hand_of(which)] - before->angle[arm_of(which)]);
    arm_put_hand(bones, posed, which, point, sign_of(fabsf(bend) > 0.2F ? bend : doll->turning));
    arm_adopt(doll, posed, which);
}

void puppet_bring_hand(puppet *doll, const walker *root, const skeleton *bones, pose *posed,
                       const pose *before, side which, vec2 point) {
    puppet_force_hand(doll, bones, posed, before, which, point);
    bool striking = doll->arms[SIDE_LEFT].struck || doll->arms[SIDE_RIGHT].struck;
    limb_slow_down(bones, posed, before, arm_of(which), striking);
    terrain_yield(&root->land, bones, posed, before, arm_of(which), hand_of(which));
    limb_slow_down(bones, posed, before, arm_of(which), striking);
    arm_adopt(doll, posed, which);
}

void puppet_flinch(puppet *doll, float jolt) {
    float forward = clamp(jolt * doll->facing, -1, 1);
    float force = fabsf(forward);
    doll->lean.rate = clamp(doll->lean.rate + 9 * forward, -9, 9);
    doll->nod.rate = 6 * forward;
    doll->shift.rate = 0.9F * forward;
    doll->crouch.rate = 1.5F * force;
    for (side which = 0; which < SIDE_COUNT; which++) {
        doll->arms[which].upper.rate = (which == SIDE_LEFT ? 13.0F : 7.0F) * force;
        doll->arms[which].bend.rate = 17 * force;
    }
}
