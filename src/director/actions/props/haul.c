// Moving a prop along the ground by force: push_prop and pull_prop.
#include "figure/moves/set/haul.h"
#include "director/actions/actions.h"
#include "director/planning/approach.h"
#include "director/planning/hands.h"
#include "figure/figure.h"
#include "world/attachments/holding.h"
#include "world/things/awake_props.h"

static const float HEAVIEST_LOAD = 150;
// In newtons: enough for that, on rough ground and up a ramp.
static const float STRENGTH = 1900;
// In m/s, for a figure of 1.8 m: with next to nothing, and with the heaviest.
static const float SPEEDS[] = {1.05F, 0.33F};
// In m/s²: gentle enough that nothing topples.
static const float ACCELERATION = 1.2F;
// The force follows the error in speed at once, and builds up with it: per second, and per second².
static const float FIRMNESS = 14;
static const float PERSISTENCE = 70;
static const float NEAR_ENOUGH = 0.02F;
static const float FAR_ENOUGH = 0.08F;
// For a figure of 1.8 m: how high it likes its hands, and how far from its place it keeps hold.
static const float PUSHING_HEIGHT = 1.12F;
static const float PULLING_HEIGHT = 1;
static const float LOSING_DISTANCE = 0.3F;
static const float BACK_ROOM = 0.16F;
enum { LEAN_TICKS = 26, STRAINING_TICKS = 90, MOST_TRIES = 4 };

static const char APPROACH[] = "approach";
static const char REACH[] = "reach";
static const char HAUL[] = "haul";
static const char RISE[] = "rise";

typedef struct haul_command {
    command base;
    vec2 target_position;
} haul_command;

typedef struct hauling {
    approach way;
    float direction; // that the prop is to go
    float side;      // of it that the figure is on
    vec2 hold;       // from its centre
    vec2 spot;       // to stand on, from its centre
    vec2 start;      // the same, as it takes hold
    haul_stance stance;
    float effort;  // from 0 to 1
    float speed;   // that it means to go at
    float force;   // that has built up, along x
    float nearest; // that the prop has been to its target
    int stalled_ticks, tries;
    reason outcome; // once it has let go
} hauling;

static bool pulls(const task *job) {
    return command_type_of(job->order) == &PULL_PROP_COMMAND;
}

static float load_of(const prop *item) {
    float mass = item->def.mass;
    for (int i = 0; i < item->sitters.count; i++)
        mass += ((const stickman *)item->sitters.items[i])->def.mass;
    return mass;
}

static reason objection(const task *job, const prop *item) {
    if (!item) return REASON_TARGET_GONE;
    if (item->holder) return REASON_ALREADY_HELD;
    if (item->def.fixed || GIVEN(&item->def, pivot)) return REASON_NOT_GRABBABLE;
    if (load_of(item) > HEAVIEST_LOAD) return REASON_TOO_HEAVY;
    return has_a_free_hand(job->man) ? REASON_NONE : REASON_HANDS_FULL;
}

static float to_go(const task *job, const prop *item) {
    return ((const haul_command *)task_order(job))->target_position.x -
           prop_placement(item).position.x;
}

// The ground that the figure would have at `x`, beside the prop.
static float ground_beside(const terrain *land, bounds box, float x) {
    physics_hit ground =
        terrain_between(land, v2(x, box.low.y), 0.6F * land->scale, 1.2F * land->scale);
    return ground.object ? ground.position.y : NAN;
}

// Chooses the side, where the hands go and where to stand.
static void size_up(const task *job, const prop *item, hauling *haul) {
    const figure *body = job->man->body;
    terrain land = *figure_terrain(body);
    land.passes_props = true;
    bounds box = prop_bounds(item);
    vec2 center = body_center(item->body);
    haul->direction = sign_of(to_go(job, item));
    haul->side = pulls(job) ? haul->direction : -haul->direction;
    haul->effort = sqrtf(load_of(item) / HEAVIEST_LOAD);
    float face = haul->side > 0 ? box.high.x : box.low.x;
    float ground = ground_beside(&land, box, face + haul->side * 0.7F * land.scale);
    if (isnan(ground)) ground = box.low.y;
    float height = (pulls(job) ? PULLING_HEIGHT : PUSHING_HEIGHT) * land.stature;
    hull probe = hull_disc(v2(face + haul->side * 0.5F * land.scale, ground + height), 0);
    vec2 hold = prop_gap(item, prop_placement(item), &probe).position;
    haul->hold = v2_sub(hold, center);
    haul->stance = haul_stance_for(figure_bones(body), hold.y - ground, haul->effort, pulls(job));
    float x = hold.x + haul->side * haul->stance.distance;
    haul->spot = v2_sub(v2(x, ground_beside(&land, box, x)), center);
    // With a wall or an edge close behind, it starts from nearer.
    float near_x = face + haul->side * 0.3F * land.scale;
    float room = BACK_ROOM * land.scale;
    vec2 near = v2(near_x, ground_beside(&land, box, near_x));
    haul->start = haul->spot;
    if (isnan(near.y)) return;
    vec2 last = ground_walk(&land, near, x + haul->side * room);
    if (last.x != x + haul->side * room)
        haul->start = v2_sub(ground_walk(&land, last, move_toward(last.x, near_x, room)), center);
}

