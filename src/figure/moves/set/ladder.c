// The feet take a row of holds in turn: the low end twice, the rungs, and the high end twice. In
// stance k they are on holds k and k - 1, and each beat leads from one stance to the next.
#include "figure/moves/set/ladder.h"

#include "figure/gait/gait.h"
#include "figure/move.h"

// All for a figure of 1.8 m.
static const float EASY_RISE = 0.3F;
// With rungs further apart than this, both feet come to each; and past the next, it holds the
// rails.
static const float LONG_RISE = 0.4F;
static const float LONGEST_RISE = 0.62F;
static const float BEAT_SECONDS = 0.36F;
static const float PLAYERS_BEAT_SECONDS = 0.22F;
// The share of a beat for which a limb moves.
static const float SWING = 0.88F;
static const float CATCHING_SECONDS = 0.2F;

// A load hangs behind its hips, where it catches on nothing: a bearing from the neck.
static const vec2 CARRYING_HAND = {-32 * DEGREES, 0.85F};

typedef struct on_ladder {
    ladder_plan plan;
    float first, rise; // the height of the first hold on a rung, and from each such to the next
    int repeat, count; // of those holds
    side even_foot;    // that takes the even holds
    vec2 ends[2][SIDE_COUNT]; // the soles, at the low end and the high
    float at;                 // in stances
    float heading;            // the way that it last went
    float steered;            // for this tick; NaN where it is not
    float caught;             // from 0 to 1, as it comes from where it was to where it should be
    vec2 pelvis_off, soles_off[SIDE_COUNT];
} on_ladder;

static bool is_rung(const on_ladder *on, int hold) {
    return hold > 0 && hold <= on->count;
}

static side foot_for(const on_ladder *on, int hold) {
    return hold % 2 ? other_side(on->even_foot) : on->even_foot;
}

static vec2 on_the_line(const on_ladder *on, float y) {
    return v2(ladder_x_at(&on->plan.rails, y) + on->plan.aside, y);
}

static vec2 sole_at(const on_ladder *on, int hold) {
    if (!is_rung(on, hold)) return on->ends[hold > 0][foot_for(on, hold)];
    int rung = (hold - 1) / on->repeat;
    return on_the_line(on, on->first + on->rise * (float)rung);
}

// Where that hold would have the body, at the level of the sole.
static vec2 body_at(const on_ladder *on, int hold) {
    if (!is_rung(on, hold)) return hold > 0 ? on->plan.high : on->plan.low;
    float y = sole_at(on, hold).y;
    return v2(on_the_line(on, y + on->rise).x - on->plan.facing * on->plan.stand_off, y);
}

static int first_stance(const on_ladder *on) {
    return isnan(on->plan.low.x) ? 2 : 0;
}

static int last_stance(const on_ladder *on) {
    return on->count + (isnan(on->plan.high.x) ? 0 : 2);
}

static vec2 pelvis_at(const on_ladder *on, const skeleton *bones, int stance) {
    float x = lerp(body_at(on, stance - 1).x, body_at(on, stance).x, 0.5F);
    float slack = is_rung(on, stance) || is_rung(on, stance - 1) ? 0.04F * bones->scale : 0;
    float y = INFINITY;
    for (int hold = stance - 1; hold <= stance; hold++) {
        vec2 sole = sole_at(on, hold);
        y = lesser(
            y, sole.y + pelvis_height_over(bones, lesser(fabsf(sole.x - x), 0.6F * bones->scale)));
    }
    return v2(x, y - slack);
}

// The highest rung that a hand reaches in a stance, which it takes on the way to that.
static vec2 hand_at(const on_ladder *on, const skeleton *bones, int stance) {
    const ladder *rails = &on->plan.rails;
    int from = (int)clamp((float)stance, 1, (float)on->count);
    float across = on->plan.stand_off + on->plan.hands_ahead;
    float y = pelvis_at(on, bones, from).y + bones->length[BONE_TORSO] +
              safe_sqrt(square(0.97F * limb_length(bones, JOINT_ELBOW_R)) - square(across));
    if (stance < 1) y -= rails->spacing;
    float rungs = floorf((lesser(y, rails->top.y + 0.01F) - rails->first_rung) / rails->spacing);
    vec2 hold = on_the_line(on, rails->first_rung + rails->spacing * greater(rungs, 0));
    return v2(hold.x + on->plan.facing * on->plan.hands_ahead, hold.y);
}

