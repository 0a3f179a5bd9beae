#include "figure/clips/timeline.h"

#include "base/arena.h"

#include <string.h>

// In choosing where two clips join, a second of their own keys counts as this much of a move
// between them.
static const float DETOUR = 0.15F;

// Going down to the floor takes longer than raising a hand.
static float seconds_between(const clip_frame *from, const clip_frame *to) {
    float pelvis = v2_distance(from->channels[CHANNEL_PELVIS], to->channels[CHANNEL_PELVIS]);
    float lean = fabsf(from->channels[CHANNEL_BOW].x - to->channels[CHANNEL_BOW].x);
    float hand = 0;
    for (int i = CHANNEL_HAND; i < CHANNEL_FOOT; i++)
        hand = greater(hand, fabsf(angle_wrap(from->channels[i].x - to->channels[i].x)));
    return 0.17F + greater(0.85F * pelvis, greater(0.3F * lean, 0.075F * hand));
}

// Only the keys before and after a `repeat` are known to be a mere way in and out.
static bool has_spare_keys(const clip *motion) {
    return motion->profile == PROFILE_GESTURE && motion->repeat.y > 0 && !clip_strikes(motion);
}

// The key to enter a clip at, and what that costs.
static int nearest_entry(const clip *motion, const clip_frame *from, float *cost) {
    int entry = 0;
    *cost = INFINITY;
    for (int i = 0; i < motion->key_count; i++) {
        const clip_key *key = &motion->keys[i];
        if (i > 0 && (!has_spare_keys(motion) || key->time > motion->repeat.x)) break;
        float own = seconds_between(from, &key->frame) - DETOUR * key->time;
        if (own >= *cost) continue;
        *cost = own;
        entry = i;
    }
    return entry;
}

// A figure on its feet has to get down first, which it does by the same keys in reverse.
static clip_key down_and_up(const clip *motion, int index) {
    int last = motion->key_count - 1;
    clip_key key = motion->keys[index < last ? last - index : index - last];
    float since_lying = key.time - motion->keys[0].time;
    key.time = motion->keys[last].time + (index < last ? -since_lying : since_lying);
    key.frame = frame_with_bearings(key.frame);
    return key;
}

// A foot that a key has in its place of rest, or still on that spot of the ground, stays wherever
// the figure has it.
static void keep_resting_feet(clip_frame *frame, const clip_frame *home) {
    vec2 travel = v2(frame->channels[CHANNEL_WHOLE].x, 0);
    for (int sole = CHANNEL_FOOT; sole < CHANNEL_BOW; sole++) {
        vec2 off = v2_sub(frame->channels[sole], REST_FRAME.channels[sole]);
        if (v2_length(off) < 0.005F) {
            frame->channels[sole] = home->channels[sole];
        } else if (v2_length(v2_add(off, travel)) < 0.005F) {
            frame->channels[sole] = v2_sub(home->channels[sole], travel);
        }
    }
}

static clip_key way_out(const clip_key *last, const clip_frame *home) {
    clip_key rest = {.frame = frame_with_bearings(REST_FRAME)};
    vec2 whole = last->frame.channels[CHANNEL_WHOLE];
    rest.frame.channels[CHANNEL_WHOLE] = v2(whole.x, angle_near(0, whole.y));
    keep_resting_feet(&rest.frame, home);
    rest.time = last->time + 0.12F + seconds_between(&last->frame, &rest.frame);
    // The arms go out by weight, which turns them at the joints.
    for (int hand = CHANNEL_HAND; hand < CHANNEL_FOOT; hand++)
        rest.frame.channels[hand] = last->frame.channels[hand];
    return rest;
}

