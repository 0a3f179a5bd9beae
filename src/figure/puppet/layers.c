#include "figure/puppet/layers.h"

#include "figure/gait/gait.h"
#include "figure/gait/pelvis.h"
#include "figure/puppet/arms.h"
#include "figure/puppet/gaze.h"
#include "figure/puppet/legs.h"
#include "figure/puppet/spine.h"

static const float TURN_SECONDS = 0.28F;
// In m/s: the knees give no faster, however hard the landing.
static const float FASTEST_GIVE = 7;

static float bob_of(const clip_frame *frame, const skeleton *bones) {
    return (frame->channels[CHANNEL_PELVIS].y - REST_FRAME.channels[CHANNEL_PELVIS].y) *
           template_scale(bones);
}

static float shift_of(const clip_frame *frame, const skeleton *bones) {
    return frame->channels[CHANNEL_PELVIS].x * template_scale(bones);
}

static void rest_arms(struct puppet *puppet, const skeleton *bones) {
    clip_frame frame = gait_frame(&puppet->legs, puppet->facing);
    for (side which = 0; which < SIDE_COUNT; which++) arm_rest(puppet, bones, &frame, which);
}

void puppet_stand(struct puppet *puppet, const walker *root, const skeleton *bones, float facing) {
    *puppet = (struct puppet){.legs.blend = puppet->legs.blend,
                              .arms = {puppet->arms[0], puppet->arms[1]},
                              .laden = puppet->laden,
                              .facing = facing,
                              .wished_facing = facing,
                              .turning = facing};
    gait_stand(&puppet->legs, root, facing);
    pelvis_reset(&puppet->legs, root);
    clip_frame frame = gait_frame(&puppet->legs, facing);
    puppet->slouch.value = bones->slouch;
    puppet->gait_lean.value = frame.channels[CHANNEL_BOW].x;
    puppet->gait_head.value = frame.channels[CHANNEL_BOW].y;
    puppet->legs.heave = puppet->bob.value = bob_of(&frame, bones);
    spine_rest(puppet, bones, &frame);
    rest_arms(puppet, bones);
}

void puppet_take_over(struct puppet *puppet, const walker *root, const skeleton *bones,
                      const pose *from) {
    float facing = puppet->facing;
    vec2 joints[JOINT_COUNT];
    pose_joints(from, bones, joints);
    puppet_stand(puppet, root, bones, facing);
    puppet->slouch.value = 0;
    puppet->back = (spine){.curve = {-from->bend * facing},
                           .lean = -angle_wrap(from->angle[BONE_TORSO]) * facing};
    puppet->crouch.value =
        root->position.y + pelvis_standing_height(bones) + puppet->bob.value - from->pelvis.y;
    puppet->shift.value = (from->pelvis.x - root->position.x) * facing;
    puppet->lean.value = -angle_wrap(from->angle[BONE_TORSO]) * facing - puppet->gait_lean.value;
    puppet->nod.value = -angle_wrap(from->angle[BONE_HEAD]) * facing -
                        puppet->lean.value * HEAD_SHARE - puppet->gait_head.value;
    for (side which = 0; which < SIDE_COUNT; which++) {
        gait_place_foot(&puppet->legs, root, which,
                        v2_sub(joints[foot_of(which)], v2(0, bones->limb_radius)));
        puppet->legs.feet[which].placed = false;
    }
    rest_arms(puppet, bones);
    for (side which = 0; which < SIDE_COUNT; which++)
        arm_displace(&puppet->arms[which], limb_read(from, arm_of(which), facing));
}

// The knees can swap sides only while both legs are nearly straight.
static footwork advance_turn(struct puppet *puppet, const walker *root, const skeleton *bones) {
    bool upright = puppet->crouch.value - puppet->bob.value < 0.03F * bones->scale &&
                   fabsf(puppet->shift.value) < 0.04F * bones->scale;
    if (puppet->turning == puppet->facing && upright && !puppet->asked.keeps_stance &&
        gait_is_settled(&puppet->legs, root) && gait_is_level(&puppet->legs, root)) {
        puppet->facing = puppet->wished_facing;
    }
    puppet->turning = move_toward(puppet->turning, puppet->facing, 2 * TICK / TURN_SECONDS);
    if (puppet->turning != puppet->facing) return FEET_FIXED;
    if (puppet->asked.keeps_stance) return FEET_STAY;
    return puppet->wished_facing != puppet->facing ? FEET_GATHER : FEET_TIDY;
}

