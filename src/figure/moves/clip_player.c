#include "figure/moves/clip_player.h"

#include "base/arena.h"
#include "figure/move.h"

// Any faster, and a body would outrun what a body can do; it then runs over its time instead.
static const float FASTEST_RATE = 1.7F;
static const float STEP_LIFT = 0.07F;

typedef struct clip_player {
    const clip *motion;
    clip_key *keys; // the clip's, fitted to this figure, between where it starts and rest
    int key_count;
    float time, rate; // in the keys' time, and how much of that passes in a second
    vec2 repeat;
    int repeats_left;
    bool swapped; // it began with its right foot forward, so its legs trade parts
    bool abandoned;
    float seconds; // that it is to take
} clip_player;

// Going down to the floor takes longer than raising a hand.
static float seconds_between(const clip_frame *from, const clip_frame *to) {
    float pelvis = v2_distance(from->channels[CHANNEL_PELVIS], to->channels[CHANNEL_PELVIS]);
    float lean = fabsf(from->channels[CHANNEL_BOW].x - to->channels[CHANNEL_BOW].x);
    float hand = 0;
    for (int i = CHANNEL_HAND; i < CHANNEL_FOOT; i++)
        hand = greater(hand, fabsf(angle_wrap(from->channels[i].x - to->channels[i].x)));
    return 0.17F + greater(0.85F * pelvis, greater(0.3F * lean, 0.075F * hand));
}

