// Getting about on foot: walk_to, walk and face.
#include "director/actions/actions.h"
#include "director/planning/approach.h"
#include "director/planning/free_spot.h"
#include "director/planning/walk_plan.h"
#include "director/run/rows.h"
#include "figure/figure.h"
#include "figure/moves/set/crawl.h"
#include "world/things/measure.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

static const char *const GAIT_NAMES[] = {"walk", "run", "sneak", "hop", "crawl", NULL};
static const char *const SIDE_NAMES[] = {"nearest", "left", "right", NULL};

static const float FASTEST = 7;
enum { SPOT_TICKS = 12 };

typedef struct walking {
    approach way;
    float side;  // of the target that it stops on: -1 or 1
    vec2 spot;   // its x is from the target
    float shift; // from there, to make room for others
    bool has_looked_closely, arrived;
} walking;

// Returns the speed to go at. Between walking and running, the speed alone decides.
static float take_up_gait(task *job) {
    const walk_to_command *order = task_order(job);
    const clip_library *clips = job->world->def.clips;
    if (order->gait == GAIT_CRAWL)
        return GIVEN(order, speed) ? order->speed
                                   : CRAWLING_SPEED * sqrtf(figure_scale(job->man->body));
    const clip *gaits[] = {clips->walk, clips->run, clips->sneak, clips->hop};
    const clip *chosen = gaits[order->gait];
    if (order->gait >= GAIT_SNEAK) figure_request(job->man->body)->gait = chosen;
    return GIVEN(order, speed) ? order->speed : approach_speed(job->man, chosen);
}

// It goes only toward `which_side`, unless that is 0.
static float shift_in_crowd(const task *job, vec2 spot, float which_side) {
    spot_search search;
    spot_search_begin(&search, job->world, job->man, spot);
    const list *stickmen = &job->world->things[THING_STICKMAN];
    for (int i = 0; i < stickmen->count; i++) spot_search_avoid(&search, stickmen->items[i]);
    float near_side =
        which_side != 0 ? which_side : sign_of(figure_feet(job->man->body).x - spot.x);
    return spot_search_shift(&search, near_side, which_side == 0, SPOT_SEARCH_REACH);
}

static vec2 find_spot(task *job, walking *trip, const thing *target) {
    const walk_to_command *order = task_order(job);
    stickman *man = job->man;
    float x = target ? thing_position(target).x : order->target_position.x;
    bool is_first = job->ticks == 1;
    if (is_first || (target && job->ticks % SPOT_TICKS == 0)) {
        trip->spot = spot_for_walk(man, order, target, &trip->side);
        trip->spot.x -= x;
    }
    vec2 spot = v2(x + trip->spot.x, trip->spot.y);
    // A behaviour's spot is its own business. Else it looks as it sets off, and again in time to
    // stop.
    float near = 1.5F * figure_scale(man->body) + square(figure_speed(man->body)) / 4;
    bool is_near =
        fabsf(spot.x + trip->shift - figure_feet(man->body).x) < near && trip->way.passages == 0;
    if (job->issuer && (is_first || (is_near && !trip->has_looked_closely))) {
        trip->shift = shift_in_crowd(job, spot, trip->spot.x != 0 ? trip->side : 0);
        trip->has_looked_closely = is_near && !is_first;
    }
    spot.x += trip->shift;
    if (trip->shift != 0 && !isnan(spot.y))
        spot.y = ground_walk(figure_terrain(man->body), v2(spot.x - trip->shift, spot.y), spot.x).y;
    man->bound_for = (booking){spot, job->world->tick};
    return spot;
}

static bool is_there_already(const task *job, const thing *target, vec2 spot) {
    const walk_to_command *order = task_order(job);
    const figure *body = job->man->body;
    if (!target) return false;
    if (target == &job->man->base ||
        (target->kind == THING_PROP && ((const prop *)target)->holder == job->man))
        return true;
    // On top of one that lies there is not beside it.
    if (target->kind == THING_STICKMAN && figure_lies_low(((const stickman *)target)->body))
        return false;
    return !GIVEN(order, distance) && order->side == SIDE_NEAREST &&
           !(fabsf(spot.y - figure_feet(body).y) > STEP_HEIGHT * figure_scale(body)) &&
           fabsf(figure_feet(body).x - thing_position(target).x) <
               spot_distance(job->man, order, target,
                             sign_of(figure_feet(body).x - thing_position(target).x));
}

static status walk_to_step(task *job) {
    const walk_to_command *order = task_order(job);
    figure *body = job->man->body;
    walking *trip = task_memory(job, sizeof *trip);
    const thing *target = task_target(job, REFER_THING);
    if (order->base.target_id && !target) return task_fail(job, REASON_TARGET_GONE);
    if (job->ticks == 1) {
        job->man->walk_velocity = 0;
        task_enter(job, "approach");
    }
    if (!trip->arrived) {
        destination goal = {find_spot(job, trip, target), target ? thing_velocity(target).x : 0,
                            take_up_gait(job), order->gait == GAIT_CRAWL};
        bool is_there = job->ticks == 1 && is_there_already(job, target, goal.point);
        status going = is_there ? STATUS_SUCCEEDED : approach_step(job, &trip->way, goal);
        if (going != STATUS_SUCCEEDED) return going;
        trip->arrived = true;
        if (!is_there && spot_distance(job->man, order, target, trip->side) > 0)
            figure_face(body, -trip->side);
    }
    if (figure_is_turning(body) && job->ticks < trip->way.deadline) return STATUS_RUNNING;
    if (job->issuer)
        world_emit(job->world, &(event){.type = EVENT_ARRIVED,
                                        .source = order->base.actor,
                                        .target = order->base.target_id});
    return STATUS_SUCCEEDED;
}

