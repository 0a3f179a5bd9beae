#include "figure/clips/clip.h"

const clip_frame REST_FRAME = {
    {{0, 0.889F}, {-0.1F, 0.79F}, {0.16F, 0.81F}, {0.11F, 0}, {-0.11F, 0}, {0, 0}}};

// A slope that never overshoots, so that a hand or foot with the same place in two keys stays
// there.
static float gentle_slope(float before, float after) {
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

static vec2 rate_between(const clip_key *from, int channel) {
    vec2 change = v2_sub(from[1].frame.channels[channel], from->frame.channels[channel]);
    return v2_scale(change, 1 / (from[1].time - from->time));
}

static inline vec2 rate_at(const clip_key *keys, int count, int index, int channel) {
    if (index == 0 || index == count - 1) return v2(0, 0);
    vec2 before = rate_between(&keys[index - 1], channel);
    vec2 after = rate_between(&keys[index], channel);
    return v2(gentle_slope(before.x, after.x), gentle_slope(before.y, after.y));
}

int keys_next(const clip_key *keys, int count, float time) {
    int next = 1;
    while (next < count - 1 && keys[next].time < time) next++;
    return next;
}

static inline vec2 sample_before(const clip_key *keys, int count, int next, int channel,
                                 float time) {
    const clip_key *from = &keys[next - 1];
    vec2 start = from->frame.channels[channel];
    vec2 end = keys[next].frame.channels[channel];
    if (start.x == end.x && start.y == end.y) return start;
    float span = keys[next].time - from->time;
    float t = clamp01((time - from->time) / span);
    vec2 point = v2_lerp(start, end, ease_in_out(t));
    point = v2_add_scaled(point, rate_at(keys, count, next - 1, channel), span * t * square(1 - t));
    return v2_add_scaled(point, rate_at(keys, count, next, channel), -span * t * t * (1 - t));
}

vec2 keys_sample(const clip_key *keys, int count, int channel, float time) {
    return sample_before(keys, count, keys_next(keys, count, time), channel, time);
}

clip_frame keys_frame(const clip_key *keys, int count, float time) {
    int next = keys_next(keys, count, time);
    clip_frame frame;
    for (int i = 0; i < CHANNEL_COUNT; i++)
        frame.channels[i] = sample_before(keys, count, next, i, time);
    return frame;
}

clip_frame frame_lerp(const clip_frame *from, const clip_frame *to, float t) {
    clip_frame frame;
    for (int i = 0; i < CHANNEL_COUNT; i++)
        frame.channels[i] = v2_lerp(from->channels[i], to->channels[i], t);
    return frame;
}

clip_frame frame_with_sides_swapped(clip_frame frame) {
    for (int left = CHANNEL_HAND; left <= CHANNEL_FOOT; left += SIDE_COUNT) {
        vec2 kept = frame.channels[left];
        frame.channels[left] = frame.channels[left + 1];
        frame.channels[left + 1] = kept;
    }
    return frame;
}

clip_frame frame_with_bearings(clip_frame frame) {
    skeleton bones = skeleton_of_height(PLAIN_HEIGHT);
    pose trunk = {frame.channels[CHANNEL_PELVIS], {-frame.channels[CHANNEL_BOW].x}};
    vec2 neck = pose_neck(&trunk, &bones);
    for (int hand = CHANNEL_HAND; hand < CHANNEL_FOOT; hand++) {
        vec2 offset = v2_sub(frame.channels[hand], neck);
        // An arm goes up by the front.
        float angle =
            angle_near(bone_angle(JOINT_HAND_R, offset), PI / 2 + trunk.angle[BONE_TORSO] / 2);
        frame.channels[hand] = v2(angle, v2_length(offset) / limb_length(&bones, JOINT_ELBOW_R));
    }
    return frame;
}

vec2 bearing_offset(vec2 bearing, const skeleton *bones) {
    return v2_scale(bone_direction(JOINT_HAND_R, bearing.x),
                    bearing.y * limb_length(bones, JOINT_ELBOW_R));
}

vec2 hand_offset_in(const clip_frame *frame, side which, const skeleton *bones) {
    // For the plain figure, in metres from the middle of its head.
    static const float AT_THE_HEAD = 0.21F;
    static const float CLEAR_OF_IT = 0.33F;
    vec2 bearing = frame->channels[CHANNEL_HAND + which];
    vec2 own = bearing_offset(bearing, bones);
    // A straight arm is nowhere near, which spares most walkers the rest.
    if (bearing.y > 0.8F) return own;
    float plain_arm = BONES[JOINT_ELBOW_R].length + BONES[JOINT_HAND_R].length;
    vec2 plain = v2_scale(bone_direction(JOINT_HAND_R, bearing.x), bearing.y * plain_arm);
    vec2 up = bone_direction(BONE_HEAD, -frame->channels[CHANNEL_BOW].y);
    vec2 from_head = v2_add_scaled(plain, up, -BONES[BONE_HEAD].length);
    vec2 at_head = v2_add_scaled(v2_scale(up, bones->length[BONE_HEAD]), from_head,
                                 bones->head_radius / PLAIN_HEAD_RADIUS);
    return v2_lerp(own, at_head,
                   ease_in_out(progress_between(CLEAR_OF_IT, AT_THE_HEAD, v2_length(from_head))));
}

float template_scale(const skeleton *bones) {
    static const float TEMPLATE_LEG = 0.9F;
    return limb_length(bones, JOINT_KNEE_R) / TEMPLATE_LEG;
}

vec2 frame_ground_span(const clip_frame *frame, bool spins, const skeleton *bones) {
    static const float LOW = 0.35F;
    float scale = template_scale(bones);
    const vec2 *channels = frame->channels;
    vec2 pelvis = v2_scale(channels[CHANNEL_PELVIS], scale);
    float trunk = limb_length(bones, BONE_TORSO) + 2 * bones->head_radius;
    vec2 points[] = {
        v2_scale(channels[CHANNEL_FOOT], scale), v2_scale(channels[CHANNEL_FOOT + 1], scale),
        pelvis, v2_add_scaled(pelvis, bone_direction(BONE_TORSO, -channels[CHANNEL_BOW].x), trunk)};
    vec2 span = v2(0, 0);
    for (int i = 0; i < COUNT_OF(points); i++) {
        vec2 point = points[i];
        if (spins)
            point = v2_add(pelvis, v2_rotate(v2_sub(point, pelvis), -channels[CHANNEL_WHOLE].y));
        if (spins || point.y < LOW * scale)
            span = v2(lesser(span.x, point.x), greater(span.y, point.x));
    }
    return span;
}

vec2 clip_ground_span(const clip *motion, const skeleton *bones) {
    vec2 span = v2(0, 0);
    for (int i = 0; i < motion->key_count; i++) {
        vec2 own = frame_ground_span(&motion->keys[i].frame, motion->spins, bones);
        span = v2(lesser(span.x, own.x), greater(span.y, own.y));
    }
    return span;
}

bool clip_strikes(const clip *motion) {
    for (int i = 0; i < motion->key_count; i++) {
        if (motion->keys[i].strike != STRIKE_NONE) return true;
    }
    return false;
}

bool clip_is_gait(const clip *motion) {
    return motion->profile == PROFILE_STRIDE || motion->profile == PROFILE_HOP;
}

bool clip_needs_legs(const clip *motion) {
    unsigned lower_body = 1U << CHANNEL_PELVIS | 3U << CHANNEL_FOOT | 1U << CHANNEL_WHOLE;
    return clip_is_gait(motion) || (motion->channels & lower_body && !motion->over_walking);
}
