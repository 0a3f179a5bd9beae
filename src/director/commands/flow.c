// Commands that shape a sequence: waiting, joining, and running a script.
#include "director/run/director_internal.h"
#include "director/run/rows.h"
#include "director/run/sequence.h"

static status wait_step(task *job) {
    if (ticks_in(job->order.duration) == 0) return STATUS_SUCCEEDED;
    return STATUS_RUNNING;
}

static status wait_after_pose(task *job) {
    return job->ticks >= ticks_in(job->order.duration) ? STATUS_SUCCEEDED : STATUS_RUNNING;
}

static const field WAIT_FIELDS[] = {
    {PARAMETER(duration, "duration", NUMBER), ANY_TIME, .initial = 1, .help = "How long."}};
const command_type WAIT_COMMAND = {
    {COMMAND("wait", "waits {duration}", "Lets time pass."), FIELDS(WAIT_FIELDS)},
    .actor = ACTOR_OPTIONAL,
    .queued = true,
    .step = wait_step,
    .after_pose = wait_after_pose};

static status keep_running(task *job) {
    (void)job;
    return STATUS_RUNNING;
}

typedef struct listening {
    int tick; // the task's own
    int next; // the first of that tick's events that it has not seen
} listening;

static status wait_for_after_pose(task *job) {
    listening *heard = task_memory(job, sizeof *heard);
    if (heard->tick != job->ticks)
        *heard = (listening){job->ticks, job->director->first_live_event};
    event pattern = *job->order.event;
    pattern.source = bind_reference(pattern.source, job->issuer->names);
    pattern.target = bind_reference(pattern.target, job->issuer->names);
    const list *events = &job->world->events;
    while (heard->next < events->count) {
        const event *happened = events->items[heard->next++];
        if (director_event_matches(job->director, &pattern, happened)) return STATUS_SUCCEEDED;
    }
    if (job->ticks >= ticks_in(job->order.duration)) return task_fail(job, REASON_TIMEOUT);
    return STATUS_RUNNING;
}

static const field WAIT_FOR_FIELDS[] = {
    {PARAMETER(event, "event", OBJECT), .family = &EVENTS, .flags = FIELD_REQUIRED,
     .help = "The event, written like a rule's `when`."},
    {PARAMETER(duration, "timeout", NUMBER), ANY_TIME, .initial = 3600,
     .help = "How long before it gives up."},
};
const command_type WAIT_FOR_COMMAND = {
    {COMMAND("wait_for", "wait until {event}", "Waits for an event."), FIELDS(WAIT_FOR_FIELDS)},
    .step = keep_running,
    .after_pose = wait_for_after_pose};

// A parallel `join` would wait for nothing that matters, and two would wait for each other.
static status join_step(task *job) {
    return job->order.parallel || job->issuer->unfinished == 1 ? STATUS_SUCCEEDED : STATUS_RUNNING;
}

const command_type JOIN_COMMAND = {{COMMAND("join", "wait for the parallel steps",
                                            "Waits for this sequence's parallel commands.")},
                                   .step = join_step,
                                   .after_pose = join_step};

static status run_script_step(task *job) {
    if (job->ticks > 1) return STATUS_RUNNING;
    sequence *lines = sequence_begin(job->director, job->order.script, job->source);
    lines->start_tick = job->world->tick;
    lines->caller = job;
    lines->from_rule = job->issuer->from_rule;
    job->director->rule_sequence_count += lines->from_rule;
    for (stand_in i = 0; i < STAND_IN_COUNT; i++) sequence_name(lines, i, job->issuer->names[i]);
    return STATUS_RUNNING;
}

static const field RUN_SCRIPT_FIELDS[] = {
    {PARAMETER(script, "script", SCRIPT), .flags = FIELD_REQUIRED, .help = "The script's text."}};
const command_type RUN_SCRIPT_COMMAND = {
    {COMMAND("run_script", "run a script",
             "Runs a script to its end, and fails with the reason of its first failed line."),
     FIELDS(RUN_SCRIPT_FIELDS)},
    .step = run_script_step};
