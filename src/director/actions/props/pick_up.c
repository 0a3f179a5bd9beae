// Picking a prop up.
#include "director/actions/actions.h"
#include "director/planning/hands.h"
#include "director/planning/reach.h"
#include "figure/figure.h"
#include "world/attachments/holding.h"

typedef struct fetching {
    reach reaching;
    side hand;
    bool locked;
    thing_serial item; // once it is in hand
    int drawing_ticks;
} fetching;

static reach_goal goal_of(const task *job, const prop *item, side hand) {
    vec2 velocity = body_velocity(item->body);
    bool hangs = !object_touches(item->object, ROLE_SOLID | ROLES_LOOSE) &&
                 job->world->def.gravity > 0 && !body_is_tied(item->body) && !item->resting_on;
    return (reach_goal){prop_grip(item),     velocity,     hand,
                        prop_is_heavy(item), item->object, v2_length(velocity) > 0.05F || hangs};
}

// What it has taken from a high ledge it backs away with, until there is room to lower its arm.
static bool draws_it_off(task *job, fetching *fetch) {
    enum { MOST_TICKS = 90 };
    figure *body = job->man->body;
    const prop *item = still_held(job->man, fetch->hand, fetch->item);
    if (!item || fetch->drawing_ticks++ > MOST_TICKS) return false;
    bounds box = prop_bounds(item);
    float facing = figure_facing(body);
    vec2 feet = figure_feet(body);
    float lowest = lesser(box.low.y, prop_grip(item).y - 0.1F) - 0.15F;
    vec2 far = v2(facing > 0 ? box.high.x : box.low.x, box.low.y + 0.02F);
    physics_hit ledge =
        physics_ray(figure_terrain(body)->space, far, v2(far.x, lowest), ROLE_SOLID);
    float back = feet.x - facing * 0.3F * figure_scale(body);
    bool is_wide = box.high.x - box.low.x > 0.3F;
    if (!is_wide || !ledge.object || ledge.position.y < feet.y + 0.6F * figure_scale(body) ||
        ground_walk(figure_terrain(body), feet, back).x != back) {
        fetch->drawing_ticks = MOST_TICKS + 1;
        return false;
    }
    vec2 neck = figure_joint(body, JOINT_NECK);
    float up = ledge.position.y + prop_grip(item).y - box.low.y + 0.04F - neck.y;
    float out =
        move_toward((prop_grip(item).x - neck.x) * facing, 0.6F * figure_arm_length(body), 0.01F);
    figure_request(body)->arms[fetch->hand] = (arm_request){1, v2(out, up), .from_neck = true};
    figure_request(body)->backs_up = true;
    figure_steer(body, -facing * 0.7F, NAN);
    job->man->hands[fetch->hand].steering = 1;
    job->man->hands[fetch->hand].steered_to = prop_placement(item).angle;
    return true;
}

static status pick_up_step(task *job) {
    const pick_up_command *order = task_order(job);
    const stickman *man = job->man;
    fetching *fetch = task_memory(job, sizeof *fetch);
    if (fetch->locked) return draws_it_off(job, fetch) ? STATUS_RUNNING : reach_rise(job);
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
    fetch->item = item->base.serial;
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
