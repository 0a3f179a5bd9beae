#include "figure/stance/stance.h"

#include "figure/body/ground_walk.h"
#include "figure/body/pace.h"
#include "figure/move.h"
#include "figure/moves/clip_player.h"
#include "figure/moves/set/crawl.h"
#include "figure/puppet/arms.h"
#include "figure/stance/overlay.h"
#include "figure/stance/shuffle.h"

static const float WARY_SECONDS = 1.5F;
static const float RAISING_SECONDS = 0.2F;
static const float QUICKEST_BLEND = 0.07F;
// In m/s: the mean speed of the head, or of a raised foot, from one clip to the next.
static const float FASTEST_BLEND = 6.5F;
// A step is begun this long before the key that it is for.
static const float FORESIGHT = 0.1F;
// In m/s², and m/s for a figure of 1.8 m.
static const float SPRINGINESS = 38;
static const float STUMBLING_SPEED = 0.55F;
static const float FASTEST_SHUFFLE = 3.2F;

typedef struct stance {
    const clip *motion; // NULL while it is only on guard
    float time, rate;
    float bouncing; // the time in the guard's own cycle
    clip_frame from;
    float blended, blend_rate; // from 0 at that frame to 1
    bool was_directed;         // an action had the trunk on the last tick

    int wary_ticks; // for which it stays on guard
    bool is_quick;  // its limbs may move as fast as a blow, on this tick
    bool is_held;   // by an action, on this tick
    bool reels, parries;
    side parrying_hand;

    strike blow; // its `motion` is NULL unless that is being played
    vec2 mark;   // from the feet, and forward
    vec2 aimed_at;
    bool is_aimed; // on this tick

    float speed;                         // over the ground
    float goal, goal_seconds, top_speed; // the goal is NaN while it only coasts
    bool minds_edges;
    shuffle feet;
} stance;

static stance *stance_of(const figure *body) {
    return move_state(body, &STANCE_MOVE);
}

static void blend_from_here(const figure *body, stance *own, float seconds) {
    own->from = overlay_capture(body, own->feet.lead);
    // A foot that is merely stepping is left to the footwork.
    for (side which = 0; which < SIDE_COUNT; which++) {
        if (own->feet.feet[which].doing != SHUFFLE_RAISED)
            own->from.channels[CHANNEL_FOOT + (which != own->feet.lead)].y = 0;
    }
    own->blended = 0;
    own->blend_rate = TICK / greater(seconds, QUICKEST_BLEND);
}

// Out of one extreme and into another, as when it is struck in the middle of a kick.
static void slow_the_blend(stance *own, const clip_frame *to) {
    vec2 bowed = v2_sub(to->channels[CHANNEL_BOW], own->from.channels[CHANNEL_BOW]);
    float farthest = fabsf(BONES[BONE_TORSO].length * bowed.x + BONES[BONE_HEAD].length * bowed.y);
    for (int sole = CHANNEL_FOOT; sole < CHANNEL_BOW; sole++)
        farthest = greater(farthest, 1.5F * own->from.channels[sole].y);
    own->blend_rate = lesser(own->blend_rate, FASTEST_BLEND * TICK / greater(farthest, 0.01F));
}

static void begin(figure *body, void *state, const void *plan) {
    (void)plan;
    stance *own = state;
    move_end(body, &CLIP_MOVE);
    own->speed = body->root.velocity.x - body->root.ground_velocity.x;
    own->goal = NAN;
    own->minds_edges = true;
    own->feet = shuffle_begin(body);
    blend_from_here(body, own, RAISING_SECONDS);
}

static stance *take_stance(figure *body) {
    if (!stance_of(body)) move_begin(body, &STANCE_MOVE, NULL);
    return stance_of(body);
}