static status start_approach(task *job, const prop *item, hauling *haul) {
    if (++haul->tries > MOST_TRIES) return task_fail(job, REASON_BLOCKED);
    haul->way = (approach){0};
    job->man->walk_velocity = 0;
    size_up(job, item, haul);
    task_enter(job, APPROACH);
    return STATUS_RUNNING;
}

static status walk_up(task *job, const prop *item, hauling *haul) {
    figure *body = job->man->body;
    if (body_is_awake(item->body) && !approach_is_committed(job->man, &haul->way))
        size_up(job, item, haul);
    vec2 spot = v2_add(body_center(item->body), haul->start);
    if (isnan(spot.y)) return task_fail(job, REASON_UNREACHABLE);
    bool is_there = v2_distance(spot, figure_feet(body)) < 0.06F * figure_scale(body) &&
                    fabsf(figure_speed(body)) < 0.5F && !figure_is_guided(body);
    destination goal = {spot, body_velocity(item->body).x,
                        approach_speed(job->man, figure_clips(body)->walk)};
    status going = is_there ? STATUS_SUCCEEDED : approach_step(job, &haul->way, goal);
    if (going != STATUS_SUCCEEDED) return going;
    if (figure_face(body, -haul->side)) task_enter(job, REACH);
    return job->ticks > haul->way.deadline + FOOTING_TICKS ? task_fail(job, REASON_UNREACHABLE)
                                                           : STATUS_RUNNING;
}

static void lean_in(const task *job, const prop *item, const hauling *haul, float weight) {
    vec2 hold =
        v2_add_scaled(v2_add(body_center(item->body), haul->hold), body_velocity(item->body), TICK);
    figure *body = job->man->body;
    float too_near = (body_center(item->body).x + haul->spot.x - figure_feet(body).x) * haul->side;
    posture trunk = haul->stance.trunk;
    if (!pulls(job))
        trunk.shift -= clamp(0.6F * too_near, 0, trunk.shift + 0.1F * figure_scale(body));
    haul_pose(body, trunk, hold, weight);
}

// Low down, since friction is there too; through the middle of what rolls.
static void apply_force(struct world *world, prop *item, hauling *haul, float velocity) {
    float mass = load_of(item);
    float error = velocity - body_velocity(item->body).x;
    haul->force = clamp(haul->force + mass * PERSISTENCE * error * TICK, -STRENGTH, STRENGTH);
    float force = clamp(haul->force + mass * FIRMNESS * error, -STRENGTH, STRENGTH);
    vec2 at = body_center(item->body);
    if (!prop_is_round(item)) at.y = lerp(prop_bounds(item).low.y, at.y, 0.15F);
    item->resting_on = 0;
    body_apply_force(item->body, v2(force, 0), at);
    awake_props_note_change(world, &item->base);
}

static status let_go(task *job, hauling *haul, reason outcome) {
    haul->outcome = outcome;
    task_enter(job, RISE);
    return STATUS_RUNNING;
}

// On such a floor a prop can only be brought to its place, and not kept there.
static bool floor_moves(const figure *body) {
    return fabsf(figure_ground_velocity(body).x) > 0.02F;
}

