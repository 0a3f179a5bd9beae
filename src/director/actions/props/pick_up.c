// Picking a prop up.
#include "director/actions/actions.h"
#include "director/planning/hands.h"
#include "director/planning/reach.h"
#include "figure/figure.h"
#include "world/attachments/holding.h"

typedef struct pick_up_command {
    command base;
    int hand; // hand_choice
} pick_up_command;

typedef struct fetching {
    reach reaching;
    side hand;
    bool locked;
} fetching;

static reach_goal goal_of(const task *job, const prop *item, side hand) {
    vec2 velocity = body_velocity(item->body);
    bool hangs = !object_touches(item->object, ROLE_SOLID | ROLES_LOOSE) &&
                 job->world->def.gravity > 0 && !body_is_tied(item->body) && !item->resting_on;
    return (reach_goal){prop_grip(item),     velocity,     hand,
                        prop_is_heavy(item), item->object, v2_length(velocity) > 0.05F || hangs};
}

static status pick_up_step(task *job) {
    const pick_up_command *order = task_order(job);
    const stickman *man = job->man;
    fetching *fetch = task_memory(job, sizeof *fetch);
    if (fetch->locked) return reach_rise(job);
    const prop *item = (const prop *)task_target(job, REFER_PROP);
    side hand = SIDE_RIGHT;
    reason refused = prop_objection(job->world, item);
    if (refused == REASON_NONE) refused = choose_hand(man, item, order->hand, &hand);
    if (refused != REASON_NONE) return task_fail(job, refused);
    if (fetch->reaching.elapsed == 0) fetch->hand = hand;

    reach_goal goal = goal_of(job, item, fetch->hand);
    bool is_near =
        !job->phase && fabsf(prop_placement(item).position.x - figure_resting_place(man->body).x) <=
                           man->def.reach_radius + 0.001F;
    if (is_near && reach_is_possible(man, &goal)) reach_from_here(job, &fetch->reaching);
    return reach_step(job, &fetch->reaching, &goal);
}

static status lock_on(task *job) {
    fetching *fetch = job->memory;
    if (fetch->locked) return STATUS_RUNNING;
    prop *item = (prop *)task_target(job, REFER_PROP);
    reason refused = prop_objection(job->world, item);
    if (refused == REASON_NONE)
        refused = choose_hand(job->man, item, (int)fetch->hand, &fetch->hand);
    if (refused != REASON_NONE) return task_fail(job, refused);
    reach_goal goal = goal_of(job, item, fetch->hand);
    status reached = reach_check(job, &fetch->reaching, &goal);
    if (reached != STATUS_SUCCEEDED) return reached;
    hand_take(job->world, job->man, fetch->hand, item);
    fetch->locked = true;
    return STATUS_RUNNING;
}

static const field PICK_UP_FIELDS[] = {
    {TARGET_PARAMETER("target_prop_id"), .accepts = REFER_PROP, .flags = FIELD_REQUIRED,
     .help = "The prop."},
    HAND_FIELD(pick_up_command, "`auto` takes the better free hand."),
};
const command_type PICK_UP_PROP_COMMAND = {
    {COMMAND(
         pick_up_command, "pick_up_prop", "picks up {target_prop_id}",
         "Walks to a prop of up to 40 kg if need be, and takes it in hand; over 8 kg, in both."),
     FIELDS(PICK_UP_FIELDS)},
    .actor = ACTOR_STICKMAN,
    .queued = true,
    .uses = USES_LEGS | USES_ARMS,
    .step = pick_up_step,
    .after_pose = lock_on};
