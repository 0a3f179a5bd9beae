#include "figure/moves/clip_player.h"

#include "figure/body/ground_walk.h"
#include "figure/clips/timeline.h"
#include "figure/move.h"
#include "figure/puppet/arms.h"

static const float STEP_LIFT = 0.07F;
// Kept this far behind its travel, it has met something that was not there when it began.
static const float HELD_BACK = 0.06F;
// For so long it holds the pose from which it leads into another clip.
enum { WAITING_TICKS = 3 };

typedef struct clip_player {
    timeline line;
    bool swapped; // it began with its right foot forward, so its legs trade parts
    bool abandoned;
    bool is_harmless;            // its limbs go no faster than those that strike nothing
    bool takes_over[SIDE_COUNT]; // an arm goes straight on from where the last clip had it
    bool is_timed;               // it was given a duration, or has one
    float seconds;               // that it is still to take
    int waited;                  // ticks, at its stop
    float gone;                  // how far it has travelled, as its keys count
    spring legwork;              // how much of its legs a clip that plays over walking has
    float x;                     // of the walker, before the physics
} clip_player;

typedef struct clip_plan {
    const clip *motion;
    float seconds;
    bool is_harmless;
    const clip_player *follows; // NULL where no clip was playing
} clip_plan;

static clip_frame present_frame(const figure *body, bool swapped) {
    const struct puppet *puppet = &body->puppet;
    float scale = template_scale(&body->bones);
    clip_frame frame = posture_as_frame(puppet_posture(puppet), &body->bones);
    for (side which = 0; which < SIDE_COUNT; which++) {
        float x = puppet->legs.feet[swapped ? other_side(which) : which].position.x -
                  body->root.position.x;
        frame.channels[CHANNEL_FOOT + which].x = x * puppet->facing / scale;
    }
    return frame;
}

// With the feet from the body, as a clip gives them.
static clip_frame frame_now(const clip_player *playing) {
    const timeline *line = &playing->line;
    clip_frame frame = keys_frame(line->keys, line->key_count, line->time);
    for (int sole = CHANNEL_FOOT; sole < CHANNEL_BOW; sole++)
        frame.channels[sole].x -= playing->gone;
    return frame;
}

static float arms_weight(const clip_player *playing, side which) {
    const timeline *line = &playing->line;
    const clip_key *last = &line->keys[line->key_count - 1];
    if (!(line->motion->channels & 1U << (CHANNEL_HAND + which))) return 0;
    bool is_in = playing->takes_over[which] && line->rate > 0;
    return (is_in ? 1 : ease_in_out(line->time / line->keys[1].time)) *
           ease_in_out(progress_between(last->time, last[-1].time, line->time));
}

static void fit_travel(const figure *body, clip_player *playing) {
    const clip *motion = playing->line.motion;
    const walker *root = &body->root;
    float facing = body->puppet.facing;
    float scale = template_scale(&body->bones);
    vec2 wanted = v2_scale(timeline_travel_left(&playing->line), scale);
    vec2 span = clip_ground_span(motion, &body->bones);
    vec2 room = v2(0, 0);
    if (wanted.x < 0)
        room.x =
            -ground_room(&root->land, root->position, -facing, -wanted.x - span.x, motion->walks);
    if (wanted.y > 0)
        room.y = ground_room(&root->land, root->position, facing, wanted.y + span.y, motion->walks);
    timeline_fit_travel(&playing->line, room, &body->bones);
}

static bool is_at_stop(const clip_player *playing) {
    return playing->line.time >= playing->line.stop - 1e-4F && playing->line.repeats_left == 0;
}