void timeline_begin(timeline *line, const clip *motion, const clip_frame *start,
                    const clip_frame *home, bool flows) {
    float cost = 0;
    int skipped = flows ? nearest_entry(motion, start, &cost) : 0;
    bool rises = motion->profile == PROFILE_RISE;
    int count = (rises ? 2 * motion->key_count - 1 : motion->key_count - skipped) + 2;
    clip_key *keys = mem_alloc(2 * (size_t)count * sizeof *keys);
    for (int i = 1; i < count - 1; i++) {
        keys[i] = rises ? down_and_up(motion, i - 1) : motion->keys[skipped + i - 1];
        keep_resting_feet(&keys[i].frame, home);
    }
    keys[0].frame = *start;
    vec2 *whole = &keys[0].frame.channels[CHANNEL_WHOLE];
    vec2 entered = skipped ? keys[1].frame.channels[CHANNEL_WHOLE] : v2(0, 0);
    *whole = v2(entered.x, angle_near(whole->y, entered.y));
    for (int hand = CHANNEL_HAND; hand < CHANNEL_FOOT; hand++) {
        float *bearing = &keys[0].frame.channels[hand].x;
        *bearing = angle_near(*bearing, keys[1].frame.channels[hand].x);
    }
    float delay = seconds_between(start, &keys[1].frame) - keys[1].time;
    if (!skipped) delay = greater(delay, 0);
    for (int i = 1; i < count - 1; i++) keys[i].time += delay;
    keys[count - 1] = way_out(&keys[count - 2], home);
    memcpy(keys + count, keys, (size_t)count * sizeof *keys);
    *line = (timeline){motion,
                       keys,
                       keys + count,
                       count,
                       skipped,
                       .rate = 1,
                       .stop = keys[count - 1].time,
                       .repeat = v2_add(motion->repeat, v2(delay, delay))};
}

void timeline_end(timeline *line) {
    mem_free(line->written);
}

float timeline_seconds_left(const timeline *line) {
    return line->stop - line->time + (float)line->repeats_left * (line->repeat.y - line->repeat.x);
}

void timeline_pace(timeline *line, float seconds) {
    float cycle = line->repeat.y - line->repeat.x;
    if (cycle > 0 && line->time < line->repeat.y) {
        float spare = seconds - (line->stop - line->time);
        line->repeats_left = (int)greater(floorf(spare / cycle + 0.5F), 0);
    }
    line->rate = lesser(timeline_seconds_left(line) / seconds, FASTEST_RATE);
}

bool timeline_lead_into(timeline *line, const clip *next) {
    int last = line->key_count - 2;
    // The same clip again is to be seen as twice.
    bool may_cut = has_spare_keys(line->motion) && next != line->motion;
    float least = INFINITY;
    for (int i = last; i > 0 && line->keys[i].time > line->time; i--) {
        const clip_key *key = &line->written[i];
        if (i < last && (!may_cut || key->time < line->repeat.y)) break;
        float cost = 0;
        nearest_entry(next, &key->frame, &cost);
        cost += DETOUR * key->time;
        if (cost >= least) continue;
        least = cost;
        line->stop = key->time;
    }
    return least < INFINITY;
}

static float written_travel(const timeline *line) {
    return keys_sample(line->written, line->key_count, CHANNEL_WHOLE, line->time).x;
}

vec2 timeline_travel_left(const timeline *line) {
    float now = written_travel(line);
    vec2 span = v2(0, 0);
    for (const clip_key *key = line->written; key < line->written + line->key_count; key++) {
        float ahead = key->time > line->time ? key->frame.channels[CHANNEL_WHOLE].x - now : 0;
        span = v2(lesser(span.x, ahead), greater(span.y, ahead));
    }
    return span;
}

// Of its travel, so that every pose that is still to come stays within the room.
static float share_that_fits(const timeline *line, vec2 room, const skeleton *bones) {
    static const float STANDING_SPAN = 0.15F;
    float scale = template_scale(bones);
    float now = written_travel(line);
    float share = 1;
    for (const clip_key *key = line->written; key < line->written + line->key_count; key++) {
        float ahead = (key->frame.channels[CHANNEL_WHOLE].x - now) * scale;
        if (key->time <= line->time || fabsf(ahead) < 0.001F) continue;
        vec2 span = frame_ground_span(&key->frame, line->motion->spins, bones);
        float overhang = greater((ahead > 0 ? span.y : -span.x) - STANDING_SPAN * scale, 0);
        share = lesser(share, ((ahead > 0 ? room.y : -room.x) - overhang) / fabsf(ahead));
    }
    return greater(share, 0);
}

void timeline_fit_travel(timeline *line, vec2 room, const skeleton *bones) {
    float share = share_that_fits(line, room, bones);
    float now = written_travel(line);
    for (int i = 0; i < line->key_count; i++) {
        const vec2 *written = line->written[i].frame.channels;
        vec2 *fitted = line->keys[i].frame.channels;
        fitted[CHANNEL_WHOLE].x = share * (written[CHANNEL_WHOLE].x - now);
        for (int sole = CHANNEL_FOOT; sole < CHANNEL_BOW; sole++)
            fitted[sole].x = written[sole].x + fitted[CHANNEL_WHOLE].x;
    }
}

float timeline_travel(const timeline *line) {
    return keys_sample(line->keys, line->key_count, CHANNEL_WHOLE, line->time).x;
}
