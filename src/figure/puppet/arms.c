#include "figure/puppet/arms.h"

// The fastest that a joint eases, in radians a second.
static const float EASING_SPEED = 6.5F;
// A hand that is kept this share of the arm's length from its place, for so long, has caught.
static const float CAUGHT = 0.2F;
enum { CAUGHT_TICKS = 5 };
static const float GOING_ROUND_SECONDS = 0.45F;

static limb_angles stance_of(const struct puppet *puppet, bool grounded, side which) {
    // Two arms in the same stance would be drawn as one.
    float apart = which == SIDE_LEFT ? 1 : -1;
    if (puppet->laden) return (limb_angles){22 * DEGREES, 52 * DEGREES};
    if (puppet->arms[which].carrying) return (limb_angles){(5 + 7 * apart) * DEGREES, 62 * DEGREES};
    if (!grounded && puppet->legs.hemmed_in)
        return (limb_angles){(-25 + 12 * apart) * DEGREES, 35 * DEGREES};
    if (!grounded) return (limb_angles){(30 + 55 * apart) * DEGREES, 40 * DEGREES};
    // Bent over, a free arm hangs back and bends, as a counterweight.
    float bent = clamp(puppet->lean.value, 0, 1.3F);
    return (limb_angles){-0.75F * bent, 0.8F * bent};
}

static float swing_share(const struct puppet *puppet, bool grounded, side which) {
    return puppet->arms[which].carrying || !grounded ? 0.22F : 1;
}

static limb_angles swing_of(const skeleton *bones, const clip_frame *frame, side which) {
    return limb_solve(bones, arm_of(which), hand_offset_in(frame, which, bones), 1);
}

static limb_angles own_angles(const arm *limb) {
    float share = limb->swinging.value;
    return (limb_angles){limb->upper.value + share * limb->swing_upper.value,
                         limb->bend.value + share * limb->swing_bend.value};
}

void arm_rest(struct puppet *puppet, const skeleton *bones, const clip_frame *frame, side which) {
    arm *limb = &puppet->arms[which];
    limb_angles stance = stance_of(puppet, true, which);
    limb_angles swing = swing_of(bones, frame, which);
    *limb = (arm){.carrying = limb->carrying,
                  .bulk = limb->bulk,
                  .upper = {stance.upper},
                  .bend = {stance.bend},
                  .swing_upper = {swing.upper},
                  .swing_bend = {swing.bend},
                  .swinging = {swing_share(puppet, true, which)}};
    limb->angles = own_angles(limb);
}

void arm_displace(arm *limb, limb_angles angles) {
    limb_angles own = own_angles(limb);
    limb->upper = (spring){limb->upper.value + angles.upper - own.upper, 0};
    limb->bend = (spring){limb->bend.value + angles.bend - own.bend, 0};
    limb->angles = angles;
}

// In mid-turn the angles are narrowed, and say nothing of the stance.
void arm_adopt(struct puppet *puppet, const pose *posed, side which) {
    arm *limb = &puppet->arms[which];
    if (puppet->turning != puppet->facing) return;
    limb_angles angles = limb_read(posed, arm_of(which), puppet->facing);
    if (limb->reached || limb->lifted.value > 0.05F) {
        limb->angles = angles;
    } else {
        arm_displace(limb, angles);
    }
}

static void ease(spring *angle, float target, float most, float period, float damping) {
    float from = angle->value;
    spring_sway(angle, target, period, damping);
    angle->value = move_toward(from, angle->value, most * TICK);
    angle->rate = clamp(angle->rate, -2 * most, 2 * most);
}

static limb_angles reaching(const struct puppet *puppet, const skeleton *bones, const pose *posed,
                            side which) {
    const arm_request *asked = &puppet->asked.arms[which];
    int limb = arm_of(which);
    if (!asked->from_neck)
        return limb_solve(bones, limb, v2_sub(asked->target, pose_neck(posed, bones)),
                          puppet->facing);
    float sense = asked->mirrored ? -1 : 1;
    limb_angles angles = limb_solve(bones, limb, asked->target, sense);
    return (limb_angles){angles.upper * sense, angles.bend * sense};
}

