#include "figure/puppet/gaze.h"

// The head takes this share of the way to a target, and the eyes the rest.
static const float HEAD_PART = 0.65F;
static const float HIGHEST_PITCH = 42 * DEGREES;
static const float LOWEST_PITCH = -36 * DEGREES;
static const float MOST_NECK_BEND = 50 * DEGREES;
// The eyes alone cover a smaller change; then the head jumps.
static const float SACCADE = 7 * DEGREES;
// A target counts as on the other side only this far past the centre line.
static const float CENTRE_BAND = 0.16F;
enum { REACHING_DWELL_TICKS = 8, LOOKING_DWELL_TICKS = 24 };

// The share of what is left that a tick covers, so that a turn is fast at first and then slows.
static const float EASING = 0.17F;
static const float ARM_TRAVEL = 0.13F; // metres a tick
static const float ARM_FURTHEST_BACK = -60 * DEGREES;
static const float ARM_FURTHEST_UP = 185 * DEGREES;
static const float MOST_ELBOW_BEND = 150 * DEGREES;
static const limb_angles ARM_IN_THE_MIDDLE = {-4 * DEGREES, 14 * DEGREES};
static const float NEAR_THE_MIDDLE = 24 * DEGREES;

// Overhead or underfoot, the band is a wedge.
static bool is_behind(vec2 offset, float facing, const skeleton *bones) {
    return offset.x * facing < -CENTRE_BAND * bones->stature - 0.08F * fabsf(offset.y);
}

static void turn_head(struct puppet *puppet, const skeleton *bones, pose *posed, vec2 sight) {
    gaze *look = &puppet->look;
    bool looks = puppet->asked.gaze.mode != GAZE_AHEAD;
    vec2 eyes = looks ? v2_limit(v2_scale(sight, 4 / bones->stature), 1) : v2(0, 0);
    look->eyes = v2_distance(look->eyes, eyes) < 0.001F ? eyes : v2_lerp(look->eyes, eyes, 0.6F);
    if (look->weight.value == 0) {
        look->face = (spring){puppet_turn(puppet), 0};
        look->side = puppet->facing;
    }
    spring_toward(&look->weight, looks && !puppet->asked.moves_head ? 1 : 0, looks ? 0.04F : 0.08F);
    if (look->weight.value == 0) return;

    if (!looks || is_behind(sight, look->side, bones))
        look->side = looks ? -look->side : puppet->facing;
    // Close by, the face comes round to the front, but never the other way.
    if (looks && sight.x * puppet->wished_facing > 0 && fabsf(look->face.rate) < 0.01F)
        look->side = puppet->wished_facing;
    float elevation = scalar_atan2(sight.y, greater(fabsf(sight.x), 0.3F * bones->stature));
    if (looks &&
        (puppet->asked.gaze.mode == GAZE_FOLLOW || fabsf(elevation - look->fixation) > SACCADE))
        look->fixation = elevation;
    spring_toward(&look->face, look->side, 0.035F);
    spring_toward(&look->pitch, clamp(HEAD_PART * look->fixation, LOWEST_PITCH, HIGHEST_PITCH),
                  0.035F);

    float torso = posed->angle[BONE_TORSO];
    float own = posed->angle[BONE_HEAD];
    float wanted = clamp(0.3F * own + look->pitch.value * look->face.value, torso - MOST_NECK_BEND,
                         torso + MOST_NECK_BEND);
    posed->angle[BONE_HEAD] = lerp(own, wanted, look->weight.value);
}

// Toward a target out of reach: forward and down for a low one, back for a high one.
static float lean_toward(vec2 offset, float facing, const skeleton *bones) {
    float arm_length = limb_length(bones, JOINT_ELBOW_R);
    float up = scalar_atan2(offset.y, fabsf(offset.x));
    float ahead = clamp01(offset.x * facing / arm_length);
    return progress_between(1.05F * arm_length, 2.2F * arm_length, v2_length(offset)) *
           clamp(11 * DEGREES * ahead - 0.2F * up, -8 * DEGREES, 24 * DEGREES);
}

