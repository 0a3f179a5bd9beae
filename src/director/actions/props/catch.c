// Catching: watch for a prop in the air, move to meet it, and take it.
#include "base/arena.h"
#include "base/work.h"
#include "director/actions/actions.h"
#include "director/planning/flight.h"
#include "director/planning/hands.h"
#include "director/planning/meeting.h"
#include "figure/figure.h"
#include "world/attachments/holding.h"
#include "world/things/measure.h"
#include "world/things/pass_through.h"

static const char WAIT[] = "wait";
static const char APPROACH[] = "approach";
static const char REACH[] = "reach";
static const char GIVE[] = "follow_through";

// In metres: a prop this near the hand is drawn into it.
static const float FINGERS = 0.12F;
static const float BESIDE = 0.3F;
static const float FASTEST_RUN = 7;
enum { RAISE_TICKS = 26, GIVE_TICKS = 14, NUDGE_TICKS = 30 };

typedef struct catch_command {
    command base;
    float timeout;
    int hand; // hand_choice
} catch_command;

typedef struct catching {
    thing_serial item; // 0 until one is in the air
    uint32_t due_at;   // the tick of the meeting that it last chose
    side hand;
    float raised; // how far its arms are out
    vec2 aim;
    bool within_reach;
} catching;

static prop *first_to_come(const task *job) {
    const catch_command *order = task_order(job);
    const list *props = &job->world->awake_props;
    uint64_t until = work_done() + WORK_PILE / 2;
    prop *first = NULL;
    int soonest = MEETING_HORIZON_TICKS + 1;
    for (int i = 0; i < props->count && work_done() < until; i++) {
        prop *item = props->items[i];
        work_spend(WORK_SHAPE);
        float apart = fabsf(body_center(item->body).x - figure_feet(job->man->body).x);
        float closing =
            fabsf(body_velocity(item->body).x) + FASTEST_RUN * sqrtf(figure_scale(job->man->body));
        if (apart > closing * MEETING_HORIZON_TICKS * TICK + item->outer_radius) continue;
        side hand;
        if (!flight_is_under_way(item) || prop_objection(job->world, item) != REASON_NONE ||
            choose_hand(job->man, item, order->hand, &hand) != REASON_NONE)
            continue;
        meeting found = meeting_find(job, item, 0);
        if (found.cost == INFINITY || found.late > 0.3F || found.ticks >= soonest) continue;
        soonest = found.ticks;
        first = item;
    }
    return first;
}

static void hold_out_hands(task *job, catching *take, prop *item, const meeting *next) {
    stickman *man = job->man;
    figure *body = man->body;
    float arm_length = figure_arm_length(body);
    bool is_close = next->ticks <= RAISE_TICKS && next->late < 0.8F;
    float rate = 1 / (float)(next->ticks < 16 ? 4 : 12);
    take->raised = move_toward(take->raised, is_close ? 1 : 0, rate);
    if (take->raised == 0) return;
    if (job->phase != REACH) task_enter(job, REACH);

    vec2 neck = v2_add_scaled(figure_joint(body, JOINT_NECK), figure_feet_velocity(body), TICK);
    vec2 grip = flight_point(job->world, item, prop_local_grip(item), 1);
    take->within_reach = v2_distance(grip, neck) < arm_length + FINGERS;
    bool takes_now = take->within_reach && (next->ticks <= 1 || next->late > 0);
    if (is_close || takes_now)
        take->aim =
            takes_now ? v2_sub(grip, neck) : v2(next->point.x - next->x, next->point.y - neck.y);
    arm_request asked = {ease_in_out(take->raised), v2_add(neck, take->aim), .striking = true};
    figure_request(body)->arms[take->hand] = asked;
    asked.target =
        v2_add(asked.target, v2(-0.05F * figure_facing(body), -0.1F * figure_scale(body)));
    if (hand_is_free(man, other_side(take->hand)))
        figure_request(body)->arms[other_side(take->hand)] = asked;
    if (!figure_is_turning(body) && !figure_is_guided(body)) {
        float dip = next->dip * progress_between(RAISE_TICKS, 10, (float)next->ticks);
        posture ready = {dip + 0.02F * figure_scale(body), -0.3F * dip,
                         0.06F + dip / figure_scale(body), 0};
        // It lunges for one that is falling short.
        if ((next->point.x - neck.x) * figure_facing(body) > 0)
            ready.lean = lesser(ready.lean + 2.5F * next->late, 1);
        figure_direct(body, posture_lerp(figure_posture(body), ready, 0.2F), false);
    }
    // What it is about to catch is not turned back by its fingertips, nor by one who stands beside
    // it.
    if (next->late == 0 || take->within_reach)
        pass_through_those_near(job->world, item, neck, arm_length + BESIDE, NULL);
}

