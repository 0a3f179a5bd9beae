// Setting a prop down with care, on something or on the ground.
#include "base/arena.h"
#include "director/actions/actions.h"
#include "director/planning/hands.h"
#include "director/planning/reach.h"
#include "figure/figure.h"
#include "world/attachments/holding.h"
#include "world/attachments/surface.h"
#include "world/things/measure.h"

// As high as Box2D's skins keep a prop at rest.
static const float RESTING_GAP = 0.006F;
static const float MARGIN = 0.05F;
static const unsigned SUPPORTS = ROLES_FIRM | ROLE_PROP;

enum { MOST_TRIED = 120 };

typedef struct place_command {
    command base;
    vec2 target_position;
    int hand; // hand_choice
} place_command;

typedef struct placing {
    reach reaching;
    thing_serial item, under; // the latter is 0 for the floor
    side hand;
    vec2 foot; // the middle of where it is to stand
    float slope;
    float turned; // half a turn or none, for a prop that lies either way round
    vec2 under_was;
    bool done;
} placing;

static float width_of(const prop *item) {
    bounds box = prop_bounds_at(item, (placement){0});
    return box.high.x - box.low.x;
}

static placement rest_placement(const prop *item, const placing *put) {
    bounds box = prop_bounds_at(item, (placement){v2(0, 0), put->turned});
    vec2 bottom =
        v2_rotate(v2((box.low.x + box.high.x) / 2, box.low.y - RESTING_GAP), -put->turned);
    return placement_pinning(bottom, put->foot, put->turned + put->slope);
}

static bool is_clear(const struct world *world, const prop *item, const placing *put,
                     unsigned roles) {
    placement at = rest_placement(item, put);
    gap overlap;
    for (int i = 0; i < item->hull_count; i++) {
        hull piece = hull_placed(&item->hulls[i], at);
        if (physics_nearest(world->physics, &piece, -0.004F, roles, &overlap)) return false;
    }
    return true;
}

// Looks down from `above`. Returns what it found there.
static physics_hit stand_under(const struct world *world, placing *put, vec2 above,
                               unsigned roles) {
    physics_hit top = physics_ray(world->physics, above, v2(above.x, -2 * WORLD_RADIUS), roles);
    if (!top.object) return top;
    const thing *under = object_owner(top.object);
    put->under = under ? under->serial : 0;
    put->under_was = under ? thing_position(under) : v2(0, 0);
    put->foot = top.position;
    put->slope = top.normal.y > 0.9F ? v2_angle(top.normal) - PI / 2 : 0;
    return top;
}

// It takes the first free place from its own side; where there is none, the top of the pile.
static reason find_place_on(const task *job, const prop *item, const thing *target, placing *put) {
    bounds top = thing_bounds(target);
    float middle = (top.low.x + top.high.x) / 2;
    float play = greater((top.high.x - top.low.x - width_of(item)) / 2 - MARGIN, 0);
    float toward = sign_of(middle - figure_feet(job->man->body).x);
    float x = clamp(figure_feet(job->man->body).x + toward * 0.44F, middle - play, middle + play);
    if (play < 0.25F) x = middle;
    // Only where it must does it hang over the edge.
    float plays[] = {play, greater((top.high.x - top.low.x) / 2 - 3 * MARGIN, 0)};
    for (int pass = 0; pass < COUNT_OF(plays); pass++) {
        for (int i = 0; i < MOST_TRIED; i++) {
            float tried = x + toward * MARGIN * nearest_first(i);
            if (fabsf(tried - middle) > plays[pass] + 0.001F) continue;
            physics_hit found =
                stand_under(job->world, put, v2(tried, top.high.y + 0.02F), SUPPORTS);
            if (found.object && put->under == target->serial && found.normal.y > 0.9F &&
                is_clear(job->world, item, put, SUPPORTS))
                return REASON_NONE;
        }
    }
    bool found = stand_under(job->world, put, v2(middle, top.high.y + figure_scale(job->man->body)),
                             SUPPORTS)
                     .object != NULL;
    return found && is_clear(job->world, item, put, SUPPORTS) ? REASON_NONE : REASON_OCCUPIED;
}

