// Getting about on foot: walk_to, walk, face and stop.
#include "director/approach.h"
#include "director/queue.h"
#include "director/rows.h"
#include "world/prop.h"
#include "world/stickman.h"

enum { GAIT_WALK, GAIT_RUN, GAIT_SNEAK, GAIT_HOP };
static const char *const GAIT_NAMES[] = {"walk", "run", "sneak", "hop", NULL};
static const char *const SIDE_NAMES[] = {"nearest", "left", "right", NULL};

static const float FASTEST = 7;
static const float ELBOW_ROOM = 0.45F;

typedef struct errand {
    approach way;
    float side; // of the target that it stops on: -1 or 1
    bool arrived;
} errand;

static vec2 velocity_of(const thing *item) {
    if (item->kind == THING_STICKMAN) return figure_velocity(&((const stickman *)item)->body);
    return item->kind == THING_PROP ? body_velocity(((const prop *)item)->body) : v2(0, 0);
}

// Left to itself, it stops beside a thing that has a body, and in the middle of one that has none.
static float stopping_distance(const task *job, const thing *target) {
    if (GIVEN(&job->order, distance)) return job->order.distance;
    if (!target || target->kind > THING_SOLID) return 0;
    if (target->kind == THING_STICKMAN)
        return 0.4F * (job->man->body.bones.scale + ((const stickman *)target)->body.bones.scale);
    bounds box = thing_bounds(target);
    return (box.high.x - box.low.x) / 2 + ELBOW_ROOM * job->man->body.bones.scale;
}

// A point in the air means the ground under it. A point on another level is not reached by standing
// above or below it.
static bool is_on_this_level(const walker *root, vec2 point) {
    if (isnan(point.y)) return true;
    vec2 above = v2(root->position.x, point.y + 0.05F);
    physics_hit ground =
        physics_ray(root->land.space, above, v2(above.x, above.y - 2 * WORLD_RADIUS), ROLES_FIRM);
    return !ground.object ||
           fabsf(ground.position.y - root->position.y) <= STEP_HEIGHT * root->land.scale ||
           fabsf(point.y - root->position.y) <= STEP_HEIGHT * root->land.scale;
}

// Returns the speed to go at. Between walking and running, the speed alone decides.
static float take_up_gait(task *job) {
    const repertoire *clips = job->stage->def.clips;
    const clip *gaits[] = {clips->walk, clips->run, clips->sneak, clips->hop};
    const clip *chosen = gaits[job->order.gait];
    if (job->order.gait >= GAIT_SNEAK) job->man->body.doll.legs.manner.asked = chosen;
    return GIVEN(&job->order, speed) ? job->order.speed : approach_speed(job->man, chosen);
}

static status walk_to_step(task *job) {
    const command *order = &job->order;
    figure *body = &job->man->body;
    errand *trip = task_memory(job, sizeof *trip);
    const thing *target = task_target(job, REFER_THING);
    if (order->target_id && !target) return task_fail(job, REASON_TARGET_GONE);
    vec2 point = target ? thing_position(target) : order->position;
    float distance = stopping_distance(job, target);
    float offset = body->root.position.x - point.x;
    if (job->ticks == 1) {
        job->man->walk_velocity = 0;
        task_enter(job, "approach");
        trip->side = order->side == SIDE_NEAREST     ? sign_of(offset)
                     : order->side == SIDE_FROM_LEFT ? -1
                                                     : 1;
        bool carries_it =
            target && target->kind == THING_PROP && ((const prop *)target)->holder == job->man;
        bool near_enough =
            !GIVEN(order, distance) && order->side == SIDE_NEAREST && fabsf(offset) < distance;
        trip->arrived = target == &job->man->base || carries_it || near_enough;
    }
    if (!trip->arrived) {
        float speed = take_up_gait(job);
        destination goal = {point.x + trip->side * distance, target ? velocity_of(target).x : 0,
                            speed};
        status going = approach_step(job, &trip->way, goal);
        if (going != STATUS_SUCCEEDED) return going;
        if (!target && distance == 0 && !is_on_this_level(&body->root, point))
            return task_fail(job, REASON_UNREACHABLE);
        trip->arrived = true;
        if (distance > 0) figure_face(body, -trip->side);
    }
    if (puppet_is_turning(&body->doll) && job->ticks < trip->way.deadline) return STATUS_RUNNING;
    if (job->own) return STATUS_SUCCEEDED;
    world_emit(job->stage,
               &(event){.type = EVENT_ARRIVED, .source = order->actor, .target = order->target_id});
    return STATUS_SUCCEEDED;
}

