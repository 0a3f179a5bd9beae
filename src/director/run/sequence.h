// A list of commands being issued in order: a stickman's `actions`, a rule's `then`, a script, or
// a host's single command. It ends once all of them have.
#pragma once

#include "director/run/binding.h"
#include "director/run/task.h"

// How a submitted command ended.
typedef struct outcome {
    uint32_t ticket;
    status status;
    reason reason;
} outcome;

typedef struct sequence {
    def_list steps; // of `const command *`
    int next;
    pool *source;
    uint32_t start_tick;
    const char *names[STAND_IN_COUNT]; // owned
    task *awaited;
    int unfinished; // tasks that it has issued
    reason first_failure;
    task *caller;       // the `run_script` that ends with it
    thing_serial owner; // the stickman whose `actions` it is
    uint32_t ticket;
    bool from_host, from_rule;
} sequence;

// It starts on the next tick. Retains `source`.
sequence *sequence_begin(struct director *director, def_list steps, pool *source);
void sequence_name(sequence *steps, stand_in which, const char *id);

// Issues every command that is due, and steps those that are in no queue.
void sequences_advance(struct director *director);
// Lets those commands see the tick's events, then retires the sequences that are done.
void sequences_end_tick(struct director *director);
// Cancels all that is under way but `survivor`, its sequence and those that called it.
void sequences_cancel(struct director *director, const task *survivor);
void sequences_hash(const struct director *director, uint64_t *hash);

// What an action's actor has been told to do straight after it, speech over it aside; else NULL.
const command *sequence_next_order(const task *job);

static inline const command *sequence_step(const sequence *steps, int index) {
    return ((const command *const *)steps->steps.items)[index];
}

// For a task that a sequence has issued.
static inline binder task_binder(const task *job) {
    return (binder){job->world, job->issuer->names, &job->world->rng};
}