// `last` is the clip that this one takes the place of, or NULL.
static void start_from(figure *body, clip_player *playing, const clip *motion,
                       const clip_player *last) {
    bool had_legs = last && clip_needs_legs(last->line.motion) && !last->line.motion->walks;
    playing->swapped = had_legs
                           ? last->swapped
                           : gait_front_foot(&body->puppet.legs, body->puppet.facing) == SIDE_RIGHT;
    clip_frame start = present_frame(body, playing->swapped);
    clip_frame home = had_legs ? last->line.written[last->line.key_count - 1].frame : start;
    clip_frame was = last ? frame_now(last) : start;
    start.channels[CHANNEL_GLANCE] = was.channels[CHANNEL_GLANCE];
    for (side which = 0; which < SIDE_COUNT; which++) {
        bool same_elbow =
            last && (which == SIDE_RIGHT || last->line.motion->frontal == motion->frontal);
        playing->takes_over[which] = same_elbow && arms_weight(last, which) > 0.99F;
        if (playing->takes_over[which])
            start.channels[CHANNEL_HAND + which] = was.channels[CHANNEL_HAND + which];
        arm *limb = &body->puppet.arms[which];
        if (limb->reached && !playing->takes_over[which]) arm_displace(limb, limb->angles);
    }
    if (had_legs) {
        for (int i = 0; i < CHANNEL_COUNT; i++) {
            if (i < CHANNEL_HAND || i >= CHANNEL_FOOT) start.channels[i] = was.channels[i];
        }
    }
    timeline_begin(&playing->line, motion, &start, &home, had_legs && last->line.motion != motion);
    // Other arms come in by weight, which turns them at the joints.
    for (side which = 0; which < SIDE_COUNT; which++) {
        clip_key *keys = playing->line.keys;
        if (!playing->takes_over[which])
            keys[0].frame.channels[CHANNEL_HAND + which] =
                keys[1].frame.channels[CHANNEL_HAND + which];
    }
}

static void begin(figure *body, void *state, const void *plan) {
    clip_player *playing = state;
    const clip_plan *wanted = plan;
    start_from(body, playing, wanted->motion, wanted->follows);
    float seconds = wanted->seconds > 0 ? wanted->seconds : wanted->motion->duration;
    playing->is_timed = seconds > 0;
    playing->is_harmless = wanted->is_harmless;
    playing->legwork.value = 1;
    playing->x = body->root.position.x;
    playing->seconds = seconds > 0 ? seconds : timeline_seconds_left(&playing->line);
    timeline_pace(&playing->line, playing->seconds);
    if (wanted->motion->travels) fit_travel(body, playing);
}

static void play(figure *body, clip_plan plan) {
    clip_player *playing = move_state(body, &CLIP_MOVE);
    clip_player last = playing ? *playing : (clip_player){0};
    // Its keys are kept from the end of its move.
    if (playing) playing->line.written = NULL;
    plan.follows = playing ? &last : NULL;
    move_begin(body, &CLIP_MOVE, &plan);
    timeline_end(&last.line);
}

void clip_player_play(figure *body, const clip *motion, float seconds) {
    play(body, (clip_plan){motion, seconds});
}

void clip_player_play_harmless(figure *body, const clip *motion) {
    play(body, (clip_plan){motion, .is_harmless = true});
}

float clip_player_seconds(const figure *body) {
    return ((const clip_player *)move_state(body, &CLIP_MOVE))->seconds;
}

bool clip_player_has_legs(const figure *body) {
    const clip_player *playing = move_state(body, &CLIP_MOVE);
    return playing && clip_needs_legs(playing->line.motion);
}

bool clip_player_lead_into(figure *body, const clip *next) {
    clip_player *playing = move_state(body, &CLIP_MOVE);
    if (!playing || playing->abandoned || !timeline_lead_into(&playing->line, next)) return false;
    if (!playing->is_timed) playing->seconds = timeline_seconds_left(&playing->line);
    timeline_pace(&playing->line, greater(playing->seconds, TICK));
    return true;
}

bool clip_player_awaits_next(const figure *body) {
    const clip_player *playing = move_state(body, &CLIP_MOVE);
    return playing && !playing->abandoned && playing->seconds < 1.5F * TICK &&
           playing->line.stop < playing->line.keys[playing->line.key_count - 1].time &&
           playing->line.stop - playing->line.time < 0.1F;
}

void clip_player_wind_up(figure *body) {
    static const float LOW_CROUCH = 0.55F;
    clip_player *playing = move_state(body, &CLIP_MOVE);
    if (!playing) return;
    timeline *line = &playing->line;
    float pelvis = keys_sample(line->keys, line->key_count, CHANNEL_PELVIS, line->time).y;
    bool can_just_stand = gait_both_planted(&body->puppet.legs) && pelvis > LOW_CROUCH;
    line->repeats_left = 0;
    line->stop = line->keys[line->key_count - 1].time;
    // From early on, the shorter way out is back the way that it came, if that was from standing.
    bool is_committed = line->motion->spins || line->motion->travels ||
                        line->keys[0].frame.channels[CHANNEL_PELVIS].y < LOW_CROUCH;
    line->rate = line->time < line->stop / 2 && !is_committed ? -FASTEST_RATE : FASTEST_RATE;
    if (line->motion->spins) line->rate = 1;
    playing->abandoned = true;
    if (!clip_needs_legs(line->motion) || line->motion->walks || can_just_stand)
        move_end(body, &CLIP_MOVE);
}

