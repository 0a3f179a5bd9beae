#include "figure/pose/posture.h"

float pelvis_height_over(const skeleton *bones, float apart) {
    float reach = limb_length(bones, JOINT_KNEE_L) * LEG_REACH;
    return bones->limb_radius + safe_sqrt(square(reach) - square(apart));
}

float pelvis_standing_height(const skeleton *bones) {
    return pelvis_height_over(bones, STANCE_HALF_WIDTH * bones->scale);
}

posture posture_lerp(posture from, posture to, float t) {
    return (posture){lerp(from.crouch, to.crouch, t), lerp(from.shift, to.shift, t),
                     lerp(from.lean, to.lean, t), lerp(from.nod, to.nod, t),
                     lerp(from.bend, to.bend, t)};
}

vec2 posture_pelvis(posture held, const skeleton *bones, vec2 feet, float facing) {
    return v2(feet.x + held.shift * facing, feet.y + pelvis_standing_height(bones) - held.crouch);
}

vec2 posture_neck(posture held, const skeleton *bones, vec2 feet, float facing) {
    pose trunk = {posture_pelvis(held, bones, feet, facing), {-held.lean * facing}};
    return pose_neck(&trunk, bones);
}

posture posture_under(float burden, const skeleton *bones) {
    return (posture){0.06F * burden * bones->scale, 0,
                     greater(17 * DEGREES - bones->slouch / 2, 0) * burden, 4 * DEGREES * burden,
                     12 * DEGREES * burden};
}

posture posture_of_frame(const clip_frame *frame, const skeleton *bones) {
    vec2 bow = frame->channels[CHANNEL_BOW];
    vec2 moved =
        v2_scale(v2_sub(frame->channels[CHANNEL_PELVIS], REST_FRAME.channels[CHANNEL_PELVIS]),
                 template_scale(bones));
    return (posture){-moved.y, moved.x, bow.x, bow.y - bow.x * HEAD_SHARE,
                     frame->channels[CHANNEL_BEND].x - bend_with_lean(bow.x)};
}

clip_frame posture_as_frame(posture held, const skeleton *bones) {
    clip_frame frame = frame_with_bearings(REST_FRAME);
    frame.channels[CHANNEL_PELVIS] = v2_add_scaled(
        frame.channels[CHANNEL_PELVIS], v2(held.shift, -held.crouch), 1 / template_scale(bones));
    frame.channels[CHANNEL_BOW] = v2(held.lean, held.lean * HEAD_SHARE + held.nod);
    frame.channels[CHANNEL_BEND].x = bend_with_lean(held.lean) + held.bend;
    return frame;
}
