// Plays a planned rise.
#include "figure/rise.h"

// The most that a bone turns in a tick, in radians, however far it is from where it should be.
static const float TORSO_SPEED = 0.07F;
static const float LIMB_SPEED = 0.16F;

// A slope that never overshoots, so that a hand or foot with the same place in two keys stays
// there.
static float gentle_slope(float before, float after) {
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

static vec2 key_rate(const rise *getting_up, int index, int channel) {
    if (index == 0 || index == getting_up->key_count - 1) return v2(0, 0);
    const rise_key *key = &getting_up->keys[index];
    vec2 before = v2_scale(v2_sub(key->channels[channel], key[-1].channels[channel]),
                           1 / (key->time - key[-1].time));
    vec2 after = v2_scale(v2_sub(key[1].channels[channel], key->channels[channel]),
                          1 / (key[1].time - key->time));
    return v2(gentle_slope(before.x, after.x), gentle_slope(before.y, after.y));
}

static vec2 sample(const rise *getting_up, int channel) {
    int index = 0;
    while (index < getting_up->key_count - 2 &&
           getting_up->keys[index + 1].time < getting_up->seconds)
        index++;
    const rise_key *key = &getting_up->keys[index];
    float span = key[1].time - key->time;
    float t = progress_between(key->time, key[1].time, getting_up->seconds);
    vec2 point = v2_lerp(key->channels[channel], key[1].channels[channel], ease_in_out(t));
    point = v2_add_scaled(point, key_rate(getting_up, index, channel), span * t * square(1 - t));
    return v2_add_scaled(point, key_rate(getting_up, index + 1, channel), -span * t * t * (1 - t));
}

static void restrain(pose *posed, const pose *before, int bone, float most) {
    float from = before->angle[bone];
    posed->angle[bone] = move_toward(from, angle_near(posed->angle[bone], from), most);
}

// At first the limb unfolds from how it lay, turning at its joints as a limb must.
static void pose_limb(const rise *getting_up, const skeleton *bones, pose *posed, int limb,
                      vec2 target) {
    float facing = getting_up->facing;
    vec2 start = limb < JOINT_KNEE_L ? pose_neck(posed, bones) : posed->pelvis;
    limb_angles keyed = limb_solve(bones, limb, v2_sub(target, start), facing);
    limb_angles lay = limb_read(&getting_up->captured, limb, facing);
    float torso = posed->angle[BONE_TORSO] * facing;
    float torso_then = angle_near(getting_up->captured.angle[BONE_TORSO] * facing, torso);
    keyed.upper = angle_near(keyed.upper, torso + 50 * DEGREES);
    lay.upper = angle_near(lay.upper, torso_then + 60 * DEGREES);
    float unfolded = ease_in_out(getting_up->seconds / getting_up->keys[1].time);
    limb_write(posed, limb, limb_lerp(lay, keyed, unfolded), facing);
}

// Returns how far any bone still is from the keyed pose.
static float keep_plausible(const terrain *land, const skeleton *bones, pose *posed,
                            const pose *before, int first, int last, float speed) {
    float behind = 0;
    for (int bone = first; bone <= last; bone++) {
        float wanted = posed->angle[bone];
        restrain(posed, before, bone, speed);
        behind = greater(behind, fabsf(angle_wrap(wanted - posed->angle[bone])));
    }
    terrain_yield(land, bones, posed, before, first, last);
    for (int bone = first; bone <= last; bone++) restrain(posed, before, bone, speed);
    return behind;
}

bool rise_pose(rise *getting_up, const terrain *land, const skeleton *bones, vec2 spot,
               pose *posed) {
    const pose before = *posed;
    getting_up->seconds += TICK;
    vec2 bow = v2_scale(sample(getting_up, KEY_BOW), -DEGREES * getting_up->facing);
    posed->pelvis = v2_add(spot, sample(getting_up, KEY_PELVIS));
    posed->angle[BONE_TORSO] = bow.x;
    posed->angle[BONE_HEAD] = bow.y;
    float behind = keep_plausible(land, bones, posed, &before, BONE_TORSO, BONE_HEAD, TORSO_SPEED);

    for (side which = 0; which < SIDE_COUNT; which++) {
        int rear = which != getting_up->lead;
        pose_limb(getting_up, bones, posed, arm_of(which),
                  v2_add(spot, sample(getting_up, KEY_LEAD_HAND + rear)));
        pose_limb(getting_up, bones, posed, leg_of(which),
                  v2_add(spot, sample(getting_up, KEY_LEAD_FOOT + rear)));
    }
    behind = greater(behind, keep_plausible(land, bones, posed, &before, JOINT_ELBOW_L,
                                            JOINT_FOOT_R, LIMB_SPEED));

    float overtime = getting_up->seconds - getting_up->keys[getting_up->key_count - 1].time;
    return overtime >= 0 && (behind < 0.02F || overtime > 0.3F);
}