bool stance_is_possible(const figure *body) {
    if (body->state != FIGURE_ANIMATED || !body->root.grounded || body->root.guided ||
        crawl_is_low(body))
        return false;
    if (stance_of(body)) return true;
    bool is_upright = body->now.pelvis.y - body->root.position.y > 0.55F * body->bones.scale &&
                      fabsf(angle_wrap(body->puppet.spin.value)) < 0.3F;
    return is_upright && !(moves_in_use_besides(body, &CLIP_MOVE) & USES_LEGS);
}

void stance_square_up(figure *body) {
    stance *own = take_stance(body);
    own->wary_ticks = ticks_in(WARY_SECONDS);
    own->is_held = true;
}

void stance_guard(figure *body) {
    stance_square_up(body);
    stance_of(body)->is_quick = true;
}

void stance_stay_wary(figure *body) {
    stance *own = stance_of(body);
    if (own && own->wary_ticks) own->wary_ticks = ticks_in(WARY_SECONDS);
}

void stance_give_way(figure *body) {
    stance *own = stance_of(body);
    if (!own || own->is_held) return;
    own->wary_ticks = 0;
    if (!own->reels && !stance_is_off_balance(body)) move_end(body, &STANCE_MOVE);
}

void stance_go(figure *body, float x, float seconds, float speed) {
    stance *own = stance_of(body);
    own->goal = x;
    own->goal_seconds = seconds;
    own->top_speed = speed;
    own->minds_edges = true;
}

void stance_shove(figure *body, float velocity) {
    stance_of(body)->speed = velocity;
    stance_of(body)->goal = NAN;
}

void stance_play(figure *body, const clip *motion, float rate) {
    stance *own = stance_of(body);
    blend_from_here(body, own, motion->keys[0].time / rate);
    slow_the_blend(own, &motion->keys[0].frame);
    own->motion = motion;
    own->time = 0;
    own->rate = rate;
    own->reels = own->parries = false;
    own->blow.motion = NULL;
    const clip_key *key = &motion->keys[motion->key_count - 1];
    float travel = key->frame.channels[CHANNEL_WHOLE].x;
    while (key > motion->keys && key[-1].frame.channels[CHANNEL_WHOLE].x == travel) key--;
    if (travel != 0)
        stance_go(body, body->root.position.x + travel * body->puppet.facing * body->bones.scale,
                  key->time / rate, INFINITY);
}

void stance_parry(figure *body, const clip *motion, float rate, side hand) {
    stance_play(body, motion, rate);
    stance_of(body)->parries = true;
    stance_of(body)->parrying_hand = hand;
}

void stance_strike(figure *body, const strike *planned, float rate) {
    stance_play(body, planned->motion, rate);
    stance_of(body)->blow = *planned;
}

void stance_aim(figure *body, vec2 mark) {
    stance_of(body)->aimed_at = mark;
    stance_of(body)->is_aimed = true;
}

void stance_reel(figure *body, const clip *motion, float velocity, bool minds_edges) {
    stance *own = take_stance(body);
    stance_play(body, motion, 1 / sqrtf(body->bones.scale));
    stance_shove(body, velocity);
    stance_stay_wary(body);
    own->reels = true;
    own->minds_edges = minds_edges;
}

static float wished_speed(const figure *body, stance *own) {
    if (isnan(own->goal)) return move_toward(own->speed, 0, pace_acceleration(own->speed) * TICK);
    own->goal += body->root.ground_velocity.x * TICK;
    float to_go = own->goal - body->root.position.x;
    // A little too fast at first, so that it is slowing as it arrives.
    float wanted = 1.35F * to_go / greater(own->goal_seconds, 4 * TICK);
    own->goal_seconds -= TICK;
    if (fabsf(to_go) < 0.002F && fabsf(own->speed) < 0.1F) {
        own->goal = NAN;
        return 0;
    }
    return move_toward(own->speed, clamp(wanted, -own->top_speed, own->top_speed),
                       SPRINGINESS * TICK);
}

