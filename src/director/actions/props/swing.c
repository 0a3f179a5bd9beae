// Swinging a held prop at something: get in range, wind up, time the swing, follow through.
#include "figure/moves/swing.h"
#include "director/actions/actions.h"
#include "director/planning/flight.h"
#include "director/planning/hands.h"
#include "director/planning/reach.h"
#include "figure/body/ground_walk.h"
#include "figure/figure.h"
#include "figure/moves/stoop.h"
#include "figure/moves/throw.h"
#include "figure/stance/stance.h"
#include "world/attachments/holding.h"
#include "world/things/measure.h"

static const char APPROACH[] = "approach";
static const char AIM[] = "aim";
static const char WIND_UP[] = "windup";
static const char SWEEP[] = "release";
static const char FOLLOW_THROUGH[] = "follow_through";

// How far toward the tip it strikes with.
static const float SWEET_SPOT = 0.72F;
// For a figure of 1.8 m: a prop lower than this is driven from below, and one in the air is met
// this far ahead.
static const float HIGHEST_DRIVE = 1.15F;
static const float HAND_AHEAD = 0.44F;
// Against a figure, it covers this much more as it winds up.
static const float LUNGE = 1.25F;
static const float THRUST_AHEAD = 0.8F;
// Where a blocking figure has them, from its feet.
static const vec2 BLADE_ON_GUARD = {0.7F, 1.42F};
static const vec2 ARMS_ON_GUARD = {0.3F, 1.45F};
static const float TOWERING = 2.3F;
enum { SWEEP_TICKS = SWING_HIT - SWING_WOUND_UP, LOOK_AHEAD_TICKS = 4 * TICKS_PER_SECOND };

enum {
    REBOUND_TICKS = 4,
    WARNING_TICKS = 18,
    PARRIED_TICKS = 18,
    PARRIES_FROM = SWING_WOUND_UP - 4,
    FLOWS_ON = SWING_SWEPT + 8
};

typedef struct swinging {
    reach reaching;
    thing_serial item;
    side hand;
    bool in_range;
    bool has_no_spot; // on its own side of the target, from which to reach that
    bool flows;       // it began on guard, and so winds up faster
    int tick;         // of the motion; 0 while it still walks and turns
    int held_back;    // ticks for which a parry has thrown it back
    swing_motion motion;
} swinging;

typedef struct mark {
    vec2 point;
    bool is_prop, flies;
    int ticks; // until one that flies is there
} mark;

// With the hand at the origin, were it wielded and pointing that way.
static placement as_wielded(const prop *item, float wrist, float facing) {
    prop wielded = *item;
    wielded.wield = 1;
    return hold_placement(&wielded, v2(0, 0), wrist, facing);
}

// From the hand to the part that strikes.
static vec2 sweet_offset(const prop *item, float wrist, float facing) {
    placement at = as_wielded(item, wrist, facing);
    vec2 along = v2_direction(placement_to_world(at, body_local_center(item->body)), v2(0, 0));
    float tip = 0;
    for (int i = 0; i < item->hull_count; i++) {
        hull piece = hull_placed(&item->hulls[i], at);
        for (int k = 0; k < piece.count; k++)
            tip = greater(tip, v2_dot(piece.points[k], along) + piece.radius);
    }
    return v2_scale(along, SWEET_SPOT * tip);
}

// The figure that it is swung at, if that is on its feet.
static stickman *foe_of(const task *job) {
    stickman *foe = (stickman *)task_target(job, REFER_STICKMAN);
    return foe && figure_state_of(foe->body) == FIGURE_ANIMATED && !figure_is_guided(foe->body)
               ? foe
               : NULL;
}