// The prop waits for the figure, and the figure follows the prop.
static status haul_on(task *job, prop *item, hauling *haul) {
    figure *body = job->man->body;
    float scale = figure_scale(body);
    vec2 feet = figure_feet(body);
    vec2 astray = v2_sub(v2_add(body_center(item->body), haul->spot), feet);
    float left = to_go(job, item) * haul->direction;
    float carried = figure_ground_velocity(body).x;
    float moving = body_velocity(item->body).x - carried;
    lean_in(job, item, haul, 1);
    if (left < NEAR_ENOUGH && (fabsf(moving) < 0.05F || floor_moves(body)))
        return let_go(job, haul, REASON_NONE);
    if (-astray.x * haul->side > LOSING_DISTANCE * scale ||
        astray.x * haul->side > haul->stance.distance ||
        fabsf(body_center(item->body).y + haul->start.y - feet.y) > STEP_HEIGHT * scale ||
        !figure_is_grounded(body))
        return start_approach(job, item, haul);
    haul->stalled_ticks = left < haul->nearest - 0.01F ? 0 : haul->stalled_ticks + 1;
    if (!haul->stalled_ticks) haul->nearest = left;
    if (haul->stalled_ticks > STRAINING_TICKS) return let_go(job, haul, REASON_BLOCKED);

    // It backs off no edge.
    float far_x = feet.x + haul->direction * scale;
    float footing = (ground_walk(figure_terrain(body), feet, far_x).x - feet.x) * haul->direction;
    float room = lesser(left, footing - (pulls(job) ? 0.2F * scale : -0.1F));
    float wanted =
        lesser(lerp(SPEEDS[0], SPEEDS[1], haul->effort) * sqrtf(scale) * (pulls(job) ? 0.8F : 1) *
                   lerp(1, 0.65F, clamp01(haul->stance.trunk.crouch / (0.4F * scale))),
               safe_sqrt(ACCELERATION * (room - NEAR_ENOUGH / 4)) +
                   greater(-carried * haul->direction, 0));
    haul->speed = lesser(wanted, haul->speed + ACCELERATION * TICK);
    float lag = greater(astray.x * haul->direction - 0.03F * scale, 0);
    apply_force(job->world, item, haul,
                carried + haul->direction * greater(haul->speed - 8 * lag, 0));
    float following = (moving + 4 * astray.x) * haul->direction;
    figure_steer(body, following > 0.05F ? following * haul->direction : 0, NAN);
    return STATUS_RUNNING;
}

static status haul_step(task *job) {
    hauling *haul = task_memory(job, sizeof *haul);
    prop *item = (prop *)task_target(job, REFER_PROP);
    reason refused = objection(job, item);
    if (refused != REASON_NONE) return task_fail(job, refused);
    bool is_there = fabsf(to_go(job, item)) < FAR_ENOUGH;
    if (!job->phase && is_there) return STATUS_SUCCEEDED;
    if (!job->phase) start_approach(job, item, haul);
    if (job->phase == APPROACH) return walk_up(job, item, haul);
    if (job->phase == HAUL) return haul_on(job, item, haul);

    float t = (float)job->phase_ticks / (LEAN_TICKS * sqrtf(figure_scale(job->man->body)));
    lean_in(job, item, haul, ease_in_out(job->phase == REACH ? t : 1 - t));
    if (t < 1) return STATUS_RUNNING;
    if (job->phase == RISE) {
        if (is_there || (haul->outcome == REASON_NONE && floor_moves(job->man->body)))
            return STATUS_SUCCEEDED;
        // It has rolled on, or back.
        return haul->outcome == REASON_NONE ? start_approach(job, item, haul)
                                            : task_fail(job, haul->outcome);
    }
    haul->speed = haul->force = 0;
    haul->stalled_ticks = 0;
    haul->nearest = INFINITY;
    task_enter(job, HAUL);
    return STATUS_RUNNING;
}

static const field HAUL_FIELDS[] = {
    {TARGET_PARAMETER("target_prop_id"), .accepts = REFER_PROP, .flags = FIELD_REQUIRED,
     .help = "The prop."},
    {PARAMETER(haul_command, target_position, PLACE), ON_STAGE, .flags = FIELD_REQUIRED,
     .help = "Where its origin is to be. Only x counts."},
};
const command_type PUSH_PROP_COMMAND = {
    {COMMAND(haul_command, "push_prop", "pushes {target_prop_id} to {target_position}",
             "Gets behind a prop of up to 150 kg, and pushes it along the ground."),
     FIELDS(HAUL_FIELDS)},
    .actor = ACTOR_STICKMAN,
    .queued = true,
    .uses = USES_LEGS | USES_ARMS,
    .step = haul_step};
const command_type PULL_PROP_COMMAND = {
    {COMMAND(haul_command, "pull_prop", "pulls {target_prop_id} to {target_position}",
             "Gets in front of a prop of up to 150 kg, and drags it along, walking backward."),
     FIELDS(HAUL_FIELDS)},
    .actor = ACTOR_STICKMAN,
    .queued = true,
    .uses = USES_LEGS | USES_ARMS,
    .step = haul_step};
