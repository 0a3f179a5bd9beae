#include "figure/pose/carriage.h"

// Speed as a figure of 1.8 m would feel it: pendulums slow with the root of their length.
static float felt_speed(const walker *root, float speed) {
    return fabsf(speed) / sqrtf(root->land.scale);
}

void carriage_advance(carriage *manner, const walker *root, bool may_hop) {
    float felt = felt_speed(root, walker_speed(root));
    bool asks_to_hop = manner->asked && manner->asked->profile == PROFILE_HOP;
    bool may_change = may_hop || (!asks_to_hop && !carriage_hops(manner));
    // A gait is kept through the last steps, after whatever asked for it has ended.
    bool keeps = !manner->asked && root->wanted == 0 && (felt > 0 || !may_hop);
    if (may_change && !keeps) {
        if (manner->styled.value < 0.05F && manner->asked) manner->style = manner->asked;
        manner->in_style = manner->asked && manner->style == manner->asked;
    }
    manner->asked = NULL;
    spring_toward(&manner->styled, manner->in_style ? 1 : 0, 0.07F);
    spring_toward(&manner->running, progress_between(1.9F, 2.9F, felt), 0.06F);
    float under_way = progress_between(0, manner->in_style ? 0.3F : 0.8F, felt);
    spring_toward(&manner->moving, carriage_hops(manner) && !may_hop ? 1 : under_way, 0.05F);
    manner->idle_phase += TICK / manner->clips->idle->duration;
    manner->idle_phase -= floorf(manner->idle_phase);
}

bool carriage_hops(const carriage *manner) {
    return manner->in_style && manner->style->profile == PROFILE_HOP;
}

typedef struct blend {
    const clip *gaits[3];
    float weights[3]; // those above 0 add up to 1
} blend;

static blend blend_of(const carriage *manner) {
    const clip *style = manner->style ? manner->style : manner->clips->walk;
    float styled = clamp01(manner->styled.value);
    float running = clamp01(manner->running.value);
    return (blend){{manner->clips->walk, manner->clips->run, style},
                   {(1 - styled) * (1 - running), (1 - styled) * running, styled}};
}

static bool has_flight(const clip *gait) {
    return gait->stance < 1;
}

float carriage_flight(const carriage *manner) {
    blend mix = blend_of(manner);
    float flight = 0;
    for (int i = 0; i < 3; i++) flight += has_flight(mix.gaits[i]) ? mix.weights[i] : 0;
    return flight;
}

rhythm carriage_rhythm(const carriage *manner, const walker *root) {
    float speed = greater(fabsf(walker_speed(root)), fabsf(root->wanted));
    blend mix = blend_of(manner);
    float step = 0;
    float stance = 0;
    for (int i = 0; i < 3; i++) {
        const clip *gait = mix.gaits[i];
        if (mix.weights[i] <= 0) continue;
        // Going faster takes mostly longer steps, and partly quicker ones.
        float haste = greater(1.25F - 0.25F * felt_speed(root, speed) / gait->speed, 0.6F);
        step += mix.weights[i] * gait->duration * haste;
        stance += mix.weights[i] * gait->stance;
    }
    bool hops = carriage_hops(manner);
    // The last steps before a stop are short, and so quicker.
    if (!isnan(root->stop_x) && !hops) {
        float left = fabsf(root->stop_x - root->position.x) / root->land.scale;
        step = lerp(step * 0.62F, step, progress_between(0.02F, 0.45F, left));
    }
    step *= sqrtf(root->land.scale);
    // A leg can bear the body only so far; at speed, the rest of the step is flight.
    float span = lerp(0.8F, 0.68F, carriage_flight(manner)) * root->land.scale;
    stance = lesser((hops ? manner->style->stance : stance) * step, span / greater(speed, 0.01F));
    return (rhythm){step, stance, (hops ? step : 2 * step) - stance};
}

static vec2 swing_of(const clip *gait, float progress) {
    float seconds = ((gait->profile == PROFILE_HOP ? 1.0F : 2.0F) - gait->stance) * gait->duration;
    int foot = CHANNEL_FOOT + SIDE_RIGHT;
    vec2 lifted = keys_sample(gait->keys, gait->key_count, foot, 0);
    vec2 landed = keys_sample(gait->keys, gait->key_count, foot, seconds);
    vec2 now = keys_sample(gait->keys, gait->key_count, foot, progress * seconds);
    float whole = landed.x - lifted.x + gait->speed * seconds;
    float share =
        whole > 0.01F ? (now.x - lifted.x + gait->speed * seconds * progress) / whole : progress;
    return v2(share, greater(now.y - lerp(lifted.y, landed.y, progress), 0));
}

vec2 carriage_swing(const carriage *manner, float progress) {
    blend mix = blend_of(manner);
    vec2 sum = v2(0, 0);
    for (int i = 0; i < 3; i++) {
        if (mix.weights[i] > 0)
            sum = v2_add_scaled(sum, swing_of(mix.gaits[i], progress), mix.weights[i]);
    }
    return sum;
}

clip_frame carriage_frame(const carriage *manner, float steps, side front) {
    const clip *idle = manner->clips->idle;
    clip_frame frame = keys_frame(idle->keys, idle->key_count, manner->idle_phase * idle->duration);
    if (front == SIDE_RIGHT) frame = frame_with_sides_swapped(frame);
    blend mix = blend_of(manner);
    float moving = clamp01(manner->moving.value);
    float so_far = 1 - moving;
    for (int i = 0; i < 3; i++) {
        const clip *gait = mix.gaits[i];
        float weight = mix.weights[i] * moving;
        if (weight <= 0) continue;
        float place = gait->profile == PROFILE_HOP && steps >= 1 ? steps - 1 : steps;
        clip_frame own = keys_frame(gait->keys, gait->key_count, place * gait->duration);
        so_far += weight;
        frame = frame_lerp(&frame, &own, weight / so_far);
    }
    return frame;
}