static mark mark_of(const task *job, const prop *item, float facing, int ticks_to_hit) {
    const swing_command *order = task_order(job);
    const figure *body = job->man->body;
    vec2 feet = figure_resting_place(body);
    float ahead = HAND_AHEAD * figure_scale(body) + 0.4F * SWEET_SPOT * prop_overhang(item);
    const thing *target = task_target(job, REFER_THING);
    if (!target) {
        vec2 point = GIVEN(order, target_position) ? order->target_position
                                                   : v2(feet.x + facing * 1.3F * ahead, NAN);
        return (mark){v2(point.x, isnan(point.y) ? feet.y + 1.3F * figure_stature(body) : point.y),
                      !isnan(point.y)};
    }
    const prop *other = (const prop *)target;
    mark found = {thing_aim_point(target), target->kind == THING_PROP};
    // It keeps its distance from one that leans in, or it would be drawn closer with each exchange.
    const stickman *foe = foe_of(job);
    if (foe && figure_facing(foe->body) != facing) found.point.x = figure_feet(foe->body).x;
    // A guard comes out to meet it, unless that is far over its head.
    if (foe && foe->defence.kind == DEFENCE_BLOCK && figure_facing(foe->body) != facing &&
        figure_stature(foe->body) < TOWERING * figure_stature(body)) {
        const prop *blade = weapon_in_hand(foe);
        vec2 guard = blade ? BLADE_ON_GUARD : ARMS_ON_GUARD;
        found.point = v2_add_scaled(figure_feet(foe->body), v2(-facing * guard.x, guard.y),
                                    figure_stature(foe->body));
        // A short prop, or one that is held upright, does not come that far.
        hull usual = hull_disc(found.point, 0);
        if (blade) found.point = prop_gap(blade, prop_placement(blade), &usual).position;
    }
    found.flies = found.is_prop && flight_is_under_way(other) && !body_is_tied(other->body) &&
                  v2_length(body_velocity(other->body)) > 0.3F;
    if (!found.flies) {
        found.point =
            v2_add(found.point, thing_travel(job->world, target, (float)ticks_to_hit * TICK));
        return found;
    }
    vec2 easy = v2(feet.x + facing * ahead, feet.y + figure_stature(body));
    float least = INFINITY;
    for (int ticks = 1, last = flight_ticks_left(job->world, other, LOOK_AHEAD_TICKS);
         ticks <= last; ticks++) {
        vec2 point = flight_point(job->world, other, body_local_center(other->body), ticks);
        float distance = fabsf(point.x - easy.x) + 0.25F * fabsf(point.y - easy.y);
        if (distance >= least) continue;
        least = distance;
        found.point = point;
        found.ticks = ticks;
    }
    return found;
}

static void choose_swing(swing_motion *motion, const figure *body, mark aim) {
    float height = (aim.point.y - figure_feet(body).y) / figure_stature(body);
    // From another level it is taken to be on the ground.
    if (height > 3 || height < -0.2F) height = aim.is_prop ? 0 : 1.2F;
    motion->from_below = aim.is_prop && height < HIGHEST_DRIVE;
    float degrees = motion->from_below ? lerp(28, 40, clamp01(height))
                    : aim.is_prop || height > 1.7F
                        ? 160
                        : lerp(65, 112, progress_between(0.2F, 1.2F, height));
    if (motion->thrusts) {
        motion->from_below = false;
        degrees = lerp(50, 118, progress_between(0, 2.1F, height));
    }
    motion->wrist = degrees * DEGREES;
}

// The hand goes as near to where it should as it can.
static void aim_swing(swinging *state, const figure *body, prop *item, vec2 point, vec2 feet) {
    swing_motion *motion = &state->motion;
    motion->feet = feet;
    motion->hand = v2_sub(point, sweet_offset(item, motion->wrist, motion->facing));
    posture stoop = {0};
    vec2 easy =
        v2_add_scaled(motion->feet, v2(HAND_AHEAD * motion->facing, 1.2F), figure_scale(body));
    for (int i = 0; i < 8 && !stoop_toward(figure_terrain(body), figure_bones(body), motion->feet,
                                           motion->facing, motion->hand, NULL, &stoop);
         i++)
        motion->hand = v2_lerp(motion->hand, easy, 0.1F + 0.12F * (float)i);
    motion->trunk = stoop;
}

// How far ahead of its feet the hand is as it strikes.
static float hand_ahead(const swinging *state) {
    // An arm that thrusts upward does not go as far.
    float upward = progress_between(97 * DEGREES, 118 * DEGREES, state->motion.wrist);
    return state->motion.thrusts ? lerp(THRUST_AHEAD, HAND_AHEAD, upward) : HAND_AHEAD;
}

