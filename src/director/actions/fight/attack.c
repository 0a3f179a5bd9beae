// Striking a figure or a prop with a fist or a foot: run up, close in on guard, strike, recover.
#include "director/actions/fight/attack_choice.h"
#include "director/planning/approach.h"
#include "director/run/rows.h"
#include "figure/body/ground_walk.h"
#include "figure/figure.h"
#include "figure/stance/stance.h"
#include "world/hits/hit.h"
#include "world/hits/hit_attack.h"
#include "world/things/measure.h"
#include "world/things/stickman.h"

static const char APPROACH[] = "approach";
static const char CLOSE_IN[] = "close_in";
static const char STRIKE[] = "strike";
static const char RECOVER[] = "recover";

// For a figure of 1.8 m. It comes on guard this far short of its range; a blow covers this much of
// the way by itself, besides its clip's travel; and it steps back from any nearer than that.
static const float SPARRING_DISTANCE = 1.1F;
static const float LUNGE = 0.42F;
static const float CROWDED = 0.3F;
static const float SHUFFLING_SPEED = 2.5F;
static const float BACKING_SPEED = 1.8F;
static const float LUNGING_SPEED = 4.2F;
// After a blow it gives this much ground.
static const float SPACING = 0.2F;
// Of a blocking figure, as a share of its arm's length.
static const float GUARD_DEPTH = 0.66F;
static const float FOLLOW_THROUGH = 0.16F;
static const float HEAVY_RATE = 0.8F;
enum {
    BACKING_TICKS = 20,
    FOLLOWING_TICKS = 4,
    PATIENCE_TICKS = 30 * TICKS_PER_SECOND,
    LIGHT_TICKS = 9,
    HEAVY_TICKS = 22
};

typedef struct attacking {
    strike blow;
    approach way;
    float far_side;   // of the target, which it goes round to where the near one does not serve
    bool stays_below; // a prop whose own level it cannot get to
    bool goes_round;  // to `far_side`, though it is in range here
    bool was_dodged, has_missed;
    float facing, rate;
    float landed_from; // the x of its feet
    vec2 seen, mark;
    reason outcome;
} attacking;

typedef struct range {
    vec2 mark;
    float spot;     // where its feet should be as the blow lands
    float to_go;    // from here; below 0 where it is too near
    float velocity; // of the target
    float ground;   // under the target
} range;

static stickman *foe_of(thing *target) {
    return target->kind == THING_STICKMAN ? (stickman *)target : NULL;
}

static range range_of(const task *job, const attacking *state, const thing *target, float seconds) {
    const figure *body = job->man->body;
    const skeleton *bones = figure_bones(body);
    const stickman *foe = target->kind == THING_STICKMAN ? (const stickman *)target : NULL;
    range found = {.ground = thing_ground(job->world, target)};
    // Two who each allowed for the other's footwork would chase each other off the stage.
    if (!foe || !figure_is_in_move(foe->body, &STANCE_MOVE) || stance_is_reeling(foe->body))
        found.velocity = thing_velocity(target).x - figure_ground_velocity(body).x;
    float level = job->phase == APPROACH ? found.ground : figure_feet(body).y;
    float height = attack_height(target, state->blow.height);
    // For a part that is out of reach, it strikes as high as it easily can.
    if (height > level + strike_highest(&state->blow, bones, 1))
        height = level + strike_highest(&state->blow, bones, 0.6F);
    found.mark = attack_mark(target, height, state->facing);
    found.mark.x -= state->facing * bones->limb_radius;
    float reach = strike_reach(&state->blow, bones, found.mark.y - level);
    // A stance that spans steps does not reach as far.
    if (state->has_missed && fabsf(found.ground - figure_feet(body).y) > 0.1F) reach *= 0.8F;
    found.spot = found.mark.x + found.velocity * seconds - state->facing * reach;
    // A guard will come out to meet it.
    if (foe && foe->defence.kind == DEFENCE_BLOCK && figure_facing(foe->body) != state->facing &&
        height > figure_joint(foe->body, JOINT_PELVIS).y)
        found.spot = figure_feet(foe->body).x -
                     state->facing * (reach + GUARD_DEPTH * figure_arm_length(foe->body));
    found.to_go = (found.spot - figure_feet(body).x) * state->facing;
    return found;
}

static float lunge_of(const figure *body, const attacking *state) {
    return greater(LUNGE, state->blow.travel) * figure_scale(body);
}

