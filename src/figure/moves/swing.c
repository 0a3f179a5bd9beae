#include "figure/moves/swing.h"

#include "figure/figure_internal.h"

typedef struct swing_key {
    posture trunk;
    vec2 hand, free_hand; // bearings
    float wrist;
} swing_key;

static swing_key key_lerp(const swing_key *from, const swing_key *to, float trunk, float arms,
                          float wrist) {
    return (swing_key){
        posture_lerp(from->trunk, to->trunk, trunk), v2_lerp(from->hand, to->hand, arms),
        v2_lerp(from->free_hand, to->free_hand, arms), lerp(from->wrist, to->wrist, wrist)};
}

static swing_key hit_key(const swing_motion *motion, const skeleton *bones) {
    vec2 offset =
        v2_sub(motion->hand, posture_neck(motion->trunk, bones, motion->feet, motion->facing));
    vec2 bearing = v2(scalar_atan2(offset.x * motion->facing, -offset.y),
                      v2_length(offset) / limb_length(bones, JOINT_ELBOW_R));
    return (swing_key){motion->trunk, bearing, v2(-25 * DEGREES, 0.8F), motion->wrist};
}

static swing_key wound_key(const swing_motion *motion, const skeleton *bones) {
    float free = motion->freedom_behind;
    posture back = {0.07F * bones->scale, -0.05F * bones->scale * free, -11 * DEGREES * free, 0.1F};
    vec2 guard = v2(70 * DEGREES, 0.85F);
    if (motion->thrusts)
        return (swing_key){back, v2(lerp(20, -12, free) * DEGREES, 0.55F), v2(-50 * DEGREES, 0.85F),
                           motion->wrist};
    if (!motion->from_below)
        return (swing_key){back, v2(lerp(160, 205, free) * DEGREES, 0.66F), guard,
                           lerp(190, 275, free) * DEGREES};
    back.lean = 0.5F * motion->trunk.lean;
    back.crouch = greater(back.crouch, 0.6F * motion->trunk.crouch);
    return (swing_key){back, v2(lerp(0, -68, free) * DEGREES, 0.92F), guard,
                       lerp(0, -150, free) * DEGREES};
}

static swing_key spent_key(const swing_motion *motion, const swing_key *hit,
                           const skeleton *bones) {
    posture trunk = hit->trunk;
    vec2 trailing = v2(-45 * DEGREES, 0.85F);
    if (motion->thrusts) return (swing_key){trunk, hit->hand, v2(-70 * DEGREES, 0.95F), hit->wrist};
    if (motion->from_below) {
        posture risen = {0.4F * trunk.crouch + 0.02F * bones->scale, 0.08F * bones->scale,
                         -5 * DEGREES, -0.2F};
        return (swing_key){risen, v2(greater(hit->hand.x + 60 * DEGREES, 125 * DEGREES), 0.85F),
                           trailing, 215 * DEGREES};
    }
    trunk.lean += 12 * DEGREES;
    trunk.crouch += 0.04F * bones->scale;
    return (swing_key){trunk, v2(greater(hit->hand.x - 50 * DEGREES, 15 * DEGREES), 0.92F),
                       trailing, greater(hit->wrist - 75 * DEGREES, 45 * DEGREES)};
}

// The hips go first, then the arm, and the wrist whips through last.
static swing_key key_at(const swing_motion *motion, const skeleton *bones, int tick) {
    swing_key wound = wound_key(motion, bones);
    swing_key hit = hit_key(motion, bones);
    if (tick <= SWING_HIT) {
        float t = progress_between(SWING_WOUND_UP, SWING_HIT, (float)tick);
        return key_lerp(&wound, &hit, ease_in_out(t), t * t * (1.7F - 0.7F * t),
                        t * t * (1.3F - 0.3F * t));
    }
    swing_key spent = spent_key(motion, &hit, bones);
    float left = 1;
    for (int i = SWING_HIT; i < tick; i++) left *= 0.8F;
    return key_lerp(&spent, &hit, left, left, left);
}

float swing_pose(figure *body, const swing_motion *motion, side hand, int tick, float *weight) {
    struct puppet *puppet = &body->puppet;
    const skeleton *bones = &body->bones;
    swing_key key = key_at(motion, bones, tick);
    float rising = ease_in_out((float)tick / (SWING_WOUND_UP - 3));
    float fading = ease_in_out(progress_between(SWING_SWEPT + 8, SWING_ENDED + 2, (float)tick));
    posture trunk = posture_lerp(key.trunk, (posture){0}, 0.7F * fading);
    puppet_direct(puppet,
                  posture_lerp(puppet_posture(puppet), trunk,
                               tick < SWING_WOUND_UP ? 0.25F * rising
                               : tick < SWING_HIT    ? 0.7F
                                                     : 1),
                  true);
    *weight = rising * (1 - fading);
    puppet->asked.arms[hand] = (arm_request){*weight, bearing_offset(key.hand, bones),
                                             .from_neck = true, .striking = true};
    if (puppet_arm_is_free(puppet, other_side(hand)))
        puppet->asked.arms[other_side(hand)] =
            (arm_request){*weight, bearing_offset(key.free_hand, bones), .from_neck = true};
    return key.wrist;
}
