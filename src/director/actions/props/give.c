// Handing a prop across to another figure.
#include "base/arena.h"
#include "director/actions/actions.h"
#include "director/planning/handover.h"
#include "director/planning/hands.h"
#include "director/run/queue.h"
#include "figure/figure.h"
#include "figure/moves/set/crawl.h"
#include "world/attachments/holding.h"
#include "world/things/measure.h"

// Given a point, it gives to whoever stands within this of it.
static const float NEAR_A_POINT = 1.5F;
enum { PATIENCE_TICKS = 10 * TICKS_PER_SECOND, PLAN_TICKS = 20, MOST_FAILED_PLANS = 6 };

typedef struct give_command {
    command base;
    vec2 target_position;
    int hand; // hand_choice
} give_command;

typedef struct giving {
    reach reaching;
    thing_serial item, taker;
    side hand, taking_hand;
    handover plan;
    int planned_at;
    vec2 planned_for; // the taker's neck then
    vec2 meeting;
    int waited, failed_plans;
    bool done;
} giving;

static const thing *find_taker(const task *job) {
    const give_command *order = task_order(job);
    if (job->order->target_id) return task_target(job, REFER_STICKMAN);
    const thing *nearest = NULL;
    float least = NEAR_A_POINT;
    for (int i = 0; i < job->world->things[THING_STICKMAN].count; i++) {
        const thing *other = job->world->things[THING_STICKMAN].items[i];
        vec2 offset = v2_sub(thing_center(other), order->target_position);
        if (other == &job->man->base || fabsf(offset.x) > least || fabsf(offset.y) > NEAR_A_POINT)
            continue;
        least = fabsf(offset.x);
        nearest = other;
    }
    return nearest;
}

static reach_goal goal_of(const giving *give, const stickman *taker) {
    return (reach_goal){give->meeting, v2(figure_velocity(taker->body).x, 0), give->hand,
                        .may_come_nearer = v2_length(figure_velocity(taker->body)) > 0.05F,
                        .side = give->plan.side};
}

// It turns to the giver if it is free to.
static bool is_ready_to_take(const struct world *world, stickman *taker, float which_side) {
    figure *body = taker->body;
    unsigned in_use = stickman_waits_to_catch(world, taker) ? 0 : queue_in_use(taker);
    if (figure_state_of(body) != FIGURE_ANIMATED || in_use & (USES_ARMS | USES_LEGS) ||
        fabsf(figure_speed(body)) > 0.1F)
        return false;
    if (crawl_come_out(body) || crawl_is_ending(body)) return false;
    return figure_is_guided(body) || !figure_is_grounded(body) || figure_face(body, which_side);
}

static reason begin(task *job, giving *give) {
    const give_command *order = task_order(job);
    const prop *item = held_in(job->man, order->hand);
    const thing *taker = find_taker(job);
    if (!item) return REASON_NOT_HOLDING;
    job->subject = mem_copy_text(item->base.id);
    if (!taker) return REASON_TARGET_GONE;
    if (taker == &job->man->base) return REASON_ALREADY_HELD;
    *give = (giving){.item = item->base.serial, .taker = taker->serial, .hand = item->hand};
    return REASON_NONE;
}

static void hold_out_a_hand(stickman *taker, const giving *give, const prop *item) {
    arm_request asked = {ease_in_out(reach_progress(&give->reaching) * 1.1F), give->meeting};
    figure_request(taker->body)->arms[give->taking_hand] = asked;
    asked.target = second_hand_place(taker, give->meeting);
    if (prop_is_heavy(item))
        figure_request(taker->body)->arms[other_side(give->taking_hand)] = asked;
    if (give->plan.stoops)
        figure_direct(taker->body,
                      posture_lerp((posture){.lean = figure_bones(taker->body)->slouch},
                                   give->plan.stoop, asked.reach),
                      true);
    figure_steer(taker->body, 0, NAN);
}

// The plan is made afresh when the taker has moved.
static void follow_taker(task *job, giving *give, const stickman *taker) {
    const figure *body = taker->body;
    vec2 place = figure_position(body);
    vec2 neck = v2(place.x, figure_joint(body, JOINT_NECK).y);
    float offset = figure_feet(job->man->body).x - place.x;
    bool is_stale = v2_distance(neck, give->planned_for) > 0.1F * figure_scale(body) &&
                    job->ticks - give->planned_at >= PLAN_TICKS;
    if (!give->planned_at || is_stale) {
        float which_side = taker->seat.item                           ? figure_facing(body)
                           : give->planned_at && fabsf(offset) < 0.3F ? give->plan.side
                                                                      : sign_of(offset);
        give->plan = handover_plan(job, taker, which_side, give->hand, give->failed_plans);
        give->planned_at = job->ticks;
        give->planned_for = neck;
        give->reaching.side = give->plan.side;
        give->reaching.spot_at = 0;
    }
}