static complaint check_walk_to(const void *def) {
    const command *order = def;
    if (GIVEN(order, position) != (order->target_id != NULL)) return ACCEPTED;
    return (complaint){NULL, "needs either \"target_position\" or \"target_id\""};
}

static const field WALK_TO_FIELDS[] = {
    {PARAMETER(position, "target_position", PLACE), ON_STAGE, .flags = FIELD_OPTIONAL,
     .help = "A point, or just x."},
    {PARAMETER(target_id, "target_id", REFERENCE), .accepts = REFER_THING,
     .flags = FIELD_OPTIONAL | FIELD_ALTERNATIVE, .help = "A thing, which may move."},
    {PARAMETER(gait, "gait", CHOICE), .choices = GAIT_NAMES,
     .help = "A walk or a hop is 1.4 m/s, a run 4 and a sneak 0.65."},
    {PARAMETER(speed, "speed", NUMBER), RANGE(0.05, FASTEST, "m/s"), .flags = FIELD_OPTIONAL,
     .help = "How fast; left out, the gait's own speed."},
    {PARAMETER(distance, "distance", NUMBER), RANGE(0, WORLD_RADIUS, "m"), .flags = FIELD_OPTIONAL,
     .help = "How far from the target to stop; left out, on a point or beside a thing."},
    {PARAMETER(side, "side", CHOICE), .choices = SIDE_NAMES,
     .help = "Which side of the target to stop on."},
};
const command_type WALK_TO_COMMAND = {{COMMAND("walk_to", "walks to {target_position}",
                                               "Walks to a point or a thing, and ends any `walk`."),
                                       FIELDS(WALK_TO_FIELDS), .check = check_walk_to},
                                      .actor = ACTOR_STICKMAN,
                                      .queued = true,
                                      .uses = USES_LEGS,
                                      .step = walk_to_step};

static status walk_step(task *job) {
    job->man->walk_velocity = job->order.speed;
    return STATUS_SUCCEEDED;
}

static const field WALK_FIELDS[] = {{PARAMETER(speed, "velocity", NUMBER),
                                     RANGE(-FASTEST, FASTEST, "m/s"), .initial = 1.4,
                                     .help = "Positive is to the right; 0 stops."}};
const command_type WALK_COMMAND = {
    {COMMAND("walk", "walks at {velocity}", "Keeps walking, whenever no action needs its legs."),
     FIELDS(WALK_FIELDS)},
    .actor = ACTOR_STICKMAN,
    .step = walk_step};

static status face_step(task *job) {
    figure *body = &job->man->body;
    if (job->ticks == 1) {
        const thing *target = task_target(job, REFER_THING);
        if (job->order.target_id && !target) return task_fail(job, REASON_TARGET_GONE);
        float facing = facing_sign(job->order.direction);
        float offset = target ? thing_position(target).x - body->root.position.x : facing;
        if (offset != 0) figure_face(body, sign_of(offset));
        if (job->man->walk_velocity * offset < 0) job->man->walk_velocity = 0;
    }
    if (job->ticks > FOOTING_TICKS) return task_fail(job, REASON_BLOCKED);
    return puppet_is_turning(&body->doll) ? STATUS_RUNNING : STATUS_SUCCEEDED;
}

static complaint check_face(const void *def) {
    const command *order = def;
    if (GIVEN(order, direction) != (order->target_id != NULL)) return ACCEPTED;
    return (complaint){NULL, "needs either \"direction\" or \"target_id\""};
}

static const field FACE_FIELDS[] = {
    {PARAMETER(direction, "direction", CHOICE), .choices = FACING_NAMES, .flags = FIELD_OPTIONAL,
     .help = "The way to look."},
    {PARAMETER(target_id, "target_id", REFERENCE), .accepts = REFER_THING,
     .flags = FIELD_OPTIONAL | FIELD_ALTERNATIVE, .help = "A thing to turn toward."},
};
const command_type FACE_COMMAND = {
    {COMMAND("face", "faces {direction}",
             "Turns round if need be, which ends a `walk` the other way."),
     FIELDS(FACE_FIELDS), .check = check_face},
    .actor = ACTOR_STICKMAN,
    .queued = true,
    .uses = USES_LEGS,
    .step = face_step};

static status stop_step(task *job) {
    queue_cancel(job->man);
    job->man->mind.watching = (gaze_order){0};
    job->man->walk_velocity = 0;
    return STATUS_SUCCEEDED;
}

const command_type STOP_COMMAND = {
    {COMMAND("stop", "stops", "Cancels its queue, and ends any `walk`, `look_at` or `track`.")},
    .actor = ACTOR_STICKMAN,
    .step = stop_step};