// In the channel of the bow: its lean, and how far its hands are on the ladder.
static clip_key key_at(const on_ladder *on, const skeleton *bones, int wanted) {
    int stance = (int)clamp((float)wanted, (float)first_stance(on), (float)last_stance(on));
    float facing = on->plan.facing;
    vec2 pelvis = pelvis_at(on, bones, stance);
    vec2 hand = hand_at(on, bones, stance - 1);
    bool holds = is_rung(on, stance) && (hand.x - pelvis.x) * facing > 0;
    float lean = stance == on->count + 1 ? 26 * DEGREES : 0;
    if (holds) {
        // It follows the ladder's tilt, and at the top bends over to keep hold.
        lean = facing * (on_the_line(on, hand.y + 1).x - hand.x);
        while (lean < 62 * DEGREES &&
               v2_distance(hand, v2_add_scaled(pelvis, bone_direction(BONE_TORSO, -lean * facing),
                                               bones->length[BONE_TORSO])) >
                   0.93F * limb_length(bones, JOINT_ELBOW_R))
            lean += 2 * DEGREES;
    }
    clip_key key = {(float)wanted};
    key.frame.channels[CHANNEL_PELVIS] = pelvis;
    key.frame.channels[CHANNEL_BOW] = v2(lean, holds);
    key.frame.channels[CHANNEL_FOOT] = v2(pelvis.x, body_at(on, stance - 1).y);
    return key;
}

// A limb comes off its hold, goes up, and comes down on the next. Over an edge it goes up first.
static vec2 swung(vec2 from, vec2 to, float t, vec2 bulge, bool over_an_edge) {
    t = clamp01(t / SWING);
    vec2 at = v2(lerp(from.x, to.x, ease_in_out(over_an_edge ? (t - 0.4F) / 0.6F : t)),
                 lerp(from.y, to.y, ease_in_out(over_an_edge ? t / 0.65F : t)));
    return v2_distance(from, to) < 0.01F ? at : v2_add_scaled(at, bulge, 4 * t * (1 - t));
}

typedef struct ladder_pose {
    vec2 feet, pelvis, soles[SIDE_COUNT], hands[SIDE_COUNT];
    float lean, grip;
} ladder_pose;

static ladder_pose pose_of(const on_ladder *on, const skeleton *bones) {
    int next = (int)greater(ceilf(on->at), (float)first_stance(on) + 1);
    float t = on->at - (float)(next - 1);
    clip_key keys[4];
    for (int i = 0; i < COUNT_OF(keys); i++) keys[i] = key_at(on, bones, next - 2 + i);
    clip_frame frame = keys_frame(keys, COUNT_OF(keys), on->at);
    ladder_pose now = {frame.channels[CHANNEL_FOOT], frame.channels[CHANNEL_PELVIS],
                       .lean = frame.channels[CHANNEL_BOW].x,
                       .grip = frame.channels[CHANNEL_BOW].y};
    side moving = foot_for(on, next);
    vec2 bulge = v2_scale(v2(-0.07F * on->plan.facing, 0.07F), bones->scale);
    now.soles[moving] = swung(sole_at(on, next - 2), sole_at(on, next), t, bulge, next > on->count);
    now.soles[other_side(moving)] = sole_at(on, next - 1);
    now.hands[other_side(moving)] =
        swung(hand_at(on, bones, next - 2), hand_at(on, bones, next), t, v2(bulge.x, 0), false);
    now.hands[moving] = hand_at(on, bones, next - 1);
    return now;
}

static void lay_out_holds(on_ladder *on, float scale) {
    ladder *rails = &on->plan.rails;
    if (rails->spacing == 0 || rails->spacing > LONGEST_RISE * scale) {
        rails->spacing = EASY_RISE * scale;
        rails->first_rung =
            rails->top.y - rails->spacing * floorf((rails->top.y - rails->foot.y) / rails->spacing);
    }
    on->rise = rails->spacing * greater(floorf(EASY_RISE * scale / rails->spacing + 0.4F), 1);
    on->repeat = on->rise > LONG_RISE * scale ? 2 : 1;
    float above = isnan(on->plan.low.x) ? rails->first_rung : on->plan.low.y + 0.12F * scale;
    float below = isnan(on->plan.high.x)
                      ? rails->top.y - 1.1F * scale
                      : lesser(on->plan.high.y - 0.12F * scale, rails->top.y + 0.01F);
    on->first = rails->first_rung +
                rails->spacing * greater(ceilf((above - rails->first_rung) / rails->spacing), 0);
    on->count = on->repeat * (1 + (int)greater((below - on->first) / on->rise, 0));
    if (first_stance(on) >= last_stance(on)) on->count = first_stance(on) + 1;
}