static status watch_for_one(task *job, catching *take) {
    const catch_command *order = task_order(job);
    prop *item = (prop *)task_target(job, REFER_PROP);
    if (job->order->target_id && !item) return task_fail(job, REASON_TARGET_GONE);
    if (item && item->holder == job->man)
        return job->ticks > 1 ? STATUS_SUCCEEDED : task_fail(job, REASON_ALREADY_HELD);
    if (!hand_is_free(job->man, SIDE_LEFT) && !hand_is_free(job->man, SIDE_RIGHT))
        return task_fail(job, REASON_HANDS_FULL);
    if (!job->phase) task_enter(job, WAIT);
    float offset = item ? thing_center(&item->base).x - figure_feet(job->man->body).x : 0;
    if (item && item->holder && fabsf(offset) > 0.5F) figure_face(job->man->body, sign_of(offset));
    if (!item) item = first_to_come(job);
    // One that has only been nudged has not been missed.
    if (!item || !flight_is_under_way(item) ||
        (!item->let_go && flight_ticks_left(job->world, item, NUDGE_TICKS) < NUDGE_TICKS &&
         meeting_find(job, item, 0).cost == INFINITY))
        return job->ticks > ticks_in(order->timeout) ? task_fail(job, REASON_MISSED)
                                                     : STATUS_RUNNING;
    take->item = item->base.serial;
    job->subject = mem_copy_text(item->base.id);
    task_enter(job, APPROACH);
    return STATUS_RUNNING;
}

static status catch_step(task *job) {
    const catch_command *order = task_order(job);
    catching *take = task_memory(job, sizeof *take);
    if (job->phase == GIVE)
        return job->phase_ticks < GIVE_TICKS ? STATUS_RUNNING : STATUS_SUCCEEDED;
    job->man->catching_at = job->world->tick;
    status watching = take->item ? STATUS_RUNNING : watch_for_one(job, take);
    if (!take->item) return watching;
    prop *item = (prop *)world_thing(job->world, take->item);
    reason refused = prop_objection(job->world, item);
    if (refused == REASON_NONE)
        refused = choose_hand(job->man, item, take->raised > 0 ? (int)take->hand : order->hand,
                              &take->hand);
    if (refused != REASON_NONE)
        return task_fail(job, refused == REASON_ALREADY_HELD ? REASON_MISSED : refused);
    bool has_landed = !item->let_go && !flight_is_under_way(item) &&
                      object_touches(item->object, ROLE_SOLID | ROLES_LOOSE);
    has_landed |= take->due_at && (item->base.struck_at + 1 == job->world->tick ||
                                   item->rebounded_at + 1 == job->world->tick);
    if (has_landed || job->ticks > ticks_in(order->timeout) + MEETING_HORIZON_TICKS)
        return task_fail(job, REASON_MISSED);

    meeting next = meeting_find(job, item, take->due_at);
    if (next.cost == INFINITY)
        next = (meeting){.late = INFINITY,
                         .ticks = MEETING_HORIZON_TICKS,
                         .x = figure_feet(job->man->body).x,
                         .facing = figure_wished_facing(job->man->body)};
    take->due_at = job->world->tick + (uint32_t)next.ticks;
    if (next.late < 3) meeting_go(job->man->body, &next);
    hold_out_hands(job, take, item, &next);
    return STATUS_RUNNING;
}

static status close_the_hand(task *job) {
    const catching *take = job->memory;
    prop *item = (prop *)world_thing(job->world, take->item);
    figure *body = job->man->body;
    side hand = take->hand;
    if (job->phase != REACH || !take->within_reach ||
        prop_objection(job->world, item) != REASON_NONE ||
        choose_hand(job->man, item, (int)hand, &hand) != REASON_NONE)
        return STATUS_RUNNING;
    if (v2_distance(figure_joint(body, hand_of(hand)), prop_grip(item)) > FINGERS)
        return STATUS_RUNNING;
    float momentum = item->def.mass * body_velocity(item->body).x;
    hand_take(job->world, job->man, hand, item);
    figure_rock(body, clamp(0.25F * momentum * figure_facing(body), -3, 3));
    task_enter(job, GIVE);
    return STATUS_RUNNING;
}

static const field CATCH_FIELDS[] = {
    {TARGET_PARAMETER("target_prop_id"), .accepts = REFER_PROP, .flags = FIELD_OPTIONAL,
     .left_out = "anything", .help = "The prop; left out, any."},
    {PARAMETER(catch_command, timeout, NUMBER), ANY_TIME, .initial = 5,
     .help = "How long to wait for it to be in the air."},
    HAND_FIELD(catch_command, "`auto` takes the better free hand."),
};
const command_type CATCH_PROP_COMMAND = {
    {COMMAND(catch_command, "catch_prop", "catches {target_prop_id}",
             "Moves to meet a prop, and takes it out of the air before it lands."),
     FIELDS(CATCH_FIELDS)},
    .actor = ACTOR_STICKMAN,
    .queued = true,
    .uses = USES_LEGS | USES_ARMS,
    .step = catch_step,
    .after_pose = close_the_hand};
