// Throwing: turn and aim, wind up, sweep, release, follow through.
#include "base/arena.h"
#include "director/actions/actions.h"
#include "director/planning/hands.h"
#include "director/planning/lob.h"
#include "director/planning/throw_plan.h"
#include "director/run/task.h"
#include "figure/body/ground_walk.h"
#include "figure/figure.h"
#include "world/attachments/held_collision.h"
#include "world/attachments/holding.h"
#include "world/things/pass_through.h"

static const struct {
    int last_tick;
    const char *name;
} PHASES[] = {{THROW_AIMED, "aim"},
              {THROW_WOUND_UP, "windup"},
              {THROW_RELEASED, "release"},
              {THROW_FOLLOWED_THROUGH, "follow_through"},
              {THROW_EASED_BACK, "ease_back"}};

static const float STEPPING_SPEED = 1.6F;
// The catcher does not wait for ever.
enum { STEPPING_TICKS = 3 * TICKS_PER_SECOND, LOOKING_TICKS = 30 };

typedef struct throwing {
    thing_serial item;
    side hand;
    float facing;
    int tick; // of the motion; 0 while it still stops and turns
    throw_motion motion;
    int looked_at;    // the task's tick on which it last chose where to pass from
    float standpoint; // NaN for where it is
} throwing;

static reason objection(const task *job, const throwing *toss) {
    if (job->order->target_id && !task_target(job, REFER_THING)) return REASON_TARGET_GONE;
    return still_held(job->man, toss->hand, toss->item) ? REASON_NONE : REASON_NOT_HOLDING;
}

// From right under a ledge, no pass would clear it.
static bool backs_off(const task *job, float facing) {
    figure *body = job->man->body;
    const terrain *land = figure_terrain(body);
    vec2 feet = figure_feet(body);
    float needed = figure_arm_length(body) + 0.4F;
    float step = 0.2F * land->scale;
    if (!task_target(job, REFER_STICKMAN) || job->ticks > 2 * TICKS_PER_SECOND ||
        terrain_room(land, v2(feet.x, feet.y + 0.8F * land->scale), facing, needed) == needed ||
        ground_room(land, feet, -facing, step, false) < step)
        return false;
    figure_steer(body, -facing, NAN);
    figure_request(body)->backs_up = figure_facing(body) == facing;
    return true;
}

// NULL unless the throw is a pass.
static const stickman *catcher_of(const task *job) {
    const stickman *target = (const stickman *)task_target(job, REFER_STICKMAN);
    bool waits = target && stickman_waits_to_catch(job->world, target);
    return waits && throw_minds_bystanders(task_order(job)) ? target : NULL;
}

// It steps out from behind furniture and bystanders, and back from a catcher who is too near.
static bool makes_room(const task *job, throwing *toss) {
    figure *body = job->man->body;
    const stickman *catcher = catcher_of(job);
    if (!catcher || job->ticks > STEPPING_TICKS) return false;
    if (!toss->looked_at || job->ticks - toss->looked_at >= LOOKING_TICKS) {
        toss->standpoint = lob_standpoint(job->world, job->man, catcher, toss->facing);
        toss->looked_at = job->ticks;
    }
    float to_go = toss->standpoint - figure_feet(body).x;
    if (!(fabsf(to_go) > 0.05F * figure_scale(body))) return false;
    figure_steer(body, sign_of(to_go) * STEPPING_SPEED * sqrtf(figure_scale(body)),
                 toss->standpoint);
    figure_request(body)->backs_up = figure_facing(body) == toss->facing;
    return true;
}

static status throw_step(task *job) {
    const throw_command *order = task_order(job);
    figure *body = job->man->body;
    throwing *toss = task_memory(job, sizeof *toss);
    if (job->ticks == 1) {
        const prop *item = held_in(job->man, order->hand);
        if (!item) return task_fail(job, REASON_NOT_HOLDING);
        job->subject = mem_copy_text(item->base.id);
        *toss =
            (throwing){item->base.serial, item->hand, throw_facing(job->world, job->man, order)};
        task_enter(job, PHASES[0].name);
    }
    reason refused = toss->tick < THROW_RELEASED ? objection(job, toss) : REASON_NONE;
    if (refused != REASON_NONE) return task_fail(job, refused);
    // A catcher that was told on the same tick is seen to be waiting only on the next.
    if (toss->tick <= 1 && makes_room(job, toss)) {
        toss->tick = 0;
        return STATUS_RUNNING;
    }
    if (toss->tick == 0 && backs_off(job, toss->facing)) return STATUS_RUNNING;
    if (toss->tick == 0 && !(figure_face(body, toss->facing) && figure_is_settled(body))) {
        return job->ticks > FOOTING_TICKS ? task_fail(job, REASON_BLOCKED) : STATUS_RUNNING;
    }
    if (toss->tick == 0) {
        toss->motion = throw_plan_make(job->world, still_held(job->man, toss->hand, toss->item),
                                       order, figure_resting_place(body), toss->facing)
                           .motion;
    }
    toss->motion.feet = figure_resting_place(body);
    throw_pose(body, &toss->motion, toss->hand, ++toss->tick);
    // Whatever the wind-up brushed against, the prop leaves turned as the preview has it.
    int to_release = THROW_RELEASED - toss->tick;
    if (toss->tick > THROW_WOUND_UP && to_release >= 0) {
        spring *wrist = &job->man->hands[toss->hand].wrist;
        *wrist = (spring){wrist->value * (float)to_release / (float)(to_release + 1), 0};
    }
    for (int i = 1; i < COUNT_OF(PHASES); i++) {
        if (toss->tick == PHASES[i - 1].last_tick + 1) task_enter(job, PHASES[i].name);
    }
    return toss->tick < THROW_EASED_BACK ? STATUS_RUNNING : STATUS_SUCCEEDED;
}

