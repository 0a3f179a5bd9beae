#include "director/run/sequence.h"

#include "base/arena.h"
#include "base/hash.h"
#include "base/work.h"
#include "director/run/queue.h"
#include "world/attachments/pairing.h"
#include <string.h>

// Rules that fire each other get this many commands a tick between them; the rest wait their turn.
enum { RULE_COMMANDS_PER_TICK = 4096 };
// So do parallel commands that would run beside this many others of the stage's own.
enum { MOST_STAGE_TASKS = 4096 };

sequence *sequence_begin(struct director *director, def_list steps, pool *source) {
    sequence *begun = MEM_NEW(sequence);
    begun->steps = steps;
    begun->source = pool_retain(source);
    begun->start_tick = director->world->tick + 1;
    begun->first_failure = REASON_NONE;
    list_add(&director->sequences, begun);
    return begun;
}

void sequence_name(sequence *steps, stand_in which, const char *id) {
    mem_replace_text(&steps->names[which], id);
}

static void note_end(task *job, reason why) {
    sequence *steps = job->issuer;
    steps->unfinished--;
    if (steps->awaited == job) steps->awaited = NULL;
    if (steps->first_failure == REASON_NONE) steps->first_failure = why;
}

static void bind_name(const char **owned, const sequence *steps) {
    const char *meant = bind_reference(*owned, steps->names);
    if (meant != *owned) mem_replace_text(owned, meant);
}

static reason bind_task(task *job) {
    command *order = job->order;
    bind_name(&order->actor, job->issuer);
    bind_name(&order->target_id, job->issuer);
    if (order->actor) {
        thing *actor = world_find(job->world, order->actor);
        if (!actor || actor->kind != THING_STICKMAN) return REASON_TARGET_GONE;
        job->man = (stickman *)actor;
    }
    return bind_numbers(task_binder(job), order) ? REASON_NONE : REASON_BAD_VALUE;
}

static void issue(struct director *director, sequence *steps) {
    const command *order = sequence_step(steps, steps->next++);
    task *job = task_create(director, order, note_end);
    job->issuer = steps;
    job->written = order;
    job->source = pool_retain(steps->source);
    steps->unfinished++;
    if (!order->parallel) steps->awaited = job;

    if (order->doubt) {
        world_emit(director->world, &(event){.type = EVENT_WARNING, .message = order->doubt});
    }
    reason refused = bind_task(job);
    if (refused != REASON_NONE) {
        task_end(job, refused);
        return;
    }
    if (job->man && order->mode == MODE_NOW) {
        queue_cancel(job->man);
        if (!command_type_of(order)->minds_figures || !job->man->pair.carries)
            pairing_part(job->man, false);
    }
    if (job->man && command_type_of(order)->queued) {
        queue_add(job);
    } else {
        list_add(&director->stage_tasks, job);
        task_step(job);
    }
}

// Visits the tasks in order; `visit` says whether it ended the one that it was given.
static void each_stage_task(struct director *director, bool (*visit)(task *job)) {
    for (int i = 0; i < director->stage_tasks.count;) i += !visit(director->stage_tasks.items[i]);
}

// Rules have an allowance apart, so that they hold up no script. A host's command never waits.
void sequences_advance(struct director *director) {
    int budget = RULE_COMMANDS_PER_TICK;
    int64_t left[] = {4LL * WORK_PILE, 3LL * WORK_PILE};
    for (int i = 0; i < director->sequences.count; i++) {
        sequence *steps = director->sequences.items[i];
        if (steps->start_tick > director->world->tick) continue;
        while (!steps->awaited && steps->next < steps->steps.count) {
            if (steps->from_rule && --budget < 0) break;
            bool is_full = director->stage_tasks.count >= MOST_STAGE_TASKS &&
                           sequence_step(steps, steps->next)->parallel;
            if (!steps->from_host && (is_full || left[steps->from_rule] <= 0)) {
                world_warn_of(director->world, OVERLOAD_COMMANDS, NULL);
                break;
            }
            uint64_t before = work_done();
            issue(director, steps);
            left[steps->from_rule] -= (int64_t)(work_done() - before);
        }
    }
    // What the commands above have left of their allowances, or else a little.
    director->steps_until = work_done() + (work_done() < 2ULL * WORK_PILE ? 3 : 1) * WORK_PILE;
    each_stage_task(director, task_step);
}

