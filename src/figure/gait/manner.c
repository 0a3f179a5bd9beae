#include "figure/gait/manner.h"

static const float CHANGE_SECONDS = 0.55F;

// An action that directs the trunk or reaches for a point has worked out where the neck will be.
static bool needs_its_trunk(const pose_request *asked) {
    if (asked->pinned) return false;
    bool is_gesture = asked->moves_head && !asked->keeps_stance;
    bool reaches = false;
    for (side which = 0; which < SIDE_COUNT; which++)
        reaches |= asked->arms[which].reach > 0 && !asked->arms[which].from_neck;
    return reaches || (asked->directed && !is_gesture);
}

void manner_advance(manner *own, const pose_request *asked) {
    if (own->to_change == 0 && own->wished != own->mood) {
        own->mood_before = own->mood;
        own->mood = own->wished;
        own->to_change = 1;
    }
    own->to_change = move_toward(own->to_change, 0, TICK / CHANGE_SECONDS);
    bool is_busy = needs_its_trunk(asked);
    spring_toward(&own->put_aside, is_busy ? 1 : 0, is_busy ? 0.05F : 0.18F);
    if (asked->cycle && own->cycling.value < 0.1F) own->cycle = asked->cycle;
    if (!own->cycle) return;
    bool is_on = asked->cycle == own->cycle;
    spring_toward(&own->cycling, is_on ? 1 : 0, is_on ? 0.09F : 0.13F);
    // It goes on from where it left off, so that no two lines are acted alike.
    own->cycle_time += TICK;
    own->cycle_time -= own->cycle->duration * floorf(own->cycle_time / own->cycle->duration);
    if (own->cycling.value == 0) own->cycle = NULL;
}

float manner_share(const manner *own, int which) {
    if ((which ? own->mood_before : own->mood) == FACE_NEUTRAL) return 0;
    float before = ease_in_out(own->to_change);
    return (which ? before : 1 - before) * clamp01(1 - own->put_aside.value);
}

void manner_lay_over(const manner *own, unsigned free_hands, clip_frame *frame) {
    const clip *cycle = own->cycle;
    if (!cycle) return;
    clip_frame over = keys_frame(cycle->keys, cycle->key_count, own->cycle_time);
    float share = clamp01(own->cycling.value);
    for (int hand = CHANNEL_HAND; hand < CHANNEL_FOOT; hand++) {
        if (cycle->channels & free_hands << CHANNEL_HAND & 1U << hand)
            frame->channels[hand] = v2_lerp(frame->channels[hand], over.channels[hand], share);
    }
    share *= clamp01(1 - own->put_aside.value);
    for (int i = CHANNEL_BOW; i <= CHANNEL_BEND; i++)
        frame->channels[i] = v2_add_scaled(frame->channels[i], over.channels[i], share);
}

const expression *manner_face(const manner *own) {
    const clip *cycle = own->cycle;
    return cycle ? cycle->keys[keys_next(cycle->keys, cycle->key_count, own->cycle_time)].face
                 : NULL;
}