// It leaves from just where the preview has it, unless something has kept the arm from there.
static void settle_in_hand(const struct world *world, prop *item, const throw_motion *motion) {
    static const float NEAR_ENOUGH = 0.08F;
    placement planned = throw_release_placement(item, motion);
    placement now = prop_placement(item);
    if (v2_distance(placement_to_world(planned, body_local_center(item->body)),
                    body_center(item->body)) < NEAR_ENOUGH)
        body_place(item->body, held_prop_sweep(world, item, now, planned));
}

// The launch is solved again from where the prop really is, and at where the target is now.
static status release(task *job) {
    const throw_command *order = task_order(job);
    const throwing *toss = job->memory;
    if (toss->tick != THROW_RELEASED) return STATUS_RUNNING;
    reason refused = objection(job, toss);
    if (refused != REASON_NONE) return task_fail(job, refused);
    prop *item = still_held(job->man, toss->hand, toss->item);
    settle_in_hand(job->world, item, &toss->motion);
    vec2 start = body_center(item->body);
    launch flight = throw_launch(job->world, item, order, start, toss->facing);
    hand_release(job->world, item, flight.velocity, throw_spin(item, &toss->motion));
    if (throw_minds_bystanders(order))
        pass_through_those_near(job->world, item, start, LOB_BESIDE, task_target(job, REFER_THING));
    const stickman *catcher = catcher_of(job);
    item->passed_to = catcher ? catcher->base.serial : 0;
    pass_through_on_the_way(job->world, item);
    world_emit(job->world, &(event){.type = EVENT_PROP_THROWN,
                                    .source = job->order->actor,
                                    .target = item->base.id,
                                    .position = start,
                                    .velocity = flight.velocity,
                                    .in_range = flight.in_range});
    return STATUS_RUNNING;
}

static complaint check_throw(const void *def) {
    const throw_command *order = def;
    if (GIVEN(order, target_position) + (order->base.target_id != NULL) + GIVEN(order, angle_deg) ==
        1)
        return ACCEPTED;
    return (complaint){NULL,
                       "needs exactly one of \"target_position\", \"target_id\" and \"angle_deg\""};
}

static const char *const ARC_NAMES[] = {"low", "high", NULL};

static const field THROW_FIELDS[] = {
    {PARAMETER(throw_command, target_position, PLACE), ON_STAGE, .flags = FIELD_OPTIONAL,
     .help = "A point, or just x for the ground there."},
    {TARGET_PARAMETER("target_id"), .accepts = REFER_THING,
     .flags = FIELD_OPTIONAL | FIELD_ALTERNATIVE, .help = "A thing, which is led if it moves."},
    {PARAMETER(throw_command, force, NUMBER), RANGE(0, 30, "m/s"), .flags = FIELD_OPTIONAL,
     .help = "The launch speed; left out, a natural one."},
    {PARAMETER(throw_command, arc, CHOICE), .choices = ARC_NAMES,
     .help = "Which of the two arcs that reach the target."},
    HAND_FIELD(throw_command, "`auto` tries the right hand first."),
    {PARAMETER(throw_command, angle_deg, NUMBER), RANGE(-180, 180, "deg"), .flags = FIELD_OPTIONAL,
     .phrase = "throws at {angle_deg}",
     .help = "In place of a target: the launch angle above the way it faces."},
};
const command_type THROW_PROP_COMMAND = {
    {COMMAND(throw_command, "throw_prop", "throws at {target_position}",
             "Throws what it holds. Out of range, it throws as far that way as it can."),
     FIELDS(THROW_FIELDS), .check = check_throw},
    .actor = ACTOR_STICKMAN,
    .queued = true,
    .uses = USES_LEGS | USES_ARMS,
    .step = throw_step,
    .after_pose = release};