static void before_physics(figure *body, void *state) {
    stance *own = state;
    walker *root = &body->root;
    if (!root->grounded || root->guided) return;
    own->speed = wished_speed(body, own);
    if (own->speed != 0) {
        float way = sign_of(own->speed);
        float needed = square(own->speed) / (2 * SPRINGINESS) + fabsf(own->speed) * TICK;
        float to_wall =
            (ground_wall_stop(&root->land, root->position, way, needed + root->land.scale) -
             root->position.x) *
            way;
        float room = own->minds_edges ? ground_room(&root->land, root->position, way, needed, true)
                                      : greater(to_wall, 0);
        if (room < needed) own->speed = way * lesser(fabsf(own->speed), room / (3 * TICK));
    }
    walker_carry(root, own->speed, false);
}

static const clip *guard_clip(const figure *body) {
    const struct puppet *puppet = &body->puppet;
    bool is_armed = puppet->arms[SIDE_LEFT].carrying || puppet->arms[SIDE_RIGHT].carrying;
    return body->settings.clips->guards[is_armed];
}

// Clips have a weapon in the right hand.
static clip_frame with_weapon_in(side which, clip_frame frame) {
    if (which == SIDE_RIGHT) return frame;
    clip_frame swapped = frame_with_sides_swapped(frame);
    for (int hand = CHANNEL_HAND; hand < CHANNEL_FOOT; hand++)
        frame.channels[hand] = swapped.channels[hand];
    return frame;
}

static clip_frame frame_at(const figure *body, const stance *own, float later) {
    clip_frame guard = frame_with_bearings(REST_FRAME);
    bool has_left = body->puppet.arms[SIDE_LEFT].carrying;
    bool has_both = has_left && body->puppet.arms[SIDE_RIGHT].carrying;
    if (own->wary_ticks) {
        guard = with_weapon_in(has_left && !has_both ? SIDE_LEFT : SIDE_RIGHT,
                               overlay_sample(guard_clip(body), own->bouncing, &guard));
        // A second prop is held before the chest, as a shield is.
        vec2 *hands = &guard.channels[CHANNEL_HAND];
        if (has_both) hands[SIDE_LEFT] = v2(hands[SIDE_RIGHT].x, 0.6F * hands[SIDE_RIGHT].y);
    }
    if (!own->motion) return guard;
    clip_frame frame = overlay_sample(own->motion, own->time + later * own->rate, &guard);
    if (own->parries) return with_weapon_in(own->parrying_hand, frame);
    for (side which = 0; which < SIDE_COUNT; which++) {
        int hand = CHANNEL_HAND + (int)which;
        if (body->puppet.arms[which].carrying && !(own->blow.motion && own->blow.channel == hand))
            frame.channels[hand] = guard.channels[hand];
    }
    return frame;
}

// Returns whether there is anything left to do.
static bool keep_time(figure *body, stance *own) {
    float cycle = greater(guard_clip(body)->duration, TICK);
    own->bouncing += TICK / sqrtf(body->bones.scale);
    if (own->bouncing >= cycle) own->bouncing = 0;
    bool is_wanted_elsewhere =
        body->steer_velocity != 0 || body->puppet.wished_facing != body->puppet.facing;
    if (own->wary_ticks && !own->is_held)
        own->wary_ticks = is_wanted_elsewhere && !own->motion ? 0 : own->wary_ticks - 1;
    if (own->motion && own->time >= overlay_length(own->motion)) {
        own->motion = own->blow.motion = NULL;
        own->reels = false;
        blend_from_here(body, own, RAISING_SECONDS);
    }
    own->time += own->rate * TICK;
    own->blended = lesser(own->blended + own->blend_rate, 1);
    return own->motion || own->wary_ticks;
}

// What an action has asked for is left to it, and goes on from the stance's own.
static void pose_arms(figure *body, const stance *own, const clip_frame *frame) {
    struct puppet *puppet = &body->puppet;
    for (side which = 0; which < SIDE_COUNT; which++) {
        arm *limb = &puppet->arms[which];
        if (puppet->laden || (limb->carrying && !own->wary_ticks)) continue;
        limb->guide =
            limb_solve(&body->bones, arm_of(which),
                       bearing_offset(frame->channels[CHANNEL_HAND + which], &body->bones), 1);
        limb->guided = true;
        if (puppet->asked.arms[which].reach > 0) arm_displace(limb, limb->guide);
        puppet->asked.arms[which].striking |= own->motion && own->is_quick;
    }
}

