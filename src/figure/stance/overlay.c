#include "figure/stance/overlay.h"

#include "figure/figure_internal.h"

clip_frame overlay_capture(const figure *body, side lead) {
    const struct puppet *puppet = &body->puppet;
    float scale = template_scale(&body->bones);
    clip_frame frame = posture_as_frame(puppet_posture(puppet), &body->bones);
    frame.channels[CHANNEL_WHOLE].y = angle_wrap(puppet->spin.value);
    for (side which = 0; which < SIDE_COUNT; which++) {
        vec2 hand = v2_sub(body->joints[hand_of(which)], body->joints[JOINT_NECK]);
        hand.x *= puppet->facing;
        frame.channels[CHANNEL_HAND + which] =
            v2(angle_near(bone_angle(JOINT_HAND_R, hand), PI / 2),
               v2_length(hand) / limb_length(&body->bones, JOINT_ELBOW_R));
        const foot *own = &puppet->legs.feet[which == SIDE_LEFT ? lead : other_side(lead)];
        vec2 sole = v2_scale(v2_sub(own->position, body->root.position), 1 / scale);
        frame.channels[CHANNEL_FOOT + which] =
            v2(sole.x * puppet->facing, own->planted ? 0 : greater(sole.y, 0));
    }
    return frame;
}

clip_frame overlay_sample(const clip *motion, float time, const clip_frame *base) {
    clip_frame frame = motion->key_count > 1 ? keys_frame(motion->keys, motion->key_count, time)
                                             : motion->keys[0].frame;
    for (int i = 0; i < CHANNEL_WHOLE; i++) {
        if (!(motion->channels & 1U << (i == CHANNEL_BEND ? CHANNEL_BOW : i)))
            frame.channels[i] = base->channels[i];
    }
    // The limbs go round with the trunk.
    float spin = frame.channels[CHANNEL_WHOLE].y;
    vec2 pelvis = frame.channels[CHANNEL_PELVIS];
    for (side which = 0; which < SIDE_COUNT && spin != 0; which++) {
        vec2 *sole = &frame.channels[CHANNEL_FOOT + which];
        *sole = v2_add(pelvis, v2_rotate(v2_sub(*sole, pelvis), -spin));
        frame.channels[CHANNEL_HAND + which].x -= spin;
    }
    return frame;
}

const expression *overlay_face(const clip *motion, float time) {
    const expression *face = motion->keys[0].face;
    for (int i = 1; i < motion->key_count && motion->keys[i - 1].time < time; i++)
        face = motion->keys[i].face ? motion->keys[i].face : face;
    return face;
}

float overlay_length(const clip *motion) {
    return motion->keys[motion->key_count - 1].time;
}