static void advance_posture(struct puppet *puppet, const walker *root, const skeleton *bones) {
    spring *springs[] = {&puppet->crouch, &puppet->shift, &puppet->lean, &puppet->nod,
                         &puppet->bend};
    posture at_ease = posture_under(puppet->asked.burden, bones);
    // Only straight knees can turn.
    if (puppet_is_turning(puppet)) at_ease.crouch = 0;
    const posture *asked = puppet->asked.directed ? &puppet->asked.posture : &at_ease;
    float wanted[] = {asked->crouch, asked->shift, asked->lean, asked->nod, asked->bend};
    for (int i = 0; i < COUNT_OF(springs); i++) {
        if (puppet->asked.directed) {
            spring_drive(springs[i], wanted[i]);
        } else if (i < 2) {
            spring_toward(springs[i], wanted[i], 0.15F);
        } else {
            // The back goes a little past upright, which the legs cannot.
            spring_sway(springs[i], wanted[i], 0.72F, 0.62F);
        }
    }
    spring_toward(&puppet->slouch, bones->slouch - (puppet->laden ? 9 * DEGREES : 0), 0.2F);
    if (puppet->asked.directed && !puppet->asked.pinned) puppet->slouch = (spring){0};
    puppet->spin.value = angle_near(puppet->spin.value, puppet->asked.spin);
    if (puppet->asked.directed && puppet->asked.spin != 0) {
        spring_drive(&puppet->spin, puppet->asked.spin);
    } else {
        spring_toward(&puppet->spin, 0, 0.05F);
    }
    spring_toward(&puppet->glance, puppet->asked.glance, 0.025F);

    // The knees take up a landing, and the back bows with them.
    float landing = lesser(root->landing_speed / sqrtf(bones->scale), FASTEST_GIVE);
    if (landing > 0)
        puppet->crouch.rate = lesser(puppet->crouch.rate + landing, FASTEST_GIVE) * bones->scale;
    puppet->lean.rate += landing * 1.6F;

    float urge = (root->wanted - walker_speed(root)) * puppet->facing / sqrtf(bones->scale);
    // And into a climb.
    float rising = root->guided
                       ? 0
                       : clamp01((root->velocity.y - root->ground_velocity.y) / bones->scale) *
                             clamp01(4 * walker_speed(root) * puppet->facing);
    spring_toward(&puppet->urge,
                  root->grounded ? (clamp(urge, -1, 1.5F) * 4 + 16 * rising) * DEGREES : 0, 0.09F);
}

static void pose_trunk(struct puppet *puppet, const walker *root, const skeleton *bones,
                       const clip_frame *frame, pose *posed) {
    float turn = puppet_turn(puppet);
    posture held = puppet_posture(puppet);
    // The sway of standing about gives way to whatever needs the shoulders in their place.
    bool is_directed = puppet->asked.directed || puppet->asked.gaze.reaches;
    float swaying = is_directed ? clamp01(puppet->legs.blend.moving.value) : 1;
    spring_toward(&puppet->gait_lean, swaying * frame->channels[CHANNEL_BOW].x, 0.05F);
    spring_toward(&puppet->gait_head, frame->channels[CHANNEL_BOW].y, 0.05F);
    spring_toward(&puppet->bob, bob_of(frame, bones), 0.015F);
    spring_toward(&puppet->gait_shift, is_directed ? 0 : shift_of(frame, bones),
                  is_directed ? 0.06F : 0.2F);
    held.shift += puppet->gait_shift.value;
    // Turning, it rises over the middle of its feet, which straightens both knees.
    vec2 middle = v2_lerp(puppet->legs.feet[0].position, puppet->legs.feet[1].position, 0.5F);
    middle.x = move_toward(root->position.x, middle.x, 0.14F * bones->scale);
    vec2 over = v2(lerp(middle.x, root->position.x, square(turn)),
                   lerp(greater(middle.y, root->position.y), root->position.y, square(turn)));
    held.crouch -= (1 - square(turn)) * 0.02F * bones->scale;
    posed->pelvis = pelvis_ride(&puppet->legs, root, bones, posture_pelvis(held, bones, over, turn),
                                puppet->bob.value);

    if (puppet->asked.pinned) posed->pelvis = puppet->asked.pin;

    float lean = held.lean + puppet->urge.value;
    posed->angle[BONE_TORSO] = -(lean + puppet->gait_lean.value) * turn;
    posed->angle[BONE_HEAD] = -(lean * HEAD_SHARE + held.nod + puppet->gait_head.value) * turn;
    for (int bone = BONE_TORSO; bone <= BONE_HEAD; bone++)
        posed->angle[bone] -= angle_wrap(puppet->spin.value) * turn;
}