static void pose_feet(figure *body, stance *own, const clip_frame *frame) {
    clip_frame soon = frame_at(body, own, FORESIGHT);
    float speed = fabsf(own->speed);
    float felt = speed / sqrtf(body->bones.scale);
    bool keys_feet = own->motion && own->motion->channels & 3U << CHANNEL_FOOT;
    shuffle_wish wish = {frame, &soon, own->speed,
                         isnan(own->goal) ? square(speed) / (2 * pace_acceleration(speed / 2))
                                          : fabsf(own->goal - body->root.position.x),
                         !keys_feet && felt > (own->reels ? STUMBLING_SPEED : FASTEST_SHUFFLE)};
    shuffle_pose(&own->feet, body, &wish);
    body->puppet.asked.kicks = own->is_quick;
}

static bool advance(figure *body, void *state) {
    stance *own = state;
    struct puppet *puppet = &body->puppet;
    pose_request *asked = &puppet->asked;
    if (!body->root.grounded || body->root.guided) return false;
    bool is_directed = asked->directed && !own->reels;
    if (is_directed && !own->blow.motion && !stance_is_off_balance(body)) own->motion = NULL;
    if (own->was_directed && !is_directed) blend_from_here(body, own, 1.5F * RAISING_SECONDS);
    own->was_directed = is_directed;
    if (!keep_time(body, own)) return false;

    clip_frame frame = frame_at(body, own, 0);
    frame = frame_lerp(&own->from, &frame, ease_in_out(own->blended));
    if (own->blow.motion) {
        vec2 mark = v2_sub(own->aimed_at, body->root.position);
        if (own->is_aimed) own->mark = v2(mark.x * puppet->facing, mark.y);
        own->is_aimed = false;
        strike_bend(&own->blow, &body->bones, own->time, own->mark, &frame);
    }
    if (!is_directed) puppet_direct(puppet, posture_of_frame(&frame, &body->bones), true);
    asked->pinned = false;
    asked->spin = frame.channels[CHANNEL_WHOLE].y;
    asked->glance = frame.channels[CHANNEL_GLANCE].x;
    asked->moves_head = true;
    const expression *face = own->motion ? overlay_face(own->motion, own->time) : NULL;
    if (!face && body->settings.mood == FACE_NEUTRAL && own->wary_ticks)
        face = overlay_face(guard_clip(body), own->bouncing);
    if (face) asked->face = face;
    pose_arms(body, own, &frame);
    pose_feet(body, own, &frame);
    own->is_held = own->is_quick = false;
    return true;
}

// It goes on as fast as it was going, on its own legs.
static void end(figure *body, void *state) {
    (void)state;
    body->root.carried = 0;
}

static unsigned uses_now(const void *state) {
    return ((const stance *)state)->motion ? USES_LEGS | USES_ARMS : 0;
}

const move_type STANCE_MOVE = {MOVE_STANCE, sizeof(stance), 0, begin, advance, end,
                               uses_now,    before_physics};

bool stance_is_reeling(const figure *body) {
    return stance_of(body) && stance_of(body)->reels;
}

bool stance_is_off_balance(const figure *body) {
    return stance_of(body) && shuffle_has_a_foot_raised(&stance_of(body)->feet);
}

float stance_time_in(const figure *body, const clip *motion) {
    const stance *own = stance_of(body);
    return own && own->motion == motion ? own->time : -1;
}

joint stance_striking_joint(const figure *body) {
    const stance *own = stance_of(body);
    if (!own->blow.kicks) return (joint)hand_of((side)(own->blow.channel - CHANNEL_HAND));
    side lead = own->feet.lead;
    return (joint)foot_of(own->blow.channel == CHANNEL_FOOT ? lead : other_side(lead));
}
