// Commands that shape a sequence: waiting, joining, running a script and stopping.
#include "base/work.h"
#include "director/commands/commands.h"
#include "director/minds/mind.h"
#include "director/rules/matching.h"
#include "director/run/queue.h"
#include "director/run/rows.h"
#include "director/run/sequence.h"
#include "world/things/stickman.h"

typedef struct wait_command {
    command base;
    float duration;
} wait_command;

static status wait_step(task *job) {
    const wait_command *order = task_order(job);
    if (ticks_in(order->duration) == 0) return STATUS_SUCCEEDED;
    return STATUS_RUNNING;
}

static status wait_after_pose(task *job) {
    const wait_command *order = task_order(job);
    return job->ticks >= ticks_in(order->duration) ? STATUS_SUCCEEDED : STATUS_RUNNING;
}

static const field WAIT_FIELDS[] = {
    {PARAMETER(wait_command, duration, NUMBER), ANY_TIME, .initial = 1, .help = "How long."}};
const command_type WAIT_COMMAND = {
    {COMMAND(wait_command, "wait", "waits {duration}", "Lets time pass."), FIELDS(WAIT_FIELDS)},
    .actor = ACTOR_OPTIONAL,
    .queued = true,
    .step = wait_step,
    .after_pose = wait_after_pose};

status wait_for_step(task *job) {
    (void)job;
    return STATUS_RUNNING;
}

// A wait looks at this many events even when the tick's allowance for waits is spent.
enum { FEW_EVENTS = 64 };

typedef struct listening {
    int tick; // the task's own
    int next; // the first of that tick's events that it has not seen
} listening;

status wait_for_after_pose(task *job) {
    const wait_for_command *order = task_order(job);
    listening *heard = task_memory(job, sizeof *heard);
    if (heard->tick != job->ticks)
        *heard = (listening){job->ticks, job->director->first_live_event};
    event pattern = *order->event;
    pattern.source = bind_reference(pattern.source, job->issuer->names);
    pattern.target = bind_reference(pattern.target, job->issuer->names);
    const list *events = &job->world->events;
    for (int count = 0; heard->next < events->count; count++) {
        if (count == FEW_EVENTS && work_done() >= job->director->waits_until) {
            world_warn_of(job->world, OVERLOAD_EVENTS_MISSED, NULL);
            heard->next = events->count;
            break;
        }
        const event *happened = events->items[heard->next++];
        work_spend(WORK_LOOK);
        if (event_matches(job->world, &pattern, happened)) return STATUS_SUCCEEDED;
    }
    if (job->ticks >= ticks_in(order->timeout)) return task_fail(job, REASON_TIMEOUT);
    return STATUS_RUNNING;
}

// A parallel `join` would wait for nothing that matters, and two would wait for each other.
static status join_step(task *job) {
    return job->order->parallel || job->issuer->unfinished == 1 ? STATUS_SUCCEEDED : STATUS_RUNNING;
}

const command_type JOIN_COMMAND = {{COMMAND(command, "join", "wait for the parallel steps",
                                            "Waits for this sequence's parallel commands.")},
                                   .step = join_step,
                                   .after_pose = join_step};

static status run_script_step(task *job) {
    const script_command *order = task_order(job);
    if (job->ticks > 1) return STATUS_RUNNING;
    sequence *lines = sequence_begin(job->director, order->script, job->source);
    lines->start_tick = job->world->tick;
    lines->caller = job;
    lines->from_rule = job->issuer->from_rule;
    job->director->rule_sequence_count += lines->from_rule;
    for (stand_in i = 0; i < STAND_IN_COUNT; i++) sequence_name(lines, i, job->issuer->names[i]);
    return STATUS_RUNNING;
}

static const field RUN_SCRIPT_FIELDS[] = {{PARAMETER(script_command, script, SCRIPT),
                                           .flags = FIELD_REQUIRED, .help = "The script's text."}};
const command_type RUN_SCRIPT_COMMAND = {
    {COMMAND(script_command, "run_script", "run a script",
             "Runs a script to its end, and fails with the reason of its first failed line."),
     FIELDS(RUN_SCRIPT_FIELDS)},
    .ends_with_its_script = true,
    .step = run_script_step};

static status stop_step(task *job) {
    queue_cancel(job->man);
    job->man->mind->watching = (gaze_order){0};
    job->man->walk_velocity = 0;
    return STATUS_SUCCEEDED;
}

const command_type STOP_COMMAND = {
    {COMMAND(command, "stop", "stops",
             "Cancels its queue, and ends any `walk`, `look_at` or `track`.")},
    .actor = ACTOR_STICKMAN,
    .step = stop_step};
