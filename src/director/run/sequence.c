#include "director/run/sequence.h"

#include "base/arena.h"
#include "base/hash.h"
#include "director/run/crew.h"
#include "director/run/queue.h"

// Rules that fire each other get this many commands a tick between them; the rest wait their turn.
enum { RULE_COMMANDS_PER_TICK = 4096 };

sequence *sequence_begin(director *boss, def_list steps, pool *source) {
    sequence *begun = MEM_NEW(sequence);
    begun->steps = steps;
    begun->source = pool_retain(source);
    begun->start_tick = boss->stage->tick + 1;
    begun->first_failure = REASON_NONE;
    list_add(&boss->sequences, begun);
    return begun;
}

void sequence_name(sequence *steps, stand_in which, const char *id) {
    mem_replace_text(&steps->names[which], id);
}

void sequence_task_ended(sequence *steps, const task *job, reason why) {
    steps->unfinished--;
    if (steps->awaited == job) steps->awaited = NULL;
    if (steps->first_failure == REASON_NONE) steps->first_failure = why;
}

static reason bind_task(task *job) {
    command *order = &job->order;
    order->actor = mem_copy_text(bind_reference(order->actor, job->issuer->names));
    order->target_id = mem_copy_text(bind_reference(order->target_id, job->issuer->names));
    if (order->actor) {
        thing *actor = world_find(job->stage, order->actor);
        if (!actor || actor->kind != THING_STICKMAN) return REASON_TARGET_GONE;
        job->man = (stickman *)actor;
    }
    return bind_numbers(job->stage, order) ? REASON_NONE : REASON_BAD_VALUE;
}

static void issue(director *boss, sequence *steps) {
    const command *order = (const command *)steps->steps.items + steps->next++;
    task *job = MEM_NEW(task);
    *job = (task){.boss = boss, .stage = boss->stage, .order = *order, .issuer = steps};
    job->source = pool_retain(steps->source);
    steps->unfinished++;
    if (!order->parallel) steps->awaited = job;

    reason refused = bind_task(job);
    if (refused != REASON_NONE) {
        task_end(job, refused);
        return;
    }
    if (job->man && order->mode == MODE_NOW) queue_cancel(job->man);
    if (job->man && command_type_of(order)->queued) {
        queue_add(job);
    } else {
        list_add(&boss->stage_tasks, job);
        task_step(job);
    }
}

// Visits the tasks in order; `visit` says whether it ended the one that it was given.
static void each_stage_task(director *boss, bool (*visit)(task *job)) {
    for (int i = 0; i < boss->stage_tasks.count;) i += !visit(boss->stage_tasks.items[i]);
}

void sequences_advance(director *boss) {
    int budget = RULE_COMMANDS_PER_TICK;
    for (int i = 0; i < boss->sequences.count; i++) {
        sequence *steps = boss->sequences.items[i];
        if (steps->start_tick > boss->stage->tick) continue;
        while (!steps->awaited && steps->next < steps->steps.count) {
            if (steps->from_rule && --budget < 0) break;
            issue(boss, steps);
        }
    }
    each_stage_task(boss, task_step);
}

static void retire(director *boss, sequence *steps) {
    if (steps->caller) task_end(steps->caller, steps->first_failure);
    if (steps->ticket) {
        outcome *result = MEM_NEW(outcome);
        bool failed = steps->first_failure != REASON_NONE;
        *result = (outcome){steps->ticket, failed ? STATUS_FAILED : STATUS_SUCCEEDED,
                            steps->first_failure};
        list_add(&boss->outcomes, result);
    }
    boss->rule_sequence_count -= steps->from_rule;
    for (int i = 0; i < STAND_IN_COUNT; i++) mem_free(steps->names[i]);
    pool_release(steps->source);
    mem_free(steps);
}

static bool retire_finished(director *boss) {
    list *all = &boss->sequences;
    bool caller_ended = false;
    int kept = 0;
    for (int i = 0; i < all->count; i++) {
        sequence *steps = all->items[i];
        if (steps->next < steps->steps.count || steps->unfinished > 0) {
            all->items[kept++] = steps;
            continue;
        }
        caller_ended |= steps->caller != NULL;
        retire(boss, steps);
    }
    all->count = kept;
    return caller_ended;
}

void sequences_end_tick(director *boss) {
    // The end of one command may be what another, earlier in the list, is waiting for.
    for (bool more = true; more;) {
        int events = boss->stage->events.count;
        each_stage_task(boss, task_after_pose);
        more = retire_finished(boss) || boss->stage->events.count > events;
    }
}

static bool leads_to(const sequence *steps, const task *job) {
    for (; job; job = job->issuer->caller) {
        if (job->issuer == steps) return true;
    }
    return false;
}

void sequences_cancel(director *boss, const task *survivor) {
    for (int i = 0; i < boss->sequences.count; i++) {
        sequence *steps = boss->sequences.items[i];
        bool given_after = steps->from_host && steps->next == 0;
        if (given_after || leads_to(steps, survivor) || steps->next == steps->steps.count) continue;
        steps->next = steps->steps.count;
        if (steps->first_failure == REASON_NONE) steps->first_failure = REASON_CANCELLED;
    }
    const list *stickmen = &boss->stage->things[THING_STICKMAN];
    for (int i = 0; i < stickmen->count; i++) queue_cancel(stickmen->items[i]);
    for (int i = 0; i < boss->stage_tasks.count;) {
        task *job = boss->stage_tasks.items[i];
        // A script ends by itself, with the sequence that it began.
        if (job == survivor || command_type_of(&job->order) == &RUN_SCRIPT_COMMAND) {
            i++;
        } else {
            task_end(job, REASON_CANCELLED);
        }
    }
}

void sequences_hash(const director *boss, uint64_t *hash) {
    for (int i = 0; i < boss->sequences.count; i++) {
        const sequence *steps = boss->sequences.items[i];
        hash_integer(hash, (uint64_t)(steps->steps.count - steps->next));
    }
    for (int i = 0; i < boss->stage_tasks.count; i++) {
        hash_integer(hash, (uint64_t)((const task *)boss->stage_tasks.items[i])->ticks);
    }
}