static void advance_time(figure *body, clip_player *playing) {
    timeline *line = &playing->line;
    if (is_at_stop(playing) && ++playing->waited > WAITING_TICKS) {
        line->stop = line->keys[line->key_count - 1].time;
        line->rate = 1;
        playing->abandoned = true;
    }
    float time = line->time + line->rate * TICK;
    playing->seconds -= TICK;
    if (line->repeats_left > 0 && time >= line->repeat.y) {
        line->repeats_left--;
        time -= line->repeat.y - line->repeat.x;
        if (line->motion->travels) {
            line->time = line->repeat.y;
            playing->gone -= timeline_travel(line);
            line->time = line->repeat.x;
            fit_travel(body, playing);
        }
    }
    line->time = lesser(time, line->stop);
}

static void before_physics(figure *body, void *state) {
    clip_player *playing = state;
    timeline *line = &playing->line;
    walker *root = &body->root;
    bool travels = line->motion->travels && root->grounded && !root->guided;
    if (travels && fabsf(timeline_travel(line) - playing->gone) > HELD_BACK) {
        timeline_fit_travel(line, v2(0, 0), &body->bones);
        playing->gone = 0;
    }
    advance_time(body, playing);
    playing->x = root->position.x;
    if (!travels) return;
    float step = (timeline_travel(line) - playing->gone) * template_scale(&body->bones);
    walker_carry(root, step * body->puppet.facing * TICKS_PER_SECOND, line->motion->walks);
}

// From the template's ground to the real one, a wall short.
static vec2 on_stage(vec2 point, const struct puppet *puppet, const walker *root,
                     const skeleton *bones) {
    float scale = template_scale(bones);
    float direction = sign_of(point.x) * puppet->facing;
    vec2 shin = v2_add(root->position, v2(0, STEP_HEIGHT * scale));
    float room = terrain_room(&root->land, shin, direction, 3 * scale) - 2 * bones->limb_radius;
    float along = fabsf(point.x) * scale * greater(root->ground.normal.y, WALKABLE_NORMAL);
    float x = root->position.x + direction * lesser(along, room);
    float ground = terrain_height(&root->land, root->position, x);
    // What reaches over a drop stays level with the edge.
    float sloping = root->position.y - (x - root->position.x) * root->ground.normal.x /
                                           greater(root->ground.normal.y, 0.5F);
    if (ground < sloping - 0.3F * scale) ground = sloping;
    return v2(x, ground + greater(point.y, 0) * scale);
}

// Keys are written for the plain figure on level ground. Upside down, a larger head or a slope
// needs the whole body higher.
static void lift_head_clear(clip_frame *frame, const struct puppet *puppet, const walker *root,
                            const skeleton *bones) {
    float scale = template_scale(bones);
    float spin = frame->channels[CHANNEL_WHOLE].y;
    vec2 bow = v2_add(frame->channels[CHANNEL_BOW], v2(spin, spin));
    pose trunk = {v2_scale(frame->channels[CHANNEL_PELVIS], scale), {-bow.x, -bow.y}};
    vec2 crown = v2_add_scaled(pose_neck(&trunk, bones), bone_direction(BONE_TORSO, -bow.x),
                               1.9F * bones->head_radius);
    vec2 skull = v2_sub(pose_joint(&trunk, bones, JOINT_HEAD), v2(0, bones->head_radius));
    float lift = 0;
    for (int i = 0; i < 2; i++) {
        vec2 point = i ? crown : skull;
        float ground = terrain_height(&root->land, root->position,
                                      root->position.x + point.x * puppet->facing);
        lift = greater(lift, ground - root->position.y - point.y - bones->limb_radius);
    }
    frame->channels[CHANNEL_PELVIS].y += lift / scale;
    for (int sole = CHANNEL_FOOT; sole < CHANNEL_BOW; sole++)
        frame->channels[sole].y += lift / scale * clamp01(2 * fabsf(angle_wrap(spin)));
}