static reason find_place(const task *job, const prop *item, placing *put) {
    const place_command *order = task_order(job);
    const figure *body = job->man->body;
    const thing *target = task_target(job, REFER_THING);
    if (target == &item->base) return REASON_BAD_VALUE;
    if (target && target->kind == THING_PROP && ((const prop *)target)->holder)
        return REASON_ALREADY_HELD;
    if (target && (target->kind == THING_PROP || target->kind == THING_SOLID))
        return find_place_on(job, item, target, put);

    vec2 feet = figure_resting_place(body);
    vec2 point = v2(feet.x + figure_wished_facing(body) *
                                 (0.3F * figure_scale(body) + lesser(width_of(item) / 2, 0.3F)),
                    NAN);
    if (GIVEN(order, target_position)) point = order->target_position;
    if (target) point = thing_position(target);
    bool on_any_level = isnan(point.y);
    // Along the ground as far as it can walk, and then on top of whatever stops it.
    if (on_any_level)
        point.y = ground_walk(figure_terrain(body), feet, point.x).y + 1.4F * figure_scale(body);
    bool found = stand_under(job->world, put, v2(point.x, point.y + MARGIN),
                             on_any_level ? ROLES_FIRM : SUPPORTS)
                     .object != NULL;
    return found && is_clear(job->world, item, put, ROLE_SOLID) ? REASON_NONE : REASON_UNREACHABLE;
}

// A sword or a ball need not be turned upright; a chair does.
static float resting_turn(const prop *item, float facing) {
    float held = hold_placement(item, v2(0, 0), PI / 2, facing).angle;
    bounds box = prop_bounds_at(item, (placement){0});
    if (prop_is_round(item)) return held;
    bool is_flat = box.high.y - box.low.y < 0.45F * width_of(item) && !GIVEN(&item->def, seat) &&
                   !item->def.seats.count && !prop_is_heavy(item);
    float outward = body_local_center(item->body).x - prop_local_grip(item).x;
    return is_flat && outward * facing < -0.01F ? PI : 0;
}

static reach_goal goal_of(const prop *item, const placing *put) {
    return (reach_goal){placement_to_world(rest_placement(item, put), prop_local_grip(item)),
                        .hand = put->hand, .from_above = 0.12F};
}

static reason begin(task *job, placing *put) {
    const place_command *order = task_order(job);
    const prop *item = held_in(job->man, order->hand);
    if (!item) return REASON_NOT_HOLDING;
    const figure *body = job->man->body;
    job->subject = mem_copy_text(item->base.id);
    put->item = item->base.serial;
    put->hand = item->hand;
    reason refused = find_place(job, item, put);
    if (refused != REASON_NONE) return refused;
    put->turned = resting_turn(item, sign_of(put->foot.x - figure_feet(body).x));
    reach_goal goal = goal_of(item, put);
    if (fabsf(put->foot.x - figure_resting_place(body).x) <=
            greater(job->man->def.reach_radius, 0.62F * figure_scale(body)) &&
        reach_is_possible(job->man, &goal))
        reach_from_here(job, &put->reaching);
    return REASON_NONE;
}

// What it is to stand on may move or go, and somebody else may get there first.
static reason keep_place(task *job, const prop *item, placing *put) {
    const thing *under = world_thing(job->world, put->under);
    bool has_changed =
        put->under && (!under || v2_distance(thing_position(under), put->under_was) > 0.002F);
    bool is_taken =
        job->order->target_id && job->ticks % 6 == 0 && !is_clear(job->world, item, put, SUPPORTS);
    return has_changed || is_taken ? find_place(job, item, put) : REASON_NONE;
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

    reach_goal goal = goal_of(item, put);
    status going = reach_step(job, &put->reaching, &goal);
    grasp *hand = &job->man->hands[put->hand];
    hand->steered_to = put->turned + put->slope;
    hand->steering = lesser(0.5F * reach_progress(&put->reaching), 0.4F);
    return going;
}

static status let_go(task *job) {
    placing *put = job->memory;
    prop *item = still_held(job->man, put->hand, put->item);
    if (put->done || !item) return STATUS_RUNNING;
    reach_goal goal = goal_of(item, put);
    status reached = reach_check(job, &put->reaching, &goal);
    if (reached != STATUS_SUCCEEDED) return reached;
    body_place(item->body, rest_placement(item, put));
    hand_drop(job->world, item, DROP_PLACED);
    surface_take(world_thing(job->world, put->under), item);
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