static bool can_lunge(const task *job, const swinging *state, float ahead) {
    const figure *body = job->man->body;
    const stickman *foe = foe_of(job);
    float needed = (ahead - hand_ahead(state)) * figure_scale(body);
    if (!foe || !stance_is_possible(body) || ahead > hand_ahead(state) + LUNGE ||
        fabsf(figure_feet(foe->body).y - figure_feet(body).y) > 0.3F * figure_scale(body))
        return false;
    return needed < 0 || ground_room(figure_terrain(body), figure_feet(body), state->motion.facing,
                                     needed, true) >= needed;
}

// Where its own side has no room, it goes round, and then turns to face the target.
static status walk_up(task *job, swinging *state, const thing *target, const reach_goal *goal) {
    const figure *body = job->man->body;
    reach *reaching = &state->reaching;
    reaching->side = goal->side;
    if (!foe_of(job) && !state->has_no_spot) {
        status going = reach_walk_up(job, reaching, goal);
        if (going != STATUS_FAILED || !target || reaching->has_spot) return going;
        state->has_no_spot = true;
        reaching->way.planned_at = reaching->way.stuck_ticks = 0;
    }
    if (!job->phase) task_enter(job, APPROACH);
    vec2 under = v2(thing_center(target).x, thing_ground(job->world, target));
    float distance = fabsf(goal->point.x - under.x) + HAND_AHEAD * figure_scale(body);
    vec2 spot = ground_spot_beside(figure_terrain(body), under, &reaching->side, distance);
    status going = approach_step(
        job, &reaching->way,
        (destination){spot, goal->velocity.x, approach_speed(job->man, figure_clips(body)->walk)});
    bool serves = foe_of(job) || reach_is_possible(job->man, goal);
    return going == STATUS_SUCCEEDED && !serves ? task_fail(job, REASON_UNREACHABLE) : going;
}

static status get_in_range(task *job, swinging *state, prop *item) {
    const swing_command *order = task_order(job);
    figure *body = job->man->body;
    swing_motion *motion = &state->motion;
    const thing *target = task_target(job, REFER_THING);
    float offset =
        (target ? thing_center(target).x : order->target_position.x) - figure_feet(body).x;
    bool has_target = target || GIVEN(order, target_position);
    // From on top of a figure, it steps out in front.
    if (motion->facing == 0 && foe_of(job))
        motion->facing = -figure_wished_facing(foe_of(job)->body);
    if (!state->in_range && (motion->facing == 0 || fabsf(offset) > 0.3F))
        motion->facing = has_target && offset != 0 ? sign_of(offset) : figure_wished_facing(body);
    mark aim = mark_of(job, item, motion->facing, 0);
    choose_swing(motion, body, aim);
    if (has_target && !aim.flies && !state->in_range) {
        vec2 velocity = target ? v2(thing_velocity(target).x, 0) : v2(0, 0);
        reach_goal goal = {v2_sub(aim.point, sweet_offset(item, motion->wrist, motion->facing)),
                           velocity, .side = -motion->facing};
        float ahead =
            (goal.point.x - figure_resting_place(body).x) * motion->facing / figure_scale(body);
        bool is_there = (job->ticks == 1 || velocity.x * motion->facing < -0.1F) && ahead > 0.15F &&
                        ahead < 0.65F + fabsf(velocity.x) * 0.6F &&
                        (velocity.x != 0 || reach_is_possible(job->man, &goal));
        is_there |= can_lunge(job, state, ahead);
        is_there &= !approach_is_committed(job->man, &state->reaching.way);
        status going = is_there ? STATUS_SUCCEEDED : walk_up(job, state, target, &goal);
        if (going != STATUS_SUCCEEDED) return going;
    }
    if (!state->in_range) task_enter(job, AIM);
    state->in_range = true;
    if (figure_face(body, motion->facing) && figure_is_grounded(body) &&
        (foe_of(job)
             ? stance_is_possible(body) && !stance_is_reeling(body) && !stance_is_off_balance(body)
             : !figure_legs_are_busy(body) && fabsf(figure_speed(body)) < 0.5F))
        return STATUS_SUCCEEDED;
    return job->phase_ticks > FOOTING_TICKS ? task_fail(job, REASON_BLOCKED) : STATUS_RUNNING;
}