static bool can_spar(const figure *body, const attacking *state, const thing *target,
                     const range *to, float slack) {
    float scale = figure_scale(body);
    vec2 feet = figure_feet(body);
    // A prop may be on a shelf, where the feet need not go. A kick would catch under that.
    bool is_level =
        target->kind == THING_STICKMAN
            ? fabsf(to->ground - feet.y) < 0.6F * scale + 0.5F * fabsf(to->mark.x - feet.x)
            : thing_bounds(target).low.y <
                      feet.y + strike_highest(&state->blow, figure_bones(body), 1) &&
                  (!state->blow.kicks || state->stays_below ||
                   to->ground - feet.y < STEP_HEIGHT * scale);
    if (!stance_is_possible(body) || !is_level ||
        to->to_go > lunge_of(body, state) + (SPARRING_DISTANCE + slack) * greater(scale, 1))
        return false;
    // No blow goes below the ground that it is struck from.
    if (to->mark.y < figure_foothold(body, to->spot).y - 0.05F * scale) return false;
    vec2 from = state->blow.kicks && !state->stays_below ? v2(feet.x, feet.y + 0.2F * scale)
                                                         : figure_joint(body, JOINT_NECK);
    if (physics_ray(figure_terrain(body)->space, from, to->mark, ROLE_SOLID).object) return false;
    float needed = to->to_go - 0.12F * scale;
    return needed < 0 ||
           ground_room(figure_terrain(body), feet, state->facing, needed, true) >= needed;
}

static status try_another_way(task *job, attacking *state, const thing *target) {
    bool has_gone_round = state->far_side != 0;
    if (approach_is_overdue(job, &state->way) || state->stays_below ||
        (has_gone_round && target->kind == THING_STICKMAN))
        return task_fail(job, REASON_UNREACHABLE);
    state->stays_below = has_gone_round;
    state->far_side = state->facing;
    state->way = (approach){0};
    return STATUS_RUNNING;
}

static status run_up(task *job, attacking *state, const thing *target, const range *to) {
    figure *body = job->man->body;
    // Having missed from another level or across a wall, it goes right up to the target.
    vec2 feet = figure_feet(body);
    bool was_too_far =
        state->has_missed &&
        (fabsf(to->ground - feet.y) > 0.1F ||
         terrain_room(figure_terrain(body), v2(feet.x, feet.y + STEP_REACH * figure_scale(body)),
                      state->facing, fabsf(to->mark.x - feet.x)) < fabsf(to->mark.x - feet.x));
    if (approach_is_committed(job->man, &state->way) || was_too_far || state->goes_round ||
        !can_spar(body, state, target, to, 0)) {
        bool is_far = fabsf(to->to_go) > 2.5F * figure_scale(body) || fabsf(to->velocity) > 0.5F;
        const clip_library *clips = figure_clips(body);
        float speed = lerp(approach_speed(job->man, clips->walk),
                           approach_speed(job->man, clips->run), is_far ? 1 : 0.6F);
        destination goal = {
            v2(to->spot, NAN), to->velocity + figure_ground_velocity(body).x,
            greater(speed, lesser(fabsf(to->velocity) + 1.5F, 7 * sqrtf(figure_scale(body))))};
        vec2 under = v2(thing_center(target).x, to->ground);
        float which_side = state->far_side != 0 ? state->far_side : -state->facing;
        if (!state->stays_below)
            goal.point = ground_spot_beside(figure_terrain(body), under, &which_side,
                                            fabsf(to->spot - under.x));
        status going = approach_step(job, &state->way, goal);
        if (going == STATUS_RUNNING) return going;
        state->goes_round = false;
        if (going == STATUS_FAILED || !can_spar(body, state, target, to, 0))
            return try_another_way(job, state, target);
    }
    if (figure_face(body, state->facing) && stance_is_possible(body)) task_enter(job, CLOSE_IN);
    return STATUS_RUNNING;
}

static void close_in(task *job, attacking *state, const stickman *foe, const range *to) {
    figure *body = job->man->body;
    float scale = figure_scale(body);
    float own_speed = fabsf(to->velocity);
    stance_guard(body);
    // One that is on the defence is given time to turn round, and sees it go by.
    if (foe && foe->defence.kind && state->far_side != 0) figure_face(foe->body, -state->facing);
    bool foe_turns = foe && foe->defence.kind && figure_is_turning(foe->body);
    if (stance_is_reeling(body) || stance_is_off_balance(body) || foe_turns) {
        // Standing still for these is not being stuck.
        task_enter(job, CLOSE_IN);
        return;
    }
    bool flees = to->velocity * state->facing > 1 && !(foe && stance_is_reeling(foe->body));
    bool is_crowded =
        !flees &&
        to->to_go < (state->blow.travel > 1 ? 0.6F * state->blow.travel : -CROWDED) * scale;
    bool is_stuck = job->phase_ticks > BACKING_TICKS &&
                    fabsf(figure_feet_velocity(body).x - figure_ground_velocity(body).x) < 0.2F;
    if (!is_stuck &&
        (to->to_go > lunge_of(body, state) || (is_crowded && job->phase_ticks < BACKING_TICKS))) {
        float short_of = is_crowded ? lunge_of(body, state) : 0;
        stance_go(body, to->spot + 0.15F * to->velocity - state->facing * short_of, 0.15F,
                  SHUFFLING_SPEED * sqrtf(scale) + own_speed);
        return;
    }
    stance_strike(body, &state->blow, state->rate);
    job->man->last_attack = state->blow.motion;
    task_enter(job, STRIKE);
}