static limb_angles reach_for(const arm *limb, vec2 offset, float facing, const skeleton *bones) {
    limb_angles goal = limb_solve(bones, JOINT_ELBOW_R, offset, facing);
    // Where the arm cannot go, the target must be well across before it swings round the front.
    float middle = lerp((ARM_FURTHEST_BACK + ARM_FURTHEST_UP) / 2, limb->angles.upper, 0.25F);
    goal.upper = clamp(angle_near(goal.upper, middle), ARM_FURTHEST_BACK, ARM_FURTHEST_UP);
    // On the shoulder a target has no direction, and the elbow just hangs.
    float clear =
        progress_between(0.1F, 0.25F, v2_length(offset) / limb_length(bones, JOINT_ELBOW_R));
    return (limb_angles){lerp(ARM_IN_THE_MIDDLE.upper, goal.upper, clear),
                         lesser(goal.bend, MOST_ELBOW_BEND)};
}

static void guide(arm *limb, limb_angles goal, const skeleton *bones) {
    limb_angles from = limb->angles;
    float turn = fabsf(goal.upper - from.upper) + 0.5F * fabsf(goal.bend - from.bend);
    float most = ARM_TRAVEL * bones->stature / limb_length(bones, JOINT_ELBOW_R);
    limb->guided = true;
    limb->guide = limb_lerp(from, goal, lesser(EASING, most / greater(turn, most)));
}

// Returns whether the limbs are near enough to the middle for the body to turn.
static bool reach(struct puppet *puppet, const skeleton *bones, const pose *posed, bool gathers) {
    arm *near = &puppet->arms[SIDE_RIGHT];
    arm *far = &puppet->arms[SIDE_LEFT];
    vec2 offset = v2_sub(puppet->asked.gaze.target, pose_neck(posed, bones));
    limb_angles goal = gathers ? ARM_IN_THE_MIDDLE : reach_for(near, offset, puppet->facing, bones);
    guide(near, goal, bones);
    // The other arm goes along, lower and bent.
    float raised = greater(goal.upper + goal.bend / 2, 0);
    if (!far->carrying) guide(far, (limb_angles){0.24F * raised, 0.2F + 0.22F * raised}, bones);
    return fabsf(near->angles.upper) + fabsf(near->angles.bend) / 2 < NEAR_THE_MIDDLE;
}

void gaze_pose(struct puppet *puppet, const skeleton *bones, pose *posed) {
    gaze *look = &puppet->look;
    const gaze_request *asked = &puppet->asked.gaze;
    look->followed = *asked;
    if (asked->mode == GAZE_AHEAD && look->weight.value == 0 && look->lean == 0 &&
        v2_dot(look->eyes, look->eyes) == 0)
        return;
    vec2 offset = v2_sub(asked->target, pose_neck(posed, bones));
    vec2 from_centre = v2(asked->target.x - posed->pelvis.x, offset.y);
    bool behind = asked->mode != GAZE_AHEAD && is_behind(from_centre, puppet->wished_facing, bones);
    look->behind_ticks = behind ? look->behind_ticks + 1 : 0;
    bool crossed =
        look->behind_ticks > (asked->reaches ? REACHING_DWELL_TICKS : LOOKING_DWELL_TICKS);
    bool gathers = crossed || puppet->turning * puppet->wished_facing < 0.2F;
    // With no turn to come, the arms are left to themselves.
    bool reaches = asked->reaches && !puppet->asked.moves_head && (asked->may_turn || !gathers);

    float lean = reaches && !gathers ? lean_toward(offset, puppet->facing, bones) : 0;
    look->lean = fabsf(look->lean - lean) < 1e-4F ? lean : lerp(look->lean, lean, 0.7F * EASING);
    posed->angle[BONE_TORSO] -= look->lean * puppet_turn(puppet);
    turn_head(puppet, bones, posed, v2(from_centre.x, offset.y - bones->length[BONE_HEAD]));
    bool may_flip = !reaches || reach(puppet, bones, posed, gathers);
    if (crossed && may_flip && asked->may_turn) puppet->wished_facing = -puppet->wished_facing;
}
