// Jumping on the spot, on the move, or to a point.
#include "director/actions/actions.h"
#include "director/run/rows.h"
#include "director/run/task.h"
#include "figure/body/standing_room.h"
#include "figure/figure.h"
#include "figure/moves/hang.h"
#include "figure/moves/leap.h"
#include "figure/moves/set/crawl.h"
#include "world/things/stickman.h"

// For a figure of 1.8 m.
static const float PLAIN_HEIGHT_GAINED = 0.7F;
static const float FARTHEST = 4;
static const float HIGHEST_TARGET = 1.4F;
static const float ON_TO_STEP = 0.6F;
// A key press wants a quick answer; a leap at a mark, a proper dip.
enum { PLAIN_GATHER_TICKS = 11, RUNNING_GATHER_TICKS = 6, AIMED_GATHER_TICKS = 24 };

static const char CROUCH[] = "crouch";
static const char FLIGHT[] = "flight";

typedef struct jump_command {
    command base;
    vec2 target_position;
} jump_command;

// A point in the air means the ground under it, and just x the highest ground that it could land
// on.
static bool find_flight(const task *job, vec2 from, trajectory *flight) {
    const jump_command *order = task_order(job);
    const terrain *land = figure_terrain(job->man->body);
    vec2 point = order->target_position;
    point.y = isnan(point.y) ? from.y + HIGHEST_TARGET * land->scale : point.y + 0.1F * land->scale;
    physics_hit ground =
        physics_ray(land->space, point, v2(point.x, from.y - 4 * land->scale), ROLES_FIRM);
    if (!ground.object) return false;
    // A table or a seesaw can be landed on, though a walk passes in front of it.
    physics_hit nearer = isnan(order->target_position.y)
                             ? ground
                             : terrain_between(land, point, 0, point.y - ground.position.y);
    vec2 to = nearer.object ? nearer.position : ground.position;
    float out = fabsf(to.x - from.x) / land->scale;
    float clearance = (to.y < from.y - land->scale ? 0.1F : 0.25F + 0.1F * out) * land->scale;
    return out <= FARTHEST && standing_fits(land, to) &&
           leap_find(land, from, to, clearance, job->world->def.gravity, flight);
}

static trajectory plain_flight(const task *job) {
    const figure *body = job->man->body;
    // The legs are no stronger or weaker for the gravity.
    float up = sqrtf(2 * 9.81F * PLAIN_HEIGHT_GAINED * figure_scale(body));
    return (trajectory){v2(figure_feet_velocity(body).x, figure_ground_velocity(body).y + up),
                        2 * up / greater(job->world->def.gravity, 1)};
}

// A `walk` that a step has stopped has no speed to carry into the air, so the jump is aimed.
static void aim_at_step_ahead(const task *job, trajectory *flight) {
    const terrain *land = figure_terrain(job->man->body);
    vec2 from = figure_feet(job->man->body);
    vec2 ahead = v2(from.x + sign_of(job->man->walk_velocity) * ON_TO_STEP * land->scale, from.y);
    physics_hit top = terrain_between(land, ahead, PLAIN_HEIGHT_GAINED * land->scale, 0);
    trajectory found;
    if (top.object && top.position.y > from.y + STEP_HEIGHT * land->scale &&
        standing_fits(land, top.position) &&
        leap_find(land, from, top.position, 0.25F * land->scale, job->world->def.gravity, &found))
        *flight = found;
}

static bool is_ready(task *job) {
    const jump_command *order = task_order(job);
    figure *body = job->man->body;
    if (!figure_is_grounded(body) || figure_legs_are_busy(body) || figure_is_mid_turn(body) ||
        crawl_is_ending(body))
        return false;
    if (figure_posture(body).crouch > 0.2F * figure_scale(body)) return false;
    if (!GIVEN(order, target_position)) return true;
    float ahead = order->target_position.x - figure_resting_place(body).x;
    return (fabsf(ahead) < 0.1F || figure_face(body, sign_of(ahead))) && figure_is_settled(body);
}

static status jump_step(task *job) {
    const jump_command *order = task_order(job);
    figure *body = job->man->body;
    bool is_aimed = GIVEN(order, target_position);
    if (is_aimed) job->man->walk_velocity = 0;
    figure_steer(body, job->man->walk_velocity, NAN);
    if (job->phase == FLIGHT) {
        bool is_over =
            figure_is_grounded(body) || (!figure_is_in_move(body, &LEAP_MOVE) && hang_holds(body));
        return is_over || job->phase_ticks > FOOTING_TICKS ? STATUS_SUCCEEDED : STATUS_RUNNING;
    }
    if (crawl_is_under_roof(body) && !crawl_come_out(body)) return task_fail(job, REASON_BLOCKED);
    if (!job->phase && !is_ready(job))
        return job->ticks > (hang_holds(body) ? TICKS_PER_SECOND : FOOTING_TICKS)
                   ? task_fail(job, REASON_BLOCKED)
                   : STATUS_RUNNING;
    bool *is_on_the_move = task_memory(job, sizeof *is_on_the_move);
    if (!job->phase) {
        *is_on_the_move = fabsf(figure_speed(body)) > 0.5F;
        task_enter(job, CROUCH);
    }

    trajectory flight = plain_flight(job);
    if (is_aimed && !find_flight(job, figure_feet(body), &flight))
        return task_fail(job, REASON_UNREACHABLE);
    bool moves = *is_on_the_move;
    if (!moves && job->man->walk_velocity != 0) aim_at_step_ahead(job, &flight);
    int ticks = is_aimed ? AIMED_GATHER_TICKS : moves ? RUNNING_GATHER_TICKS : PLAIN_GATHER_TICKS;
    float t = lesser((float)job->phase_ticks / ((float)ticks * sqrtf(figure_scale(body))), 1);
    float effort = leap_effort(&flight, figure_bones(body)) * (is_aimed ? 1 : moves ? 0.1F : 0.6F);
    leap_gather(body, effort, t);
    if (t < 1) return STATUS_RUNNING;
    figure_begin_move(body, &LEAP_MOVE, &(leap_plan){flight, job->world->def.gravity, is_aimed});
    task_enter(job, FLIGHT);
    return STATUS_RUNNING;
}

static const field JUMP_FIELDS[] = {
    {PARAMETER(jump_command, target_position, PLACE), ON_STAGE, .flags = FIELD_OPTIONAL,
     .phrase = "jumps to {target_position}",
     .help = "Where to land, up to 4 m away; left out, a plain jump."}};
const command_type JUMP_COMMAND = {
    {COMMAND(jump_command, "jump", "jumps",
             "Jumps up, keeping any `walk`, or from a stand to a point."),
     FIELDS(JUMP_FIELDS)},
    .actor = ACTOR_STICKMAN,
    .queued = true,
    .uses = USES_LEGS,
    .step = jump_step};