// The feet bring it to its range as the swing comes through. Returns where that is.
static vec2 close_with(const task *job, const swinging *state, const prop *item, vec2 point) {
    figure *body = job->man->body;
    const swing_motion *motion = &state->motion;
    float x = point.x - sweet_offset(item, motion->wrist, motion->facing).x -
              motion->facing * hand_ahead(state) * figure_scale(body);
    float seconds = (float)(SWING_HIT - 3 - state->tick) * TICK;
    float speed = 4 * sqrtf(figure_scale(body));
    stance_go(body, x, seconds, speed);
    return figure_foothold(body, move_toward(figure_feet(body).x, x, speed * greater(seconds, 0)));
}

// For something in the air it holds the wind-up, or hurries it, to be on time.
static void keep_time(task *job, swinging *state, prop *item) {
    const figure *body = job->man->body;
    int left = SWING_HIT - state->tick;
    mark aim = mark_of(job, item, state->motion.facing, left);
    if (state->tick < SWING_WOUND_UP - 10) choose_swing(&state->motion, body, aim);
    stickman *foe = foe_of(job);
    // Once the target is on its way out, the swing goes on to where it was.
    if (left > 1 && !(foe && foe->defence.is_evading)) {
        bool fences = foe && figure_is_in_move(body, &STANCE_MOVE);
        aim_swing(state, body, item, aim.point,
                  fences ? close_with(job, state, item, aim.point) : figure_resting_place(body));
    }
    if (foe && left < WARNING_TICKS) {
        stance_stay_wary(foe->body);
        stickman_threaten(job->world, foe,
                          (threat){state->motion.thrusts ? THREAT_THRUST : THREAT_CHOP,
                                   job->man->base.serial, aim.point, state->motion.facing,
                                   left > 3 ? left - 2 : 1});
    }
    bool may_wait = job->phase_ticks < LOOK_AHEAD_TICKS;
    if (aim.flies && state->tick == SWING_WOUND_UP && aim.ticks > SWEEP_TICKS && may_wait) return;
    int hurry = aim.flies && aim.ticks < left ? (left - aim.ticks > 6 ? 2 : 1) : 0;
    if (state->flows && state->tick % 2 == 0 && left >= WARNING_TICKS) hurry = 2;
    state->tick += 1 + (state->tick + hurry < SWING_WOUND_UP ? hurry : 0);
}

static void animate(task *job, swinging *state, prop *item) {
    stickman *man = job->man;
    grasp *hand = &man->hands[state->hand];
    float weight = 0;
    // A parried swing is thrown back along its way.
    int tick =
        state->tick - (state->held_back < 2 * REBOUND_TICKS ? state->held_back / 2 : REBOUND_TICKS);
    float wrist = swing_pose(man->body, &state->motion, state->hand, tick, &weight);
    hand->wield = state->tick < SWING_SWEPT + 8;
    hand->steered_to = as_wielded(item, wrist, state->motion.facing).angle;
    hand->steering = !hand->wield ? 0 : state->tick >= SWING_WOUND_UP ? 1 : 0.02F + 0.3F * weight;
    if (state->tick == 6 && !figure_is_in_move(man->body, &STANCE_MOVE))
        figure_step_to(
            man->body, other_side(state->hand),
            figure_foothold(man->body, state->motion.feet.x +
                                           0.3F * state->motion.facing * figure_scale(man->body))
                .x,
            0.25F);
}