static void retire(struct director *director, sequence *steps) {
    if (steps->caller) task_end(steps->caller, steps->first_failure);
    if (steps->ticket) {
        outcome *result = MEM_NEW(outcome);
        bool failed = steps->first_failure != REASON_NONE;
        *result = (outcome){steps->ticket, failed ? STATUS_FAILED : STATUS_SUCCEEDED,
                            steps->first_failure};
        list_add(&director->outcomes, result);
    }
    director->rule_sequence_count -= steps->from_rule;
    for (int i = 0; i < STAND_IN_COUNT; i++) mem_free(steps->names[i]);
    pool_release(steps->source);
    mem_free(steps);
}

static bool retire_finished(struct director *director) {
    list *all = &director->sequences;
    bool caller_ended = false;
    work_spend(WORK_GLANCE * (uint64_t)all->count);
    int kept = 0;
    for (int i = 0; i < all->count; i++) {
        sequence *steps = all->items[i];
        if (steps->next < steps->steps.count || steps->unfinished > 0) {
            all->items[kept++] = steps;
            continue;
        }
        caller_ended |= steps->caller != NULL;
        retire(director, steps);
    }
    all->count = kept;
    return caller_ended;
}

void sequences_end_tick(struct director *director) {
    // The end of one command may be what another, earlier in the list, is waiting for.
    director->waits_until = work_done() + WORK_PILE;
    for (bool more = true; more && work_done() < director->waits_until;) {
        int events = director->world->events.count;
        each_stage_task(director, task_after_pose);
        more = retire_finished(director) || director->world->events.count > events;
    }
}

static bool leads_to(const sequence *steps, const task *job) {
    for (; job; job = job->issuer->caller) {
        if (job->issuer == steps) return true;
    }
    return false;
}

void sequences_cancel(struct director *director, const task *survivor) {
    work_spend(WORK_LOOK * (uint64_t)director->sequences.count);
    for (int i = 0; i < director->sequences.count; i++) {
        sequence *steps = director->sequences.items[i];
        bool given_after = steps->from_host && steps->next == 0;
        if (given_after || leads_to(steps, survivor) || steps->next == steps->steps.count) continue;
        steps->next = steps->steps.count;
        if (steps->first_failure == REASON_NONE) steps->first_failure = REASON_CANCELLED;
    }
    const list *stickmen = &director->world->things[THING_STICKMAN];
    for (int i = 0; i < stickmen->count; i++) queue_cancel(stickmen->items[i]);
    for (int i = 0; i < director->stage_tasks.count;) {
        task *job = director->stage_tasks.items[i];

        if (job == survivor || command_type_of(job->order)->ends_with_its_script) {
            i++;
        } else {
            task_end(job, REASON_CANCELLED);
        }
    }
}

void sequences_hash(const struct director *director, uint64_t *hash) {
    for (int i = 0; i < director->sequences.count; i++) {
        const sequence *steps = director->sequences.items[i];
        hash_integer(hash, (uint64_t)(steps->steps.count - steps->next));
    }
    for (int i = 0; i < director->stage_tasks.count; i++) {
        hash_integer(hash, (uint64_t)((const task *)director->stage_tasks.items[i])->ticks);
    }
}

const command *sequence_next_order(const task *job) {
    // So many lines that start together are looked past.
    enum { FARTHEST = 16 };
    const list *tasks = &job->man->tasks;
    for (int i = 0; i < tasks->count && i < FARTHEST; i++) {
        const task *next = tasks->items[i];
        bool talks_over = command_type_of(next->order)->uses == USES_VOICE && next->order->parallel;
        if (next->ticks == 0 && !talks_over) return next->order;
    }
    const sequence *steps = job->issuer;
    if (!steps || steps->awaited != job) return NULL;
    for (int i = steps->next; i < steps->steps.count && i < steps->next + FARTHEST; i++) {
        const command *next = sequence_step(steps, i);
        const char *actor = bind_reference(next->actor, steps->names);
        if (actor && strcmp(actor, job->man->base.id) == 0 &&
            command_type_of(next)->uses != USES_VOICE)
            return next;
        if (!next->parallel) break;
    }
    return NULL;
}
