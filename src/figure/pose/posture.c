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
