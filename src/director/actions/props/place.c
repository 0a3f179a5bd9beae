// Setting a prop down with care, on something or on the ground.
#include "base/arena.h"
#include "director/actions/actions.h"
#include "director/actions/props/resting_place.h"
#include "director/planning/hands.h"
#include "figure/figure.h"
#include "world/attachments/holding.h"
#include "world/attachments/surface.h"
#include "world/things/measure.h"

typedef struct placing {
    reach reaching;
    thing_serial item;
    side hand;
    resting_place place;
    spring lift; // of its hand over the place, for room to turn the prop in
    int lifted_ticks, failed_places;
    bool done;
} placing;

static reason find_place(const task *job, const prop *item, resting_place *place) {
    const place_command *order = task_order(job);
    const thing *target = task_target(job, REFER_THING);
    if (target == &item->base) return REASON_BAD_VALUE;
    if (target && target->kind == THING_PROP && ((const prop *)target)->holder)
        return REASON_ALREADY_HELD;
    if (target && (target->kind == THING_PROP || target->kind == THING_SOLID))
        return resting_find_on(job, item, target, place);
    if (!target && !GIVEN(order, target_position)) return resting_find_near(job, item, 0, place);
    return resting_find_at(job, item, target ? thing_position(target) : order->target_position,
                           place);
}

static reason begin(task *job, placing *put) {
    const place_command *order = task_order(job);
    const prop *item = held_in(job->man, order->hand);
    if (!item) return REASON_NOT_HOLDING;
    const figure *body = job->man->body;
    job->subject = mem_copy_text(item->base.id);
    put->item = item->base.serial;
    put->hand = item->hand;
    reason refused = find_place(job, item, &put->place);
    if (refused != REASON_NONE) return refused;
    reach_goal goal = resting_reach(item, &put->place);
    if (fabsf(put->place.foot.x - figure_resting_place(body).x) <=
            greater(job->man->def.reach_radius, 0.62F * figure_scale(body)) &&
        reach_is_possible(job->man, &goal))
        reach_from_here(job, &put->reaching);
    return REASON_NONE;
}

// What it is to stand on may move or go, and somebody else may get there first.
static reason keep_place(task *job, const prop *item, placing *put) {
    const thing *under = world_thing(job->world, put->place.under);
    bool has_changed = put->place.under && (!under || v2_distance(thing_position(under),
                                                                  put->place.under_was) > 0.002F);
    bool is_taken = job->order->target_id && job->ticks % 6 == 0 &&
                    !resting_is_clear(job->world, item, &put->place, ROLES_FIRM | ROLE_PROP);
    return has_changed || is_taken ? find_place(job, item, &put->place) : REASON_NONE;
}

// A chair that hangs askew would catch the ground with a leg as it is turned upright.
static void lift_to_turn(const task *job, placing *put, const prop *item, vec2 grip) {
    enum { LONGEST_TICKS = 75 };
    float askew = angle_wrap(prop_placement(item).angle - put->place.turned - put->place.slope);
    float lack = prop_overhang(item) + 0.06F - (grip.y - put->place.foot.y);
    bool is_late = reach_progress(&put->reaching) > 0.7F;
    bool lifts =
        is_late && fabsf(askew) > 0.2F && lack < 0.35F && put->lifted_ticks++ < LONGEST_TICKS;
    spring_toward(&put->lift, lifts ? lack : 0, 0.06F);
    figure_request(job->man->body)->arms[put->hand].target.y += put->lift.value;
}

// Where it has been left the choice, it tries another place.
static status try_elsewhere(task *job, placing *put, const prop *item) {
    enum { MOST_PLACES = 2 };
    const place_command *order = task_order(job);
    if (job->order->target_id || GIVEN(order, target_position) || put->failed_places == MOST_PLACES)
        return STATUS_FAILED;
    *put = (placing){.item = put->item, .hand = put->hand, .failed_places = put->failed_places + 1};
    job->phase = NULL;
    return resting_find_near(job, item, put->failed_places, &put->place) == REASON_NONE
               ? STATUS_RUNNING
               : STATUS_FAILED;
}

static status place_step(task *job) {
    placing *put = task_memory(job, sizeof *put);
    if (put->done) return reach_rise(job);
    if (job->order->target_id && !task_target(job, REFER_THING))
        return task_fail(job, REASON_TARGET_GONE);
    reason refused = job->ticks == 1 ? begin(job, put) : REASON_NONE;
    const prop *item = still_held(job->man, put->hand, put->item);
    if (refused == REASON_NONE) refused = item ? keep_place(job, item, put) : REASON_NOT_HOLDING;
    if (refused != REASON_NONE) return task_fail(job, refused);

    reach_goal goal = resting_reach(item, &put->place);
    const thing *under = world_thing(job->world, put->place.under);
    if (under) goal.velocity = thing_velocity(under);
    status going = reach_step(job, &put->reaching, &goal);
    if (going == STATUS_FAILED) return try_elsewhere(job, put, item);
    if (put->reaching.elapsed) lift_to_turn(job, put, item, goal.point);
    grasp *hand = &job->man->hands[put->hand];
    hand->steered_to = put->place.turned + put->place.slope;
    // A long one has to be turned while there is still room under it.
    hand->steering =
        put->reaching.elapsed ? clamp(0.5F * reach_progress(&put->reaching), 0.1F, 0.4F) : 0;
    return going;
}

static status let_go(task *job) {
    placing *put = job->memory;
    prop *item = still_held(job->man, put->hand, put->item);
    if (put->done || !item || (put->reaching.elapsed && put->lift.value > 0.01F))
        return STATUS_RUNNING;
    reach_goal goal = resting_reach(item, &put->place);
    int tries = put->reaching.tries;
    status reached = reach_check(job, &put->reaching, &goal);
    if (put->reaching.tries > tries) resting_turn_as_held(item, &put->place);
    if (reached == STATUS_FAILED) return try_elsewhere(job, put, item);
    if (reached != STATUS_SUCCEEDED) return reached;
    body_place(item->body, resting_placement(item, &put->place));
    hand_drop(job->world, item, DROP_PLACED);
    surface_take(world_thing(job->world, put->place.under), item);
    put->done = true;
    return STATUS_RUNNING;
}

static const field PLACE_FIELDS[] = {
    {TARGET_PARAMETER("target_id"), .accepts = REFER_THING, .flags = FIELD_OPTIONAL,
     .left_out = "the ground in front",
     .help = "What to put it on; left out, the ground in front."},
    {PARAMETER(place_command, target_position, PLACE), ON_STAGE,
     .flags = FIELD_OPTIONAL | FIELD_ALTERNATIVE,
     .help = "A point, or just x for the ground there."},
    HAND_FIELD(place_command, "`auto` tries the right hand first."),
};
const command_type PLACE_PROP_COMMAND = {
    {COMMAND(place_command, "place_prop", "puts what it holds on {target_id}",
             "Walks up, and sets a prop down upright."),
     FIELDS(PLACE_FIELDS), .check = check_at_most_one_target},
    .actor = ACTOR_STICKMAN,
    .queued = true,
    .uses = USES_LEGS | USES_ARMS,
    .step = place_step,
    .after_pose = let_go};
