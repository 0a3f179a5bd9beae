#include "figure/gait/gait_blend.h"

// Speed as a figure of 1.8 m would feel it: pendulums slow with the root of their length.
static float felt_speed(const walker *root, float speed) {
    return fabsf(speed) / sqrtf(root->land.scale);
}

static gait_mix mix_of(const gait_blend *blend) {
    const clip *style = blend->style ? blend->style : blend->clips->walk;
    float styled = clamp01(blend->styled.value);
    float running = clamp01(blend->running.value);
    const manner *own = &blend->manner;
    const clip *const *walks = blend->clips->walks;
    float walking = (1 - styled) * (1 - running);
    vec2 moody = v2(walking * manner_share(own, 0), walking * manner_share(own, 1));
    return (gait_mix){
        {blend->clips->walk, blend->clips->run, style, walks[own->mood], walks[own->mood_before]},
        {walking - moody.x - moody.y, (1 - styled) * running, styled, moody.x, moody.y}};
}

static bool has_flight(const clip *gait) {
    return gait->stance < 1;
}

// It is asked for many times in a tick.
static void settle_mix(gait_blend *blend) {
    blend->mix = mix_of(blend);
    blend->flight = 0;
    for (int i = 0; i < MIXED; i++)
        blend->flight += has_flight(blend->mix.gaits[i]) ? blend->mix.weights[i] : 0;
}

void gait_blend_stand(gait_blend *blend) {
    *blend = (gait_blend){
        .clips = blend->clips, .manner = blend->manner, .idle_phase = blend->idle_phase};
    settle_mix(blend);
}

void gait_blend_advance(gait_blend *blend, const walker *root, const clip *asked, bool may_hop) {
    float felt = felt_speed(root, walker_speed(root));
    bool asks_to_hop = asked && asked->profile == PROFILE_HOP;
    bool may_change = may_hop || (!asks_to_hop && !gait_blend_hops(blend));
    // A gait is kept through the last steps, after whatever asked for it has ended.
    bool keeps = !asked && root->wanted == 0 && (felt > 0 || !may_hop);
    if (may_change && !keeps) {
        if (blend->styled.value < 0.05F && asked) blend->style = asked;
        blend->in_style = asked && blend->style == asked;
    }
    spring_toward(&blend->styled, blend->in_style ? 1 : 0, 0.07F);
    spring_toward(&blend->running, progress_between(1.9F, 2.9F, felt), 0.06F);
    float under_way = progress_between(0, blend->in_style ? 0.3F : 0.8F, felt);
    spring_toward(&blend->moving, gait_blend_hops(blend) && !may_hop ? 1 : under_way, 0.05F);
    blend->idle_phase += TICK / blend->clips->idles[blend->manner.mood]->duration;
    blend->idle_phase -= floorf(blend->idle_phase);
    settle_mix(blend);
}

bool gait_blend_hops(const gait_blend *blend) {
    return blend->in_style && blend->style->profile == PROFILE_HOP;
}

rhythm gait_blend_rhythm(const gait_blend *blend, const walker *root) {
    float speed = greater(fabsf(walker_speed(root)), fabsf(root->wanted));
    const gait_mix *mix = &blend->mix;
    float step = 0;
    float stance = 0;
    for (int i = 0; i < MIXED; i++) {
        const clip *gait = mix->gaits[i];
        if (mix->weights[i] <= 0) continue;
        // Going faster takes mostly longer steps, and partly quicker ones.
        float haste = greater(1.25F - 0.25F * felt_speed(root, speed) / gait->speed, 0.6F);
        step += mix->weights[i] * gait->duration * haste;
        stance += mix->weights[i] * gait->stance;
    }
    bool hops = gait_blend_hops(blend);
    // The last steps before a stop are short, and so quicker.
    if (!isnan(root->stop_x) && !hops) {
        float left = fabsf(root->stop_x - root->position.x) / root->land.scale;
        step = lerp(step * 0.62F, step, progress_between(0.02F, 0.45F, left));
    }
    step *= sqrtf(root->land.scale);
    // A leg can bear the body only so far; at speed, the rest of the step is flight.
    float span = lerp(0.8F, 0.68F, gait_blend_flight(blend)) * root->land.scale;
    stance = lesser((hops ? blend->style->stance : stance) * step, span / greater(speed, 0.01F));
    return (rhythm){step, stance, (hops ? step : 2 * step) - stance};
}

vec2 gait_blend_swing(const gait_blend *blend, float progress) {
    const gait_mix *mix = &blend->mix;
    vec2 sum = v2(0, 0);
    for (int i = 0; i < MIXED; i++) {
        const clip *gait = mix->gaits[i];
        if (mix->weights[i] > 0)
            sum = v2_add_scaled(sum, keys_sample(gait->swing, gait->swing_count, 0, progress),
                                mix->weights[i]);
    }
    return sum;
}

static clip_frame idle_frame(const clip *idle, float phase) {
    return keys_frame(idle->keys, idle->key_count, phase * idle->duration);
}

// Standing in its mood. `stoop` is how that changes the trunk.
static clip_frame standing_frame(const gait_blend *blend, clip_frame *stoop) {
    const manner *own = &blend->manner;
    const clip_frame plain = idle_frame(blend->clips->idle, blend->idle_phase);
    clip_frame frame = plain;
    float so_far = 1 - manner_share(own, 0) - manner_share(own, 1);
    for (int i = 0; i < 2; i++) {
        float share = manner_share(own, i);
        if (share <= 0) continue;
        clip_frame moody =
            idle_frame(blend->clips->idles[i ? own->mood_before : own->mood], blend->idle_phase);
        so_far += share;
        frame = frame_lerp(&frame, &moody, share / so_far);
    }
    for (int i = CHANNEL_BOW; i <= CHANNEL_BEND; i++)
        stoop->channels[i] = v2_sub(frame.channels[i], plain.channels[i]);
    return frame;
}

clip_frame gait_blend_frame(const gait_blend *blend, float steps, side front) {
    const gait_mix *mix = &blend->mix;
    float moving = clamp01(blend->moving.value);
    // In full stride, nothing of standing shows.
    bool stands = moving < 1 || mix->weights[1] + mix->weights[2] > 0;
    clip_frame stoop = {0};
    clip_frame frame = stands ? standing_frame(blend, &stoop) : stoop;
    if (front == SIDE_RIGHT) frame = frame_with_sides_swapped(frame);
    float so_far = 1 - moving;
    for (int i = 0; i < MIXED; i++) {
        const clip *gait = mix->gaits[i];
        float weight = mix->weights[i] * moving;
        if (weight <= 0) continue;
        float place = gait->profile == PROFILE_HOP && steps >= 1 ? steps - 1 : steps;
        clip_frame own = keys_frame(gait->keys, gait->key_count, place * gait->duration);
        so_far += weight;
        frame = frame_lerp(&frame, &own, weight / so_far);
    }
    // Only the walk has a clip for each mood. Other gaits take on some of its stance.
    for (int i = CHANNEL_BOW; i <= CHANNEL_BEND; i++)
        frame.channels[i] = v2_add_scaled(frame.channels[i], stoop.channels[i],
                                          0.6F * moving * (mix->weights[1] + mix->weights[2]));
    return frame;
}