static const field WALK_TO_FIELDS[] = {
    {PARAMETER(walk_to_command, target_position, PLACE), ON_STAGE, .flags = FIELD_OPTIONAL,
     .help = "A point, or just x."},
    {TARGET_PARAMETER("target_id"), .accepts = REFER_THING,
     .flags = FIELD_OPTIONAL | FIELD_ALTERNATIVE, .help = "A thing, which may move."},
    {PARAMETER(walk_to_command, gait, CHOICE), .choices = GAIT_NAMES,
     .help = "A walk or a hop is 1.4 m/s, a run 4, and a sneak or a crawl 0.65."},
    {PARAMETER(walk_to_command, speed, NUMBER), RANGE(0.05, FASTEST, "m/s"),
     .flags = FIELD_OPTIONAL, .help = "How fast; left out, the gait's own speed."},
    {PARAMETER(walk_to_command, distance, NUMBER), RANGE(0, WORLD_RADIUS, "m"),
     .flags = FIELD_OPTIONAL,
     .help = "How far from the target to stop; left out, on a point or beside a thing."},
    {PARAMETER(walk_to_command, side, CHOICE), .choices = SIDE_NAMES,
     .help = "Which side of the target to stop on."},
};
const command_type WALK_TO_COMMAND = {
    {COMMAND(walk_to_command, "walk_to", "walks to {target_position}",
             "Walks, climbs, crawls and jumps to a point or a thing, and ends any `walk`."),
     FIELDS(WALK_TO_FIELDS), .check = check_one_target},
    .actor = ACTOR_STICKMAN,
    .queued = true,
    .uses = USES_LEGS,
    .starts_low = true,
    .step = walk_to_step};

typedef struct walk_command {
    command base;
    float velocity;
} walk_command;

static status walk_step(task *job) {
    const walk_command *order = task_order(job);
    job->man->walk_velocity = order->velocity;
    return STATUS_SUCCEEDED;
}

static const field WALK_FIELDS[] = {{PARAMETER(walk_command, velocity, NUMBER),
                                     RANGE(-FASTEST, FASTEST, "m/s"), .initial = 1.4,
                                     .help = "Positive is to the right; 0 stops."}};
const command_type WALK_COMMAND = {
    {COMMAND(walk_command, "walk", "walks at {velocity}",
             "Keeps walking, whenever no action needs its legs. On a rope, it pumps the swing."),
     FIELDS(WALK_FIELDS)},
    .actor = ACTOR_STICKMAN,
    .step = walk_step};

typedef struct face_command {
    command base;
    int direction; // facing_choice
} face_command;

static status face_step(task *job) {
    const face_command *order = task_order(job);
    figure *body = job->man->body;
    float *wanted = task_memory(job, sizeof *wanted);
    if (job->ticks == 1) {
        const thing *target = task_target(job, REFER_THING);
        if (job->order->target_id && !target) return task_fail(job, REASON_TARGET_GONE);
        float facing = facing_sign(order->direction);
        float offset = target ? thing_position(target).x - figure_feet(body).x : facing;
        if (offset * figure_facing(body) < 0 && crawl_is_under_roof(body) && !crawl_come_out(body))
            return task_fail(job, REASON_BLOCKED);
        *wanted = offset != 0 ? sign_of(offset) : figure_wished_facing(body);
        if (job->man->walk_velocity * offset < 0) job->man->walk_velocity = 0;
    }
    if (job->ticks > FOOTING_TICKS) return task_fail(job, REASON_BLOCKED);
    return figure_face(body, *wanted) ? STATUS_SUCCEEDED : STATUS_RUNNING;
}

static complaint check_face(const void *def) {
    const face_command *order = def;
    if (GIVEN(order, direction) != (order->base.target_id != NULL)) return ACCEPTED;
    return (complaint){NULL, "needs either \"direction\" or \"target_id\""};
}

static const field FACE_FIELDS[] = {
    {PARAMETER(face_command, direction, CHOICE), .choices = FACING_NAMES, .flags = FIELD_OPTIONAL,
     .help = "The way to look."},
    {TARGET_PARAMETER("target_id"), .accepts = REFER_THING,
     .flags = FIELD_OPTIONAL | FIELD_ALTERNATIVE, .help = "A thing to turn toward."},
};
const command_type FACE_COMMAND = {
    {COMMAND(face_command, "face", "faces {direction}",
             "Turns round if need be, which ends a `walk` the other way."),
     FIELDS(FACE_FIELDS), .check = check_face},
    .actor = ACTOR_STICKMAN,
    .queued = true,
    .uses = USES_LEGS,
    .step = face_step};