// It holds what it carries out in front, and as high as that needs or the arm allows.
static limb_angles lift_load(struct puppet *puppet, const skeleton *bones, const pose *posed,
                             side which, limb_angles own) {
    arm *limb = &puppet->arms[which];
    bool lifts = limb->carrying && puppet->asked.lifts_load;
    if (lifts) limb->lifted_above = puppet->asked.load_above;
    spring_toward(&limb->lifted, lifts ? 1 : 0, 0.13F);
    if (limb->lifted.value < 0.001F) return own;
    float out = 0.8F * limb_length(bones, arm_of(which));
    float up = limb->lifted_above + limb->bulk + 0.1F * bones->scale - pose_neck(posed, bones).y;
    up = clamp(up, -0.65F * out, 0.95F * out);
    limb_angles lifted =
        limb_solve(bones, arm_of(which), v2(safe_sqrt(square(out) - square(up)), up), 1);
    // The elbow has to clear the edge too, or else keep short of it.
    float to_edge = limb->lifted_above + 0.08F * bones->scale - pose_neck(posed, bones).y;
    float raised = lesser(scalar_acos(-to_edge / bones->length[arm_of(which)]), 175 * DEGREES);
    lifted.bend = lesser(lifted.bend, 195 * DEGREES - greater(lifted.upper, raised));
    lifted.upper = greater(lifted.upper, raised);
    return limb_lerp(own, lifted, limb->lifted.value);
}

static vec2 hand_offset(const skeleton *bones, side which, limb_angles angles) {
    int limb = arm_of(which);
    return v2_add_scaled(v2_scale(bone_direction(limb, angles.upper), bones->length[limb]),
                         bone_direction(limb, angles.upper + angles.bend), bones->length[limb + 1]);
}

// Held down by a platform or the like, with a clear way from the shoulder to where it is wanted.
static bool is_caught(const struct puppet *puppet, const terrain *land, const skeleton *bones,
                      const pose *before, side which) {
    const arm *limb = &puppet->arms[which];
    if (limb->struck || puppet->turning != puppet->facing ||
        !(limb->reached || limb->lifted.value > 0.5F))
        return false;
    vec2 wished = hand_offset(bones, which, limb->wished);
    vec2 neck = pose_neck(before, bones);
    wished = v2(neck.x + wished.x * puppet->facing, neck.y + wished.y);
    return wished.y - pose_joint(before, bones, hand_of(which)).y >
               CAUGHT * limb_length(bones, arm_of(which)) &&
           !physics_ray(land->space, neck, wished, ROLES_FIRM).object;
}

void arm_notice_snag(struct puppet *puppet, const terrain *land, const skeleton *bones,
                     const pose *before, side which) {
    arm *limb = &puppet->arms[which];
    bool caught = limb->drawn_in == 0 && is_caught(puppet, land, bones, before, which);
    limb->caught_ticks = caught ? limb->caught_ticks + 1 : 0;
    if (limb->caught_ticks < CAUGHT_TICKS) return;
    limb->drawn_in = 1;
    limb->caught_at = limb_read(before, arm_of(which), puppet->facing);
}

static limb_angles go_round(arm *limb, limb_angles wished) {
    static const limb_angles FOLDED = {-80 * DEGREES, 150 * DEGREES};
    limb->wished = wished;
    if (limb->drawn_in == 0) return wished;
    limb->drawn_in = move_toward(limb->drawn_in, 0, TICK / GOING_ROUND_SECONDS);
    return limb_lerp(limb->drawn_in > 0.5F ? limb->caught_at : wished, FOLDED,
                     ease_in_out(1 - fabsf(2 * limb->drawn_in - 1)));
}

// Seen from the front, the arms are out to the sides. What one carries stays behind until it is
// upright, so that it never lies along the body.
static void spread(const struct puppet *puppet, pose *posed, side which) {
    const arm *own = &puppet->arms[which];
    const arm *other = &puppet->arms[other_side(which)];
    bool trails = own->carrying != other->carrying
                      ? own->carrying
                      : gait_front_foot(&puppet->legs, puppet->facing) == which;
    float out = puppet_frontal(puppet) * (trails ? -puppet->facing : puppet->facing) * DEGREES;
    posed->angle[arm_of(which)] += (trails ? 30.0F : 27.0F) * out;
    posed->angle[hand_of(which)] += (puppet->laden ? -30.0F : trails ? 28.0F : 9.0F) * out;
}

// A hanging arm is a pendulum, which a change in the shoulder's speed sets swinging.
static void feel_jolt(arm *limb, vec2 jolt, const skeleton *bones) {
    float swing = -jolt.x / limb_length(bones, JOINT_ELBOW_R) * (limb->carrying ? 0.2F : 0.6F);
    limb->upper.rate += swing;
    limb->bend.rate += 0.6F * swing;
}

