// One command under way, from when it is issued until it ends.
#pragma once

#include "director/run/command.h"
#include "director/run/director_internal.h"

typedef struct task {
    struct director *director;
    struct world *world;
    command *order;         // its own copy, with variables and stand-ins resolved
    const command *written; // what that is a copy of, where a sequence issued it
    pool *source;
    struct sequence *issuer; // NULL where a behaviour began it, which no event tells of
    void (*on_end)(struct task *job, reason why); // tells whichever of the two it was
    stickman *man;                                // its actor, or NULL
    const char *subject; // owned: what `action_finished` names, where that is not `target_id`
    const char *phase;   // a string constant, or NULL
    int phase_ticks;     // counting the present one
    int ticks;           // since it started, counting the present one
    uint32_t stepped_at;
    reason reason;
    void *memory;
} task;

// The command is copied, and so are the names in its header, which the task then owns.
task *task_create(struct director *director, const command *order,
                  void (*on_end)(task *job, reason why));
// Runs its step for this tick, once. Returns whether that ended it, and so freed it.
bool task_step(task *job);
// The same for its `after_pose`.
bool task_after_pose(task *job);
// Reports the end, takes it off its list and frees it. REASON_NONE is success.
void task_end(task *job, reason why);
// The `action_finished` that tells of that end.
event task_end_event(const task *job, reason why);

// ---- For commands' handlers

// An action cannot start in mid-air, and waits no longer than this for a footing.
enum { FOOTING_TICKS = 10 * TICKS_PER_SECOND };

// The command, as the struct that its row describes.
static inline const void *task_order(const task *job) {
    return job->order;
}

// `return task_fail(job, REASON_...)`
status task_fail(task *job, reason why);
// Fails for any reason but REASON_NONE.
status task_result(task *job, reason why);
// The tick that calls this is the first of the phase.
void task_enter(task *job, const char *phase);
// The handler's own state: zeroed at first, and freed with the task.
void *task_memory(task *job, size_t size);
// What `target_id` names, where that is on stage and of a kind in `accepts`.
thing *task_target(const task *job, unsigned accepts);