static clip_frame present_frame(const struct puppet *puppet, const walker *root,
                                const skeleton *bones, bool swapped) {
    float scale = template_scale(bones);
    posture held = puppet_posture(puppet);
    clip_frame frame = frame_with_bearings(REST_FRAME);
    frame.channels[CHANNEL_PELVIS] =
        v2_add_scaled(frame.channels[CHANNEL_PELVIS], v2(held.shift, -held.crouch), 1 / scale);
    frame.channels[CHANNEL_BOW] = v2(held.lean, held.lean * HEAD_SHARE + held.nod);
    frame.channels[CHANNEL_BEND].x = bend_with_lean(held.lean) + held.bend;
    for (side which = 0; which < SIDE_COUNT; which++) {
        float x =
            puppet->legs.feet[swapped ? other_side(which) : which].position.x - root->position.x;
        frame.channels[CHANNEL_FOOT + which].x = x * puppet->facing / scale;
    }
    return frame;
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

// A foot that a key has in its place of rest stays wherever the figure has it.
static clip_key fit_key(const clip *motion, int index, const clip_frame *start) {
    clip_key key =
        motion->profile == PROFILE_RISE ? down_and_up(motion, index) : motion->keys[index];
    for (int sole = CHANNEL_FOOT; sole < CHANNEL_BOW; sole++) {
        if (v2_distance(key.frame.channels[sole], REST_FRAME.channels[sole]) < 0.005F)
            key.frame.channels[sole] = start->channels[sole];
    }
    return key;
}

static float set_pace(clip_player *playing, float seconds) {
    float whole = playing->keys[playing->key_count - 1].time;
    float cycle = playing->repeat.y - playing->repeat.x;
    if (seconds == 0) seconds = playing->motion->duration > 0 ? playing->motion->duration : whole;
    if (cycle > 0)
        playing->repeats_left = (int)greater(floorf((seconds - whole) / cycle + 0.5F), 0);
    playing->rate = lesser((whole + (float)playing->repeats_left * cycle) / seconds, FASTEST_RATE);
    return seconds;
}

static void begin(figure *body, void *state, const void *plan) {
    clip_player *playing = state;
    const clip *motion = ((const clip_plan *)plan)->motion;
    const struct puppet *puppet = &body->puppet;
    const walker *root = &body->root;
    const skeleton *bones = &body->bones;
    int count =
        (motion->profile == PROFILE_RISE ? 2 * motion->key_count - 1 : motion->key_count) + 2;
    clip_key *keys = mem_alloc((size_t)count * sizeof *keys);
    *playing =
        (clip_player){motion, keys, count,
                      .swapped = gait_front_foot(&puppet->legs, puppet->facing) == SIDE_RIGHT};
    keys[0].frame = present_frame(puppet, root, bones, playing->swapped);
    keys[count - 1].frame = keys[0].frame;
    keys[count - 1].frame.channels[CHANNEL_PELVIS] = REST_FRAME.channels[CHANNEL_PELVIS];
    keys[count - 1].frame.channels[CHANNEL_BOW] = REST_FRAME.channels[CHANNEL_BOW];
    keys[count - 1].frame.channels[CHANNEL_BEND] = REST_FRAME.channels[CHANNEL_BEND];
    for (int i = 1; i < count - 1; i++) keys[i] = fit_key(motion, i - 1, &keys[0].frame);

    float delay = greater(seconds_between(&keys[0].frame, &keys[1].frame) - keys[1].time, 0);
    for (int i = 1; i < count - 1; i++) keys[i].time += delay;
    keys[count - 1].time = keys[count - 2].time + 0.12F +
                           seconds_between(&keys[count - 2].frame, &keys[count - 1].frame);
    playing->repeat = v2_add(motion->repeat, v2(delay, delay));
    // The arms come in and go out by weight, which turns them at the joints.
    for (int hand = CHANNEL_HAND; hand < CHANNEL_FOOT; hand++) {
        keys[0].frame.channels[hand] = keys[1].frame.channels[hand];
        keys[count - 1].frame.channels[hand] = keys[count - 2].frame.channels[hand];
    }
    playing->seconds = set_pace(playing, ((const clip_plan *)plan)->seconds);
}

float clip_player_seconds(const figure *body) {
    return ((const clip_player *)move_state(body, &CLIP_MOVE))->seconds;
}

bool clip_player_has_legs(const figure *body) {
    const clip_player *playing = move_state(body, &CLIP_MOVE);
    return playing && clip_needs_legs(playing->motion);
}

void clip_player_wind_up(figure *body) {
    static const float LOW_CROUCH = 0.55F;
    clip_player *playing = move_state(body, &CLIP_MOVE);
    if (!playing) return;
    float pelvis = keys_sample(playing->keys, playing->key_count, CHANNEL_PELVIS, playing->time).y;
    bool can_just_stand = gait_both_planted(&body->puppet.legs) && pelvis > LOW_CROUCH;
    playing->repeats_left = 0;
    // From early on, the shorter way out is back the way that it came.
    float end = playing->keys[playing->key_count - 1].time;
    playing->rate = playing->time < end / 2 ? -FASTEST_RATE : FASTEST_RATE;
    playing->abandoned = true;
    if (!clip_needs_legs(playing->motion) || can_just_stand) move_end(body, &CLIP_MOVE);
}

// From the template's ground to the real one, a wall short.
static vec2 on_stage(vec2 point, const struct puppet *puppet, const walker *root,
                     const skeleton *bones) {
    float scale = template_scale(bones);
    float direction = sign_of(point.x) * puppet->facing;
    vec2 shin = v2_add(root->position, v2(0, STEP_HEIGHT * scale));
    float room = terrain_room(&root->land, shin, direction, 3 * scale) - 2 * bones->limb_radius;
    float x = root->position.x + direction * lesser(fabsf(point.x) * scale, room);
    return v2(x, terrain_height(&root->land, root->position, x) + greater(point.y, 0) * scale);
}

static void place_feet(const clip_player *playing, const clip_frame *frame, struct puppet *puppet,
                       const walker *root, const skeleton *bones) {
    const clip_key *next =
        &playing->keys[keys_next(playing->keys, playing->key_count, playing->time)];
    float t = progress_between(next[-1].time, next->time, playing->time);
    for (side which = 0; which < SIDE_COUNT; which++) {
        int channel = CHANNEL_FOOT + (int)which;
        vec2 point = frame->channels[channel];
        // From one spot on the ground to another, it steps rather than slides.
        vec2 from = next[-1].frame.channels[channel];
        vec2 to = next->frame.channels[channel];
        if (from.y + to.y < 0.01F)
            point.y += lesser(0.3F * fabsf(to.x - from.x), STEP_LIFT) * 4 * t * (1 - t);
        puppet->asked.feet[playing->swapped ? other_side(which) : which] =
            (foot_request){FOOT_PLACED, on_stage(point, puppet, root, bones)};
    }
}

static posture posture_of(const clip_player *playing, const clip_frame *frame,
                          const struct puppet *puppet, const walker *root, const skeleton *bones) {
    vec2 bow = frame->channels[CHANNEL_BOW];
    posture held = {.lean = bow.x,
                    .nod = bow.y - bow.x * HEAD_SHARE,
                    .bend = frame->channels[CHANNEL_BEND].x - bend_with_lean(bow.x)};
    vec2 pelvis = frame->channels[CHANNEL_PELVIS];
    float drop = REST_FRAME.channels[CHANNEL_PELVIS].y - pelvis.y;
    held.crouch = drop * template_scale(bones);
    held.shift = pelvis.x * template_scale(bones);
    if (!clip_needs_legs(playing->motion)) return held;
    // The lower it is, the more it keeps to the ground under it and not to that under its feet.
    vec2 placed = v2_sub(on_stage(pelvis, puppet, root, bones), root->position);
    held.shift = placed.x * puppet->facing;
    held.crouch -= (placed.y - greater(pelvis.y, 0) * template_scale(bones)) * clamp01(2 * drop);
    held.crouch +=
        puppet->bob.value * clamp01(2 * drop) + lesser(pelvis.y, 0) * template_scale(bones);
    return held;
}

// A face leads the body: it changes a little way into the move to its key.
static const expression *face_at(const clip_player *playing) {
    const clip_key *next =
        &playing->keys[keys_next(playing->keys, playing->key_count, playing->time)];
    bool has_left = progress_between(next[-1].time, next->time, playing->time) > 0.25F;
    return has_left && next->face ? next->face : next[-1].face;
}

static bool advance(figure *body, void *state) {
    clip_player *playing = state;
    struct puppet *puppet = &body->puppet;
    const walker *root = &body->root;
    const skeleton *bones = &body->bones;
    if (clip_needs_legs(playing->motion) && !root->grounded) return false;
    playing->time += playing->rate * TICK;
    if (playing->repeats_left > 0 && playing->time >= playing->repeat.y) {
        playing->time -= playing->repeat.y - playing->repeat.x;
        playing->repeats_left--;
    }
    const clip_key *keys = playing->keys;
    const clip_key *last = &keys[playing->key_count - 1];
    unsigned channels = playing->motion->channels;
    clip_frame frame = keys_frame(keys, playing->key_count, playing->time);
    if (clip_needs_legs(playing->motion)) place_feet(playing, &frame, puppet, root, bones);
    if (clip_needs_legs(playing->motion) || channels & 1U << CHANNEL_BOW) {
        puppet_direct(puppet, posture_of(playing, &frame, puppet, root, bones),
                      clip_needs_legs(playing->motion));
    }
    puppet->asked.moves_head = channels & (1U << CHANNEL_BOW | 1U << CHANNEL_GLANCE);
    const expression *face = face_at(playing);
    if (face) puppet->asked.face = face;
    puppet->asked.kicks = !playing->abandoned;
    puppet->asked.glance = frame.channels[CHANNEL_GLANCE].x;
    float weight = ease_in_out(playing->time / keys[1].time) *
                   ease_in_out(progress_between(last->time, last[-1].time, playing->time));
    for (side which = 0; which < SIDE_COUNT; which++) {
        if (!(channels & 1U << (CHANNEL_HAND + which))) continue;
        puppet->asked.arms[which] = (arm_request){
            weight, bearing_offset(frame.channels[CHANNEL_HAND + which], bones), .from_neck = true,
            .mirrored = playing->motion->frontal && which == SIDE_LEFT,
            .striking = !playing->abandoned};
    }
    return playing->time < last->time - 1e-4F && playing->time > 0;
}

static void end(figure *body, void *state) {
    (void)body;
    mem_free(((clip_player *)state)->keys);
}

static unsigned uses_now(const void *state) {
    return clip_needs_legs(((const clip_player *)state)->motion) ? USES_ARMS | USES_LEGS
                                                                 : USES_ARMS;
}

const move_type CLIP_MOVE = {MOVE_CLIP, sizeof(clip_player), 0, begin, advance,
                             end,       .uses_now = uses_now};

blow clip_player_blow(const figure *body) {
    const clip_player *playing = move_state(body, &CLIP_MOVE);
    const skeleton *bones = &body->bones;
    if (!playing || playing->abandoned) return (blow){0};
    int index = keys_next(playing->keys, playing->key_count, playing->time);
    const clip_key *next = &playing->keys[index];
    if (next->strike == STRIKE_NONE) return (blow){0};
    int channel = CHANNEL_HAND + (int)next->strike - STRIKE_HAND_L;
    vec2 from = next[-1].frame.channels[channel];
    vec2 to = next->frame.channels[channel];
    bool kicks = channel >= CHANNEL_FOOT;
    side which = (side)(channel - (kicks ? CHANNEL_FOOT : CHANNEL_HAND));
    float distance = kicks ? v2_distance(from, to) * template_scale(bones)
                           : v2_distance(bearing_offset(from, bones), bearing_offset(to, bones));
    // An eased move peaks at one and a half times its mean speed.
    float speed = 1.5F * distance * playing->rate / (next->time - next[-1].time);
    while (playing->keys[index - 1].strike == next->strike) index--;
    int with = kicks ? foot_of(playing->swapped ? other_side(which) : which) : hand_of(which);
    return (blow){index, (joint)with, speed};
}
