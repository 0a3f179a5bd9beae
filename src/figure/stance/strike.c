#include "figure/stance/strike.h"

#include "figure/stance/overlay.h"

// As shares of the limb's length: how far above its root it reaches, and how far below its keyed
// height a fist goes before the body goes down with it.
static const float HIGHEST = 0.8F;
static const float LOWEST = 0.3F;
static const float LOWEST_PELVIS = 0.48F; // any lower, and the rear knee would be in the ground
static const float MOST_LEAN = 70 * DEGREES;
static const float UNBENDING_SECONDS = 0.25F;

static clip_frame at_contact(const strike *blow) {
    clip_frame rest = frame_with_bearings(REST_FRAME);
    return overlay_sample(blow->motion, blow->time, &rest);
}

// The hip or the shoulder.
static vec2 limb_root(const strike *blow, const skeleton *bones, const clip_frame *frame) {
    posture held = posture_of_frame(frame, bones);
    held.lean += frame->channels[CHANNEL_WHOLE].y;
    return (blow->kicks ? posture_pelvis : posture_neck)(held, bones, v2(0, 0), 1);
}

static vec2 limb_end(const strike *blow, const skeleton *bones, const clip_frame *frame) {
    vec2 keyed = frame->channels[blow->channel];
    return blow->kicks ? v2_add(v2_scale(keyed, template_scale(bones)), v2(0, bones->limb_radius))
                       : v2_add(limb_root(blow, bones, frame), bearing_offset(keyed, bones));
}

static float length_of(const strike *blow, const skeleton *bones) {
    return limb_length(bones, blow->kicks ? JOINT_KNEE_R : JOINT_ELBOW_R);
}

strike strike_of(const clip *motion) {
    const clip_key *key = motion->keys;
    while (key->strike == STRIKE_NONE) key++;
    while (key < &motion->keys[motion->key_count - 1] && key[1].strike == key->strike) key++;
    int channel = CHANNEL_HAND + (int)key->strike - STRIKE_HAND_L;
    strike blow = {motion, key->time, channel, channel >= CHANNEL_FOOT,
                   .travel = key->frame.channels[CHANNEL_WHOLE].x};
    skeleton plain = skeleton_of_height(PLAIN_HEIGHT);
    clip_frame frame = at_contact(&blow);
    blow.height = limb_end(&blow, &plain, &frame).y;
    return blow;
}

float strike_highest(const strike *blow, const skeleton *bones, float effort) {
    clip_frame frame = at_contact(blow);
    return limb_root(blow, bones, &frame).y + effort * HIGHEST * length_of(blow, bones);
}

// What a low mark adds to a punch: in x the pelvis's drop, as keys have it, and in y the lean.
static vec2 stoop_for(const strike *blow, const skeleton *bones, float height) {
    clip_frame frame = at_contact(blow);
    float drop = limb_end(blow, bones, &frame).y - LOWEST * length_of(blow, bones) - height;
    if (blow->kicks || drop <= 0) return v2(0, 0);
    float scale = template_scale(bones);
    float crouch = clamp(0.65F * drop / scale, 0,
                         greater(frame.channels[CHANNEL_PELVIS].y - LOWEST_PELVIS, 0));
    float lean = greater(frame.channels[CHANNEL_BOW].x, 0);
    float left = (drop - crouch * scale) / bones->length[BONE_TORSO];
    return v2(crouch, greater(lesser(scalar_acos(scalar_cos(lean) - left), MOST_LEAN) - lean, 0));
}

static void stoop(clip_frame *frame, vec2 by) {
    float *pelvis = &frame->channels[CHANNEL_PELVIS].y;
    *pelvis = greater(*pelvis - by.x, lesser(*pelvis, LOWEST_PELVIS));
    frame->channels[CHANNEL_BOW] = v2_add_scaled(frame->channels[CHANNEL_BOW], v2(1, 0.5F), by.y);
}

float strike_reach(const strike *blow, const skeleton *bones, float height) {
    clip_frame frame = at_contact(blow);
    stoop(&frame, stoop_for(blow, bones, height));
    vec2 root = limb_root(blow, bones, &frame);
    float rise = height - root.y;
    float length = greater(v2_distance(root, limb_end(blow, bones, &frame)), fabsf(rise) / 0.85F);
    return root.x + safe_sqrt(square(lesser(length, length_of(blow, bones))) - square(rise));
}

void strike_bend(const strike *blow, const skeleton *bones, float time, vec2 mark,
                 clip_frame *frame) {
    float after =
        ease_in_out(progress_between(blow->time + UNBENDING_SECONDS, blow->time + 0.04F, time));
    vec2 stooped = stoop_for(blow, bones, mark.y);
    clip_frame contact = at_contact(blow);
    stoop(&contact, stooped);
    stoop(frame, v2_scale(stooped, ease_in_out(time / (0.9F * blow->time)) * after));

    // The feet make up the distance, and the limb only the last of it.
    vec2 off = v2_sub(mark, limb_end(blow, bones, &contact));
    off.x = lesser(off.x, 0.25F * bones->scale);
    float weight = ease_in_out(progress_between(0.35F * blow->time, blow->time, time)) * after;
    if (weight == 0) return;
    vec2 end = v2_add_scaled(limb_end(blow, bones, frame), off, weight);
    // It stops on what it strikes, wherever its keys go on to.
    end.x = lesser(end.x, mark.x);
    vec2 *keyed = &frame->channels[blow->channel];
    if (blow->kicks) {
        *keyed = v2_scale(v2(end.x, greater(end.y - bones->limb_radius, 0.02F * bones->scale)),
                          1 / template_scale(bones));
        return;
    }
    vec2 out = v2_sub(end, limb_root(blow, bones, frame));
    *keyed = v2(angle_near(bone_angle(JOINT_HAND_R, out), keyed->x),
                lesser(v2_length(out) / length_of(blow, bones), 1));
}