static void place_feet(const clip_player *playing, const clip_frame *frame, struct puppet *puppet,
                       const walker *root, const skeleton *bones) {
    const clip_key *next = timeline_next(&playing->line);
    float t = progress_between(next[-1].time, next->time, playing->line.time);
    vec2 pelvis = frame->channels[CHANNEL_PELVIS];
    float spin = frame->channels[CHANNEL_WHOLE].y;
    for (side which = 0; which < SIDE_COUNT; which++) {
        int channel = CHANNEL_FOOT + (int)which;
        vec2 point = frame->channels[channel];
        // From one spot on the ground to another, it steps rather than slides.
        vec2 from = next[-1].frame.channels[channel];
        vec2 to = next->frame.channels[channel];
        if (from.y + to.y < 0.01F)
            point.y += lesser(0.3F * fabsf(to.x - from.x), STEP_LIFT) * 4 * t * (1 - t);
        if (spin != 0) point = v2_add(pelvis, v2_rotate(v2_sub(point, pelvis), -spin));
        puppet->asked.feet[playing->swapped ? other_side(which) : which] =
            (foot_request){FOOT_PLACED, on_stage(point, puppet, root, bones)};
    }
}

static posture posture_of(const clip_player *playing, const clip_frame *frame,
                          const struct puppet *puppet, const walker *root, const skeleton *bones) {
    posture held = posture_of_frame(frame, bones);
    vec2 pelvis = frame->channels[CHANNEL_PELVIS];
    float drop = REST_FRAME.channels[CHANNEL_PELVIS].y - pelvis.y;
    if (!clip_needs_legs(playing->line.motion) || playing->line.motion->spins) return held;
    // The lower it is, the more it keeps to the ground under it and not to that under its feet.
    vec2 placed = v2_sub(on_stage(pelvis, puppet, root, bones), root->position);
    held.shift = placed.x * puppet->facing;
    held.crouch -= (placed.y - greater(pelvis.y, 0) * template_scale(bones)) * clamp01(2 * drop);
    held.crouch +=
        puppet->bob.value * clamp01(2 * drop) + lesser(pelvis.y, 0) * template_scale(bones);
    // Lying down, it lies along the slope.
    float tilt =
        scalar_atan2(root->ground.normal.x * puppet->facing, greater(root->ground.normal.y, 0.5F)) *
        clamp01(2 * drop) * square(scalar_sin(held.lean));
    held.lean += tilt;
    held.nod += (1 - HEAD_SHARE) * tilt;
    return held;
}

// The hips sway and the feet lift on the spot, until the legs are wanted for something else.
static void join_in_with_legs(figure *body, clip_player *playing, clip_frame *frame) {
    struct puppet *puppet = &body->puppet;
    const walker *root = &body->root;
    bool stands = root->grounded && body->steer_velocity == 0 && walker_speed(root) == 0 &&
                  !puppet_is_turning(puppet) && !puppet->asked.directed &&
                  puppet->asked.burden == 0 && !(moves_in_use(body) & USES_LEGS);
    spring_toward(&playing->legwork, stands ? 1 : 0, 0.05F);
    vec2 *pelvis = &frame->channels[CHANNEL_PELVIS];
    *pelvis = v2_lerp(REST_FRAME.channels[CHANNEL_PELVIS], *pelvis, playing->legwork.value);
    for (side which = 0; which < SIDE_COUNT && stands; which++) {
        const foot *own = &puppet->legs.feet[which];
        float lift =
            frame->channels[CHANNEL_FOOT + (playing->swapped ? other_side(which) : which)].y *
            playing->legwork.value * template_scale(&body->bones);
        if (own->strides || (own->planted && lift == 0)) continue;
        float x = own->position.x + root->ground_velocity.x * TICK;
        puppet->asked.feet[which] = (foot_request){
            FOOT_PLACED, v2(x, terrain_height(&root->land, root->position, x) + lift)};
    }
}

// A face leads the body: it changes a little way into the move to its key.
static const expression *face_at(const timeline *line) {
    const clip_key *next = timeline_next(line);
    bool has_left = progress_between(next[-1].time, next->time, line->time) > 0.25F;
    return has_left && next->face ? next->face : next[-1].face;
}