// The hips go back where bending would put a knee into a wall.
static void spare_the_knees(struct puppet *puppet, const walker *root, const skeleton *bones,
                            pose *posed) {
    if (puppet->asked.pinned || fabsf(walker_speed(root)) > 0.1F ||
        puppet->turning != puppet->facing)
        return;
    float deepest = 0;
    for (side which = 0; which < SIDE_COUNT; which++) {
        int leg = leg_of(which);
        vec2 ankle = v2_add(puppet->legs.feet[which].position, v2(0, bones->limb_radius));
        float upper = limb_solve(bones, leg, v2_sub(ankle, posed->pelvis), puppet->facing).upper;
        vec2 out = v2_scale(bone_direction(leg, upper * puppet->facing), bones->length[leg]);
        float ahead = greater(out.x * puppet->facing, 0.01F);
        deepest = greater(
            deepest, ahead - terrain_room(&root->land, v2(posed->pelvis.x, posed->pelvis.y + out.y),
                                          puppet->facing, ahead));
    }
    float back = lesser(1.5F * deepest, 0.06F * bones->scale);
    posed->pelvis.x -= back * puppet->facing;
    puppet->shift.value -= back;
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

// A back or a head that an edge has held does not spring forward as it slips under that.
static void yield_trunk(struct puppet *puppet, const walker *root, const skeleton *bones,
                        pose *posed, const pose *before) {
    static const float FASTEST_RELEASE[] = {0.09F, 0.2F}; // radians a tick
    for (int bone = BONE_TORSO; bone <= BONE_HEAD; bone++) {
        bool is_held = terrain_yield(&root->land, bones, posed, before, bone, bone);
        float turn = angle_wrap(posed->angle[bone] - before->angle[bone]);
        float excess = fabsf(turn) - FASTEST_RELEASE[bone];
        bool lags = puppet->is_held[bone] && !is_held && puppet->asked.spin == 0 && excess > 0;
        if (lags) posed->angle[bone] -= sign_of(turn) * excess;
        puppet->is_held[bone] = is_held || lags;
    }
}

// A bit for each that holds nothing, unless they are pumping in a run.
static unsigned hands_at_leisure(const struct puppet *puppet) {
    if (puppet->legs.blend.running.value > 0.5F) return 0;
    return (unsigned)!puppet->arms[SIDE_LEFT].carrying << SIDE_LEFT |
           (unsigned)!puppet->arms[SIDE_RIGHT].carrying << SIDE_RIGHT;
}

void puppet_pose(struct puppet *puppet, const walker *root, const skeleton *bones, pose *posed) {
    static const float FASTEST_HEAD = 0.55F; // radians a tick
    pose before = *posed;
    if (puppet->asked.pinned) pelvis_reset(&puppet->legs, root);
    for (side which = 0; which < SIDE_COUNT; which++)
        gait_obey(&puppet->legs, root, which, puppet->asked.feet[which]);
    footwork allowed = advance_turn(puppet, root, bones);
    advance_posture(puppet, root, bones);
    manner_advance(&puppet->legs.blend.manner, &puppet->asked);
    gait_advance(&puppet->legs, root, puppet->facing, allowed, &puppet->asked);
    clip_frame frame = gait_frame(&puppet->legs, puppet->facing);
    manner_lay_over(&puppet->legs.blend.manner, hands_at_leisure(puppet), &frame);
    pose_trunk(puppet, root, bones, &frame, posed);
    gaze_pose(puppet, bones, posed);

    bool cramped = is_near_solids(root, bones, posed);
    spine_pose(puppet, root, bones, &frame, posed, &before);
    if (cramped) spare_the_knees(puppet, root, bones, posed);
    if (cramped) yield_trunk(puppet, root, bones, posed, &before);
    // In a roll, the ground would flick the head from one side to the other.
    float head = before.angle[BONE_HEAD];
    if (cramped && fabsf(angle_wrap(posed->angle[BONE_HEAD] - head)) > FASTEST_HEAD)
        posed->angle[BONE_HEAD] =
            move_toward(head, angle_near(posed->angle[BONE_HEAD], head), FASTEST_HEAD);
    if (cramped) terrain_flatten_back(&root->land, bones, posed);
    for (side which = 0; which < SIDE_COUNT; which++) {
        if (cramped) arm_notice_snag(puppet, &root->land, bones, &before, which);
        arm_pose(puppet, root, bones, &frame, posed, which);
        arm_restrain(puppet, cramped ? &root->land : NULL, bones, posed, &before, which);
        puppet->legs.feet[which].lags =
            !leg_pose(puppet, cramped ? &root->land : NULL, bones, posed, &before, which);
    }
}

void puppet_force_hand(struct puppet *puppet, const skeleton *bones, pose *posed,
                       const pose *before, side which, vec2 point) {
    // A clearly bent elbow stays on its side, even through a turn.
    float bend = angle_wrap(before->angle[hand_of(which)] - before->angle[arm_of(which)]);
    arm_put_hand(bones, posed, which, point, sign_of(fabsf(bend) > 0.2F ? bend : puppet->turning));
    arm_adopt(puppet, posed, which);
}

void puppet_bring_hand(struct puppet *puppet, const walker *root, const skeleton *bones,
                       pose *posed, const pose *before, side which, vec2 point) {
    puppet_force_hand(puppet, bones, posed, before, which, point);
    bool striking = puppet->arms[SIDE_LEFT].struck || puppet->arms[SIDE_RIGHT].struck;
    limb_slow_down(bones, posed, before, arm_of(which), striking);
    terrain_yield(&root->land, bones, posed, before, arm_of(which), hand_of(which));
    limb_slow_down(bones, posed, before, arm_of(which), striking);
    arm_adopt(puppet, posed, which);
}