void arm_pose(struct puppet *puppet, const walker *root, const skeleton *bones,
              const clip_frame *frame, pose *posed, side which) {
    arm *limb = &puppet->arms[which];
    arm_request asked = puppet->asked.arms[which];
    if (asked.reach == 0 && limb->reached) arm_displace(limb, limb->angles);
    limb_angles stance = stance_of(puppet, root->grounded, which);
    limb_angles swing = swing_of(bones, frame, which);
    feel_jolt(limb, puppet->back.jolt, bones);
    float damping = limb->carrying ? 0.9F : 0.6F;
    ease(&limb->upper, stance.upper, EASING_SPEED, 0.56F, damping);
    ease(&limb->bend, stance.bend, 1.3F * EASING_SPEED, 0.64F, 1.15F * damping);
    spring_toward(&limb->swinging, swing_share(puppet, root->grounded, which), 0.12F);
    // Standing, the arms change over at leisure; walking, they keep time, the forearm a little
    // late.
    float half_life = lerp(0.11F, 0.028F,
                           clamp01(greater(puppet->legs.blend.moving.value,
                                           0.8F * puppet->legs.blend.manner.cycling.value)));
    spring_toward(&limb->swing_upper, swing.upper, half_life);
    spring_toward(&limb->swing_bend, swing.bend, half_life + 0.03F);
    if (limb->guided && asked.reach == 0) arm_displace(limb, limb->guide);
    limb->guided = false;

    limb_angles own = own_angles(limb);
    // Its swing stops at a straight elbow, unless something else has bent it the other way.
    if (limb->angles.bend >= 0) own.bend = greater(own.bend, 0);
    limb_angles angles = lift_load(puppet, bones, posed, which, own);
    if (asked.reach > 0) {
        angles = limb_lerp(angles, reaching(puppet, bones, posed, which), asked.reach);
        vec2 offset = v2(asked.target.x * puppet->facing, asked.target.y);
        limb->aimed_at = asked.from_neck ? v2_add(pose_neck(posed, bones), offset) : asked.target;
    }
    limb->angles = angles = go_round(limb, angles);
    limb->reached = asked.reach > 0;
    limb_write(posed, arm_of(which), angles, puppet_turn(puppet));
    if (puppet->turning != puppet->facing) spread(puppet, posed, which);
}

void arm_put_hand(const skeleton *bones, pose *posed, side which, vec2 point, float facing) {
    vec2 offset = v2_sub(point, pose_neck(posed, bones));
    limb_write(posed, arm_of(which), limb_solve(bones, arm_of(which), offset, facing), facing);
}

// The hand stops at the surface and the elbow takes up the rest.
static bool yield(const struct puppet *puppet, const terrain *land, const skeleton *bones,
                  pose *posed, const pose *before, side which) {
    int limb = arm_of(which);
    vec2 joints[JOINT_COUNT];
    pose_joints(posed, bones, joints);
    vec2 hand = joints[limb + 1];
    physics_hit hit = physics_ray(land->space, joints[JOINT_NECK], hand, ROLES_FIRM);
    if (hit.object) {
        hand = v2_add_scaled(hit.position, hit.normal, 0.01F);
        bool mirrored = puppet->asked.arms[which].mirrored;
        arm_put_hand(bones, posed, which, hand,
                     sign_of(mirrored ? -puppet->turning : puppet->turning));
    }
    bool gave_way = terrain_yield(land, bones, posed, before, limb, limb);
    if (gave_way) {
        pose_joints(posed, bones, joints);
        posed->angle[limb + 1] = bone_angle(limb + 1, v2_sub(hand, joints[limb]));
    }
    return terrain_yield(land, bones, posed, before, limb + 1, limb + 1) || gave_way || hit.object;
}

void arm_restrain(struct puppet *puppet, const terrain *land, const skeleton *bones, pose *posed,
                  const pose *before, side which) {
    arm *limb = &puppet->arms[which];
    bool striking = limb->struck = puppet->asked.arms[which].striking;
    bool changed = land && yield(puppet, land, bones, posed, before, which);
    if (limb_slow_down(bones, posed, before, arm_of(which), striking)) {
        if (land) terrain_yield(land, bones, posed, before, arm_of(which), hand_of(which));
        limb_slow_down(bones, posed, before, arm_of(which), striking);
        changed = true;
    }
    if (changed) arm_adopt(puppet, posed, which);
}