static status give_step(task *job) {
    giving *give = task_memory(job, sizeof *give);
    if (give->done) return reach_rise(job);
    reason refused = job->ticks == 1 ? begin(job, give) : REASON_NONE;
    if (refused != REASON_NONE) return task_fail(job, refused);
    const prop *item = still_held(job->man, give->hand, give->item);
    stickman *taker = (stickman *)world_thing(job->world, give->taker);
    if (!item || !taker) return task_fail(job, item ? REASON_TARGET_GONE : REASON_NOT_HOLDING);
    bool is_reaching = give->reaching.elapsed > 0;
    refused = choose_hand(taker, item, is_reaching ? (int)give->taking_hand : HAND_AUTO,
                          &give->taking_hand);
    if (refused != REASON_NONE) return task_fail(job, refused);

    if (!is_reaching || figure_is_guided(taker->body)) follow_taker(job, give, taker);
    give->meeting = v2_add(figure_position(taker->body), give->plan.offset);
    reach_goal goal = goal_of(give, taker);
    const figure *body = job->man->body;
    bool is_near =
        fabsf(figure_feet(body).x - give->meeting.x) <
            1.3F * figure_scale(body) + figure_terrain(body)->lead &&
        fabsf(figure_joint(body, JOINT_NECK).y - give->meeting.y) < 2 * figure_stature(body);
    if (is_near && !is_ready_to_take(job->world, taker, give->plan.side)) {
        if (++give->waited > PATIENCE_TICKS) return task_fail(job, REASON_BLOCKED);
        give->reaching.elapsed = 0;
        return reach_walk_up(job, &give->reaching, &goal) == STATUS_FAILED ? STATUS_FAILED
                                                                           : STATUS_RUNNING;
    }
    status going = reach_step(job, &give->reaching, &goal);
    if (give->reaching.elapsed) hold_out_a_hand(taker, give, item);
    return going;
}

// Their hands have not met, so it tries another height or the other side.
static status try_another_way(task *job, giving *give) {
    if (++give->failed_plans > MOST_FAILED_PLANS) return task_fail(job, REASON_UNREACHABLE);
    give->reaching = (reach){0};
    give->planned_at = 0;
    job->phase = NULL;
    return STATUS_RUNNING;
}

static status hand_over(task *job) {
    giving *give = job->memory;
    prop *item = still_held(job->man, give->hand, give->item);
    stickman *taker = (stickman *)world_thing(job->world, give->taker);
    if (give->done || !item || !taker || !give->reaching.elapsed) return STATUS_RUNNING;
    reach_goal goal = goal_of(give, taker);
    status reached = reach_check(job, &give->reaching, &goal);
    if (!give->reaching.elapsed && give->reaching.tries > 2) return try_another_way(job, give);
    if (reached != STATUS_SUCCEEDED) return reached;
    side hand = give->taking_hand;
    if (figure_state_of(taker->body) != FIGURE_ANIMATED ||
        choose_hand(taker, item, (int)hand, &hand) != REASON_NONE)
        return STATUS_RUNNING;
    if (v2_distance(figure_joint(taker->body, hand_of(hand)), prop_grip(item)) >
        0.12F * figure_scale(taker->body))
        return try_another_way(job, give);
    hand_drop(job->world, item, DROP_GIVEN);
    hand_take(job->world, taker, hand, item);
    give->done = true;
    return STATUS_RUNNING;
}

static const field GIVE_FIELDS[] = {
    {TARGET_PARAMETER("target_id"), .accepts = REFER_STICKMAN, .flags = FIELD_OPTIONAL,
     .help = "Who gets it."},
    {PARAMETER(give_command, target_position, PLACE), ON_STAGE,
     .flags = FIELD_OPTIONAL | FIELD_ALTERNATIVE, .help = "A point: whoever stands there gets it."},
    HAND_FIELD(give_command, "`auto` tries the right hand first."),
};
const command_type GIVE_PROP_COMMAND = {
    {COMMAND(give_command, "give_prop", "gives what it holds to {target_id}",
             "Walks over, and hands a prop to a figure that has a hand free."),
     FIELDS(GIVE_FIELDS), .check = check_one_target},
    .actor = ACTOR_STICKMAN,
    .queued = true,
    .uses = USES_LEGS | USES_ARMS,
    .step = give_step,
    .after_pose = hand_over};