static void strike_out(task *job, attacking *state, thing *target) {
    figure *body = job->man->body;
    float left = (state->blow.time - stance_time_in(body, state->blow.motion)) / state->rate;
    stickman *foe = foe_of(target);
    stance_guard(body);
    // Once the target is on its way out, the blow goes on to where it was.
    if (job->phase_ticks == 1 || !foe || !foe->defence.is_evading) {
        range to = range_of(job, state, target, 0.7F * left + 2 * TICK);
        // What it aims at will have moved on by the time that the poses are made.
        vec2 moved = job->phase_ticks > 1 ? v2_sub(to.mark, state->seen) : v2(0, 0);
        state->seen = to.mark;
        state->mark = v2_add(to.mark, v2_limit(moved, 0.12F));
        float speed = to.to_go < 0 ? BACKING_SPEED : LUNGING_SPEED + state->blow.travel;
        stance_go(body, to.spot, left, speed * sqrtf(figure_scale(body)) + fabsf(to.velocity));
    }
    stance_aim(body, state->mark);
    if (!foe) return;
    state->was_dodged |= foe->defence.is_evading;
    stance_stay_wary(foe->body);
    stickman_threaten(job->world, foe,
                      (threat){state->blow.kicks ? THREAT_FOOT : THREAT_FIST, job->man->base.serial,
                               state->mark, state->facing, (int)ceilf(left * TICKS_PER_SECOND)});
}

// It stays on what it has struck as that begins to give, or the contact would last only one tick.
static void follow_through(task *job, const attacking *state) {
    figure *body = job->man->body;
    const thing *target = task_target(job, REFER_STICKMAN);
    if (!target || stance_time_in(body, state->blow.motion) < 0) return;
    float x = attack_mark(target, state->mark.y, state->facing).x;
    float given =
        clamp((x - state->mark.x) * state->facing, 0, FOLLOW_THROUGH * figure_scale(body));
    stance_aim(body, v2(state->mark.x + given * state->facing, state->mark.y));
    stance_go(body, state->landed_from + given * state->facing, 3 * TICK, LUNGING_SPEED);
}

static bool choose_blow(const task *job, attacking *state, const thing *target) {
    const attack_command *order = task_order(job);
    const clip *motion = attack_choose(job->world, job->man, target, order);
    if (!clip_strikes(motion)) return false;
    state->blow = strike_of(motion);
    state->rate =
        (order->power == POWER_HEAVY ? HEAVY_RATE : 1) / sqrtf(sqrtf(figure_scale(job->man->body)));
    // However soon its key, a blow has to be seen.
    state->rate = lesser(state->rate, greater(state->blow.time, TICK) / (8 * TICK));
    return true;
}

// One that merely missed is thrown again, as suits the target now, and from where there is room.
static status try_again(task *job, attacking *state) {
    const thing *target = task_target(job, REFER_MOVER);
    if (!target || !choose_blow(job, state, target)) return task_fail(job, REASON_MISSED);
    const figure *body = job->man->body;
    float crowding = -range_of(job, state, target, 0).to_go;
    state->goes_round = crowding > 0.1F * figure_scale(body) &&
                        ground_room(figure_terrain(body), figure_feet(body), -state->facing,
                                    crowding, true) < crowding;
    if (state->goes_round) state->far_side = state->facing;
    state->has_missed = true;
    state->way = (approach){0};
    task_enter(job, APPROACH);
    return STATUS_RUNNING;
}