static status swing_step(task *job) {
    const swing_command *order = task_order(job);
    stickman *man = job->man;
    swinging *state = task_memory(job, sizeof *state);
    if (job->ticks == 1) {
        const prop *held = held_in(man, order->hand);
        if (!held) return task_fail(job, REASON_NOT_HOLDING);
        *state = (swinging){.item = held->base.serial,
                            .hand = held->hand,
                            .flows = figure_is_in_move(man->body, &STANCE_MOVE)};
        // On guard already, it varies its strokes.
        bool varies = order->move == SWING_AUTO && state->flows && foe_of(job);
        state->motion.thrusts = order->move == SWING_THRUST ||
                                (varies && random_between(&job->world->rng, 0, 1) < 0.35F);
    }
    prop *item = still_held(man, state->hand, state->item);
    const thing *target = task_target(job, REFER_THING);
    if (!item) return task_fail(job, REASON_NOT_HOLDING);
    if (target == &item->base || target == &man->base) return task_fail(job, REASON_BAD_VALUE);
    if (job->order->target_id && !target && !man->swinging.landed)
        return task_fail(job, REASON_TARGET_GONE);
    if (state->tick == 0) {
        status ready = get_in_range(job, state, item);
        if (state->flows && state->in_range && !figure_is_turning(man->body) &&
            stance_is_possible(man->body))
            stance_guard(man->body);
        if (ready != STATUS_SUCCEEDED) return ready;
        state->motion.freedom_behind =
            throw_freedom(figure_terrain(man->body), figure_feet(man->body), -state->motion.facing);
        task_enter(job, WIND_UP);
    }
    bool fences = (foe_of(job) || figure_is_in_move(man->body, &STANCE_MOVE)) &&
                  stance_is_possible(man->body);
    if (fences) stance_guard(man->body);
    if (man->swinging.parried && ++state->held_back > PARRIED_TICKS)
        return task_fail(job, REASON_BLOCKED);
    if (!man->swinging.parried && state->tick < SWING_HIT) {
        keep_time(job, state, item);
    } else if (!man->swinging.parried) {
        state->tick++;
    }
    if (state->tick > SWING_WOUND_UP && job->phase == WIND_UP) task_enter(job, SWEEP);
    if (state->tick > SWING_SWEPT && job->phase == SWEEP) task_enter(job, FOLLOW_THROUGH);
    animate(job, state, item);
    bool is_live = job->phase == SWEEP && state->tick > SWING_WOUND_UP + 5;
    man->swinging.item = is_live ? item : NULL;
    man->swinging.parries_with =
        state->tick > PARRIES_FROM && state->tick <= SWING_SWEPT ? item : NULL;
    man->swinging.target = target ? target->serial : 0;
    if (state->tick < (fences ? FLOWS_ON : SWING_ENDED)) return STATUS_RUNNING;
    if (man->swinging.dodged) return task_fail(job, REASON_MISSED);
    return man->swinging.landed || !target || target->kind > THING_PROP
               ? STATUS_SUCCEEDED
               : task_fail(job, REASON_MISSED);
}

static void make_harmless(task *job) {
    job->man->swinging = (sweeping){0};
}

static const char *const MOVE_NAMES[] = {"auto", "chop", "thrust", NULL};

static const field SWING_FIELDS[] = {
    {TARGET_PARAMETER("target_id"), .accepts = REFER_THING, .flags = FIELD_OPTIONAL,
     .left_out = "whatever is in front", .help = "What to strike; left out, whatever is in front."},
    {PARAMETER(swing_command, target_position, PLACE), ON_STAGE,
     .flags = FIELD_OPTIONAL | FIELD_ALTERNATIVE, .help = "A point to swing through."},
    HAND_FIELD(swing_command, "`auto` tries the right hand first."),
    {PARAMETER(swing_command, move, CHOICE), .choices = MOVE_NAMES,
     .help = "`auto` chops, or drives a low prop from below; on guard, it also thrusts."},
};
const command_type SWING_PROP_COMMAND = {
    {COMMAND(
         swing_command, "swing_prop", "swings at {target_id}",
         "Gets in range and strikes with what it holds. Two swings that meet are both `blocked`."),
     FIELDS(SWING_FIELDS), .check = check_at_most_one_target},
    .actor = ACTOR_STICKMAN,
    .queued = true,
    .uses = USES_LEGS | USES_ARMS,
    .step = swing_step,
    .clean_up = make_harmless};