static void begin(figure *body, void *state, const void *plan) {
    on_ladder *on = state;
    struct puppet *puppet = &body->puppet;
    const walker *root = &body->root;
    float scale = body->bones.scale;
    *on = (on_ladder){*(const ladder_plan *)plan, .steered = NAN};
    on->heading = on->plan.direction;
    bool from_high = on->heading < 0;
    vec2 *start = from_high ? &on->plan.high : &on->plan.low;
    bool stands =
        root->grounded && !isnan(start->x) && fabsf(start->y - root->position.y) < 0.2F * scale;
    if (stands) start->x = root->position.x;
    lay_out_holds(on, scale);
    puppet->facing = puppet->wished_facing = on->plan.facing;
    // The rear foot goes first, either way.
    side rear = other_side(gait_front_foot(&puppet->legs, puppet->facing));
    on->even_foot = !from_high || on->count % 2 ? other_side(rear) : rear;
    for (int end = 0; end < 2; end++) {
        vec2 spot = end ? on->plan.high : on->plan.low;
        for (side which = 0; which < SIDE_COUNT && !isnan(spot.x); which++) {
            bool is_ahead = which == foot_for(on, end ? on->count + 2 : 0);
            float x =
                spot.x + (is_ahead ? 1.0F : -1.0F) * STANCE_HALF_WIDTH * scale * puppet->facing;
            if (stands && end == from_high) x = puppet->legs.feet[which].position.x;
            physics_hit ground =
                terrain_between(&root->land, v2(x, spot.y), 0.2F * scale, 0.2F * scale);
            on->ends[end][which] = ground.object ? ground.position : spot;
        }
    }
    float by_height =
        2 + (float)on->repeat * floorf((root->position.y - on->first) / on->rise + 0.5F);
    on->at = !stands     ? clamp(by_height, greater((float)first_stance(on), 1), (float)on->count)
             : from_high ? (float)last_stance(on)
                         : 0;
    ladder_pose first = pose_of(on, &body->bones);
    on->pelvis_off = v2_sub(body->now.pelvis, first.pelvis);
    for (side which = 0; which < SIDE_COUNT; which++)
        on->soles_off[which] = v2_sub(puppet->legs.feet[which].position, first.soles[which]);
}

// Returns whether it is still on. It stops only with all four limbs on holds.
static bool go_on(on_ladder *on, const figure *body) {
    float first = (float)first_stance(on);
    float last = (float)last_stance(on);
    bool is_steered = !isnan(on->steered);
    bool is_aloft = on->at > 1 && on->at <= (float)on->count;
    if (is_steered && on->steered != 0) on->heading = on->steered;
    if (!is_steered && isnan(on->plan.high.x)) on->heading = -1;
    float goal = on->heading > 0 ? last : first;
    if (on->steered == 0 && is_aloft) goal = on->heading > 0 ? ceilf(on->at) : floorf(on->at);
    bool is_at_an_end = on->at == goal &&
                        (goal == first ? on->steered != 0 || first == 0 : goal > (float)on->count);
    float seconds = (is_steered ? PLAYERS_BEAT_SECONDS : BEAT_SECONDS) * (is_aloft ? 1 : 1.25F) *
                    sqrtf(body->bones.scale) / (on->repeat > 1 && is_aloft ? 1.2F : 1);
    on->steered = NAN;
    if (!puppet_is_turning(&body->puppet)) on->at = move_toward(on->at, goal, TICK / seconds);
    return !is_at_an_end;
}

static bool advance(figure *body, void *state) {
    on_ladder *on = state;
    struct puppet *puppet = &body->puppet;
    const skeleton *bones = &body->bones;
    puppet->wished_facing = puppet->facing;
    if (!go_on(on, body)) return false;
    on->caught = lesser(on->caught + TICK / CATCHING_SECONDS, 1);
    float astray = 1 - ease_in_out(on->caught);
    ladder_pose now = pose_of(on, bones);
    walker_guide(&body->root, v2_add_scaled(now.feet, on->pelvis_off, astray));
    float lean = lerp(now.lean - now.grip * puppet->slouch.value, puppet->lean.value, astray);
    // It looks the way that it is going.
    float nod =
        lerp(puppet->nod.value, now.grip * (on->heading > 0 ? -0.25F : 0.2F) - 0.2F * lean, 0.15F);
    puppet_pin(puppet, &body->root, bones, v2_add_scaled(now.pelvis, on->pelvis_off, astray), lean,
               nod);
    puppet->asked.gaze.may_turn = puppet->asked.gaze.reaches = false;
    float aloft = ease_in_out(lesser(on->at, (float)on->count + 2 - on->at));
    for (side which = 0; which < SIDE_COUNT; which++) {
        puppet->asked.feet[which] = (foot_request){
            FOOT_HELD, v2_add_scaled(now.soles[which], on->soles_off[which], astray), true};
        puppet->asked.arms[which] =
            puppet->arms[which].carrying
                ? (arm_request){aloft * (1 - astray), bearing_offset(CARRYING_HAND, bones),
                                .from_neck = true}
                : (arm_request){now.grip * (1 - astray), now.hands[which]};
    }
    return true;
}

static void end(figure *body, void *state) {
    (void)state;
    walker_let_go(&body->root);
    body->root.velocity = v2(0, 0);
}

const move_type LADDER_MOVE = {MOVE_LADDER, sizeof(on_ladder), USES_LEGS | USES_ARMS,
                               begin,       advance,           end};

void ladder_steer(figure *body, float direction) {
    ((on_ladder *)move_state(body, &LADDER_MOVE))->steered = direction;
}

const ladder *ladder_held(const figure *body) {
    const on_ladder *on = move_state(body, &LADDER_MOVE);
    return on ? &on->plan.rails : NULL;
}

bool ladder_is_aloft(const figure *body) {
    const on_ladder *on = move_state(body, &LADDER_MOVE);
    return on && on->at > 1 && on->at <= (float)on->count;
}

void ladder_let_go(figure *body) {
    move_end(body, &LADDER_MOVE);
}
