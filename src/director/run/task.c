#include "director/run/task.h"

#include "base/arena.h"
#include "base/work.h"
#include "world/things/stickman.h"

#include <string.h>

task *task_create(struct director *director, const command *order,
                  void (*on_end)(task *job, reason why)) {
    work_spend(WORK_COMMAND);
    size_t size = order->head.record->size;
    command *copy = memcpy(mem_alloc_uncleared(size), order, size);
    copy->actor = mem_copy_text(order->actor);
    copy->target_id = mem_copy_text(order->target_id);
    task *job = MEM_NEW(task);
    *job = (task){.director = director, .world = director->world, .order = copy, .on_end = on_end};
    return job;
}

static bool conclude(task *job, status result) {
    if (result == STATUS_RUNNING) return false;
    task_end(job, result == STATUS_FAILED ? job->reason : REASON_NONE);
    return true;
}

bool task_step(task *job) {
    if (job->stepped_at == job->world->tick) return false;
    job->stepped_at = job->world->tick;
    job->ticks++;
    job->phase_ticks++;
    const task_watcher *watcher = job->director->watcher;
    if (watcher && job->issuer && job->ticks == 1) watcher->started(watcher->context, job);
    return conclude(job, command_type_of(job->order)->step(job));
}

bool task_after_pose(task *job) {
    work_spend(WORK_LOOK);
    const command_type *type = command_type_of(job->order);
    return job->ticks > 0 && type->after_pose && conclude(job, type->after_pose(job));
}

event task_end_event(const task *job, reason why) {
    const command *order = job->order;
    return (event){.type = EVENT_ACTION_FINISHED,
                   .source = order->actor ? order->actor : "stage",
                   .target = job->subject ? job->subject : order->target_id,
                   .action = order->head.record->name,
                   .id = order->id,
                   .status = why == REASON_NONE ? STATUS_SUCCEEDED : STATUS_FAILED,
                   .reason = why};
}

// The stage's own commands succeed in silence unless they have an id: every pointer move is one,
// and a rule on `action_finished` would otherwise be fired by its own steps.
static void announce(const task *job, reason why) {
    const command *order = job->order;
    if (!order->actor && why == REASON_NONE && order->id.kind == VALUE_NONE) return;
    event ending = task_end_event(job, why);
    world_emit(job->world, &ending);
}

void task_end(task *job, reason why) {
    const command_type *type = command_type_of(job->order);
    const task_watcher *watcher = job->director->watcher;
    if (watcher && job->issuer) watcher->ended(watcher->context, job, why);
    if (job->ticks > 0 && type->clean_up) type->clean_up(job);
    if (job->issuer) announce(job, why);
    list_remove(job->man && type->queued ? &job->man->tasks : &job->director->stage_tasks, job);
    job->on_end(job, why);
    pool_release(job->source);
    mem_free(job->order->actor);
    mem_free(job->order->target_id);
    mem_free(job->order);
    mem_free(job->subject);
    mem_free(job->memory);
    mem_free(job);
}

status task_fail(task *job, reason why) {
    job->reason = why;
    return STATUS_FAILED;
}

status task_result(task *job, reason why) {
    return why == REASON_NONE ? STATUS_SUCCEEDED : task_fail(job, why);
}

void task_enter(task *job, const char *phase) {
    job->phase = phase;
    job->phase_ticks = 1;
}

void *task_memory(task *job, size_t size) {
    if (!job->memory) job->memory = mem_alloc(size);
    return job->memory;
}

thing *task_target(const task *job, unsigned accepts) {
    thing *item = world_find(job->world, job->order->target_id);
    return item && accepts & 1U << item->kind ? item : NULL;
}