static void place_arms(const clip_player *playing, const clip_frame *frame, figure *body) {
    const clip *motion = playing->line.motion;
    for (side which = 0; which < SIDE_COUNT; which++) {
        if (!(motion->channels & 1U << (CHANNEL_HAND + which))) continue;
        vec2 hand = v2_rotate(hand_offset_in(frame, which, &body->bones),
                              -frame->channels[CHANNEL_WHOLE].y);
        body->puppet.asked.arms[which] =
            (arm_request){arms_weight(playing, which), hand, .from_neck = true,
                          .mirrored = motion->frontal && which == SIDE_LEFT,
                          .striking = body->puppet.asked.kicks};
    }
}

static bool advance(figure *body, void *state) {
    clip_player *playing = state;
    const timeline *line = &playing->line;
    const clip *motion = line->motion;
    struct puppet *puppet = &body->puppet;
    const walker *root = &body->root;
    const skeleton *bones = &body->bones;
    bool has_legs = clip_needs_legs(motion);
    if (has_legs && !root->grounded) return false;
    if (motion->travels) {
        float moved = root->position.x - playing->x - root->ground_velocity.x * TICK;
        playing->gone += moved * puppet->facing / template_scale(bones);
    }
    clip_frame frame = frame_now(playing);
    if (motion->spins) lift_head_clear(&frame, puppet, root, bones);
    if (motion->over_walking) join_in_with_legs(body, playing, &frame);
    if (has_legs && !motion->walks) place_feet(playing, &frame, puppet, root, bones);
    if (has_legs || motion->channels & (1U << CHANNEL_BOW | 1U << CHANNEL_PELVIS))
        puppet_direct(puppet, posture_of(playing, &frame, puppet, root, bones), has_legs);
    puppet->asked.spin = frame.channels[CHANNEL_WHOLE].y;
    puppet->asked.moves_head = motion->channels & (1U << CHANNEL_BOW | 1U << CHANNEL_GLANCE);
    const expression *face = face_at(line);
    if (face) puppet->asked.face = face;
    puppet->asked.kicks = !playing->abandoned && !playing->is_harmless;
    puppet->asked.glance = frame.channels[CHANNEL_GLANCE].x;
    place_arms(playing, &frame, body);
    return line->time < line->keys[line->key_count - 1].time - 1e-4F &&
           (line->time > 0 || line->rate > 0);
}

static void end(figure *body, void *state) {
    (void)body;
    timeline_end(&((clip_player *)state)->line);
}

static unsigned uses_now(const void *state) {
    return clip_needs_legs(((const clip_player *)state)->line.motion) ? USES_ARMS | USES_LEGS
                                                                      : USES_ARMS;
}

const move_type CLIP_MOVE = {MOVE_CLIP, sizeof(clip_player), 0, begin, advance, end,
                             uses_now,  before_physics};

blow clip_player_blow(const figure *body) {
    const clip_player *playing = move_state(body, &CLIP_MOVE);
    const skeleton *bones = &body->bones;
    if (!playing || playing->abandoned) return (blow){0};
    int index = keys_next(playing->line.keys, playing->line.key_count, playing->line.time);
    const clip_key *next = &playing->line.keys[index];
    if (next->strike == STRIKE_NONE) return (blow){0};
    int channel = CHANNEL_HAND + (int)next->strike - STRIKE_HAND_L;
    vec2 from = next[-1].frame.channels[channel];
    vec2 to = next->frame.channels[channel];
    bool kicks = channel >= CHANNEL_FOOT;
    side which = (side)(channel - (kicks ? CHANNEL_FOOT : CHANNEL_HAND));
    float distance = kicks ? v2_distance(from, to) * template_scale(bones)
                           : v2_distance(bearing_offset(from, bones), bearing_offset(to, bones));
    // An eased move peaks at one and a half times its mean speed.
    float speed = 1.5F * distance * playing->line.rate / (next->time - next[-1].time);
    while (playing->line.keys[index - 1].strike == next->strike) index--;
    int with = kicks ? foot_of(playing->swapped ? other_side(which) : which) : hand_of(which);
    return (blow){index, (joint)with, speed};
}
