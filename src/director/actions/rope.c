// Firing a rope, reeling it and letting it go.
#include "world/attachments/rope.h"
#include "base/arena.h"
#include "director/actions/actions.h"
#include "director/planning/flight.h"
#include "director/run/rows.h"
#include "director/run/task.h"
#include "figure/figure.h"
#include "world/attachments/holding.h"
#include "world/things/measure.h"
#include "world/things/stickman.h"

enum { REEL_IN, REEL_OUT };
static const char *const REEL_NAMES[] = {"in", "out", NULL};

// `in` stops short of the hook, with room for the head under it or for a load beside the hand.
static const float SHORTEST = 0.3F;
enum { STALL_TICKS = 20, TURN_TICKS = TICKS_PER_SECOND };

static bool find_hand(const stickman *man, side *hand) {
    *hand = man->rope.phase != ROPE_NONE    ? man->rope.hand
            : hand_is_free(man, SIDE_RIGHT) ? SIDE_RIGHT
                                            : SIDE_LEFT;
    return !man->hands[*hand].item;
}

// It turns first if it is standing, and else fires over its shoulder.
static bool has_turned(task *job, vec2 target) {
    figure *body = job->man->body;
    float ahead = target.x - figure_feet(body).x;
    bool may_turn = figure_is_grounded(body) && !figure_is_guided(body) &&
                    figure_steering(body) == 0 && fabsf(ahead) > 0.2F;
    return !may_turn || figure_face(body, sign_of(ahead)) || job->ticks > TURN_TICKS;
}

// The middle of a long roof may be out of range where its nearest point is not.
static vec2 point_to_hook(const stickman *man, const thing *mark) {
    vec2 neck = figure_joint(man->body, JOINT_NECK);
    vec2 middle = thing_aim_point(mark);
    if (mark->kind != THING_SOLID || v2_distance(neck, middle) < ROPE_RANGE) return middle;
    hull outline = solid_hull((const solid *)mark);
    hull from = hull_disc(neck, 0);
    return v2_lerp(hull_gap(&outline, &from).position, middle, 0.001F);
}

typedef struct fire_command {
    command base;
    vec2 target_position;
} fire_command;

static status fire_step(task *job) {
    const fire_command *order = task_order(job);
    stickman *man = job->man;
    const thing *mark = task_target(job, REFER_THING);
    if (job->order->target_id && !mark) return task_fail(job, REASON_TARGET_GONE);
    vec2 target = mark ? point_to_hook(man, mark) : order->target_position;
    if (job->phase) {
        man->rope.target = target;
        return STATUS_RUNNING;
    }
    side hand;
    if (!find_hand(man, &hand)) return task_fail(job, REASON_HANDS_FULL);
    if (!has_turned(job, target)) return STATUS_RUNNING;
    rope_aim(job->world, man, hand, target);
    task_enter(job, "aim");
    return STATUS_RUNNING;
}

static status watch_the_hook(task *job) {
    rope_phase phase = job->man->rope.phase;
    if (!job->phase || phase == ROPE_AIMING) return STATUS_RUNNING;
    if (phase == ROPE_NONE) return task_fail(job, REASON_MISSED);
    job->phase = "release";
    if (phase == ROPE_FLYING) return STATUS_RUNNING;
    job->subject = mem_copy_text(rope_hold_id(job->world, job->man));
    return STATUS_SUCCEEDED;
}

static void call_back_the_hook(task *job) {
    if (job->phase && job->man->rope.phase != ROPE_HELD) rope_cut(job->world, job->man);
}

static const field FIRE_FIELDS[] = {
    {PARAMETER(fire_command, target_position, POINT), ON_STAGE, .flags = FIELD_OPTIONAL,
     .help = "A point to fire toward."},
    {TARGET_PARAMETER("target_id"), .accepts = REFER_THING,
     .flags = FIELD_OPTIONAL | FIELD_ALTERNATIVE, .help = "A thing to fire at."},
};
const command_type FIRE_ROPE_COMMAND = {
    {COMMAND(fire_command, "fire_rope", "fires a rope at {target_position}",
             "Shoots a hook up to 15 m, which holds the first solid, prop or figure in its way."),
     FIELDS(FIRE_FIELDS), .check = check_one_target},
    .actor = ACTOR_STICKMAN,
    .queued = true,
    .uses = USES_ARMS,
    .step = fire_step,
    .after_pose = watch_the_hook,
    .clean_up = call_back_the_hook};

typedef struct reel_command {
    command base;
    float length, speed;
    int direction;
} reel_command;

static status reel_step(task *job) {
    const reel_command *order = task_order(job);
    rope *line = &job->man->rope;
    if (line->phase != ROPE_HELD)
        return task_fail(job, job->ticks == 1 ? REASON_NO_ROPE : REASON_TARGET_GONE);
    float *goal = task_memory(job, sizeof *goal);
    if (job->ticks == 1) {
        job->subject = mem_copy_text(rope_hold_id(job->world, job->man));
        line->stalled_ticks = 0;
        *goal = GIVEN(order, length)           ? order->length
                : order->direction == REEL_OUT ? greater(ROPE_RANGE, line->length)
                                               : lesser(SHORTEST, line->length);
    }
    if (fabsf(line->length - *goal) < 0.001F) return STATUS_SUCCEEDED;
    if (line->stalled_ticks >= STALL_TICKS) {
        world_emit(job->world, &(event){.type = EVENT_ROPE_STALLED,
                                        .source = order->base.actor,
                                        .target = job->subject});
        return task_fail(job, REASON_BLOCKED);
    }
    line->goal = *goal;
    line->speed = order->speed;
    return STATUS_RUNNING;
}

static complaint check_reel(const void *def) {
    const reel_command *order = def;
    if (GIVEN(order, length) != GIVEN(order, direction)) return ACCEPTED;
    return (complaint){NULL, "needs either \"length\" or \"direction\""};
}

static const field REEL_FIELDS[] = {
    {PARAMETER(reel_command, length, NUMBER), RANGE(0, 100, "m"), .flags = FIELD_OPTIONAL,
     .help = "How long the rope is to be, from the hand."},
    {PARAMETER(reel_command, direction, CHOICE), .choices = REEL_NAMES,
     .flags = FIELD_OPTIONAL | FIELD_ALTERNATIVE, .phrase = "reels {direction}",
     .help = "As far as it goes: in to 0.3 m, or out to 15."},
    {PARAMETER(reel_command, speed, NUMBER), RANGE(0.05, 10, "m/s"), .initial = 2,
     .help = "How fast."},
};
const command_type REEL_COMMAND = {
    {COMMAND(reel_command, "reel", "reels to {length}",
             "Winds its rope in or lets it out. If that jams, it stalls."),
     FIELDS(REEL_FIELDS), .check = check_reel},
    .actor = ACTOR_STICKMAN,
    .queued = true,
    .uses = USES_ARMS,
    .step = reel_step};

static status release_step(task *job) {
    if (job->man->rope.phase != ROPE_HELD) return task_fail(job, REASON_NO_ROPE);
    job->subject = mem_copy_text(rope_hold_id(job->world, job->man));
    rope_let_go(job->world, job->man);
    return STATUS_SUCCEEDED;
}

const command_type RELEASE_ROPE_COMMAND = {
    {COMMAND(command, "release_rope", "lets go of the rope", "Lets go, and keeps its momentum.")},
    .actor = ACTOR_STICKMAN,
    .queued = true,
    .uses = USES_ARMS,
    .step = release_step};