static status recover(task *job, attacking *state) {
    const attack_command *order = task_order(job);
    figure *body = job->man->body;
    if (!stance_is_possible(body)) return task_result(job, state->outcome);
    stance_guard(body);
    if (state->outcome == REASON_NONE && job->phase_ticks <= FOLLOWING_TICKS)
        follow_through(job, state);
    if (job->phase_ticks == LIGHT_TICKS && !stance_is_reeling(body))
        stance_go(body, figure_feet(body).x - state->facing * SPACING * figure_scale(body), 0.3F,
                  1);
    bool is_over = job->phase_ticks >= (order->power == POWER_HEAVY ? HEAVY_TICKS : LIGHT_TICKS) &&
                   !stance_is_off_balance(body);
    if (!is_over) return STATUS_RUNNING;
    if (state->outcome != REASON_MISSED || state->was_dodged || state->has_missed)
        return task_result(job, state->outcome);
    return try_again(job, state);
}

static status attack_step(task *job) {
    figure *body = job->man->body;
    attacking *state = task_memory(job, sizeof *state);
    if (job->phase == RECOVER) return recover(job, state);
    thing *target = task_target(job, REFER_MOVER);
    if (!target) return task_fail(job, REASON_TARGET_GONE);
    if (job->ticks == 1) {
        if (!choose_blow(job, state, target) || target == &job->man->base)
            return task_fail(job, REASON_BAD_VALUE);
        // From on top of a figure, it steps out in front.
        state->facing = foe_of(target) ? -figure_wished_facing(foe_of(target)->body)
                                       : figure_wished_facing(body);
        task_enter(job, APPROACH);
    }
    if (job->ticks > PATIENCE_TICKS + state->way.deadline)
        return task_fail(job, REASON_UNREACHABLE);
    if (job->phase == STRIKE && stance_time_in(body, state->blow.motion) < 0)
        task_enter(job, APPROACH);
    if (job->phase != STRIKE) {
        float offset = thing_center(target).x - figure_feet(body).x;
        if (fabsf(offset) > 0.15F * figure_scale(body)) state->facing = sign_of(offset);
        range to = range_of(job, state, target, 0.5F * state->blow.time / state->rate);
        if (job->phase == CLOSE_IN &&
            (state->facing != figure_facing(body) || !stance_is_possible(body) ||
             (job->phase_ticks % 30 == 0 && !can_spar(body, state, target, &to, 0.6F))))
            task_enter(job, APPROACH);
        status going = job->phase == APPROACH ? run_up(job, state, target, &to) : STATUS_RUNNING;
        if (going != STATUS_RUNNING) return going;
        if (job->phase == CLOSE_IN) close_in(job, state, foe_of(target), &to);
    }
    if (job->phase == STRIKE) strike_out(job, state, target);
    return STATUS_RUNNING;
}

static status land(task *job) {
    const attack_command *order = task_order(job);
    attacking *state = job->memory;
    figure *body = job->man->body;
    thing *target = task_target(job, REFER_MOVER);
    if (job->phase != STRIKE || !target ||
        stance_time_in(body, state->blow.motion) < state->blow.time)
        return STATUS_RUNNING;
    const list *hits = &job->world->hits;
    int earlier = hits->count;
    const stickman *foe = foe_of(target);
    if (!foe || !foe->defence.is_evading)
        hit_attack_land(job->world, job->man, target, stance_striking_joint(body),
                        order->power == POWER_HEAVY);
    const struct hit *met = hits->count > earlier ? hits->items[earlier] : NULL;
    state->outcome = !met                          ? REASON_MISSED
                     : met->outcome == HIT_BLOCKED ? REASON_BLOCKED
                                                   : REASON_NONE;
    state->landed_from = figure_feet(body).x;
    stance_go(body, state->landed_from, 0.1F, 1);
    task_enter(job, RECOVER);
    return STATUS_RUNNING;
}

static const char *const POWER_NAMES[] = {"light", "heavy", NULL};

static const field ATTACK_FIELDS[] = {
    {TARGET_PARAMETER("target_id"), .accepts = REFER_MOVER, .flags = FIELD_REQUIRED,
     .help = "A stickman or a prop."},
    {PARAMETER(attack_command, move, CLIP), .choices = ATTACK_NAMES, .flags = FIELD_OPTIONAL,
     .left_out = "a move of its own choosing",
     .help = "One of the library's, or any clip with a `strike`; left out, `auto`."},
    {PARAMETER(attack_command, power, CHOICE), .choices = POWER_NAMES,
     .help = "At the default `toughness`, `light` staggers and `heavy` fells."},
};
const command_type ATTACK_COMMAND = {
    {COMMAND(attack_command, "attack", "attacks {target_id} with {move}",
             "Gets in range, and lands a punch or a kick on the target wherever it then is."),
     FIELDS(ATTACK_FIELDS)},
    .actor = ACTOR_STICKMAN,
    .queued = true,
    .uses = USES_LEGS | USES_ARMS,
    .step = attack_step,
    .after_pose = land};
