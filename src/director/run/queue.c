#include "director/run/queue.h"

#include "base/hash.h"
#include "base/work.h"
#include "figure/figure.h"
#include "figure/moves/borne.h"
#include "figure/moves/climb.h"
#include "figure/moves/set/crawl.h"
#include "figure/moves/set/ladder.h"
#include "figure/moves/sit.h"
#include "world/attachments/pairing.h"

#include <string.h>

// The actions that have started are always at the front.
static int running_count(const stickman *man) {
    int count = 0;
    while (count < man->tasks.count && ((task *)man->tasks.items[count])->ticks > 0) count++;
    return count;
}

static bool is_speech(const task *job) {
    return command_type_of(job->order)->uses == USES_VOICE;
}

void queue_add(task *job) {
    list *tasks = &job->man->tasks;
    int place = running_count(job->man);
    if (tasks->count - place >= MAX_WAITING_ACTIONS) {
        task_end(job, REASON_OVER_LIMIT);
        return;
    }
    list_add(tasks, job);
    if (!is_speech(job) || figure_state_of(job->man->body) == FIGURE_ANIMATED) return;
    // What it is told to say while down goes ahead of the actions that wait for it to get up.
    while (tasks->items[place] != job && is_speech(tasks->items[place])) place++;
    list_move(tasks, tasks->count - 1, (unsigned)place);
}

void queue_cancel(stickman *man) {
    while (man->tasks.count) task_end(man->tasks.items[0], REASON_CANCELLED);
}

void queue_interrupt(stickman *man) {
    for (int i = 0; i < running_count(man);) {
        if (is_speech(man->tasks.items[i])) {
            i++;
        } else {
            task_end(man->tasks.items[i], REASON_INTERRUPTED);
        }
    }
}

static unsigned uses_of(const task *job) {
    const command_type *type = command_type_of(job->order);
    return type->uses_now ? type->uses_now(job) : type->uses;
}

unsigned queue_in_use(const stickman *man) {
    unsigned in_use = 0;
    for (int i = running_count(man) - 1; i >= 0; i--) in_use |= uses_of(man->tasks.items[i]);
    return in_use;
}

bool queue_waits_for_legs(const stickman *man) {
    int next = running_count(man);
    return next < man->tasks.count && uses_of(man->tasks.items[next]) & USES_LEGS;
}

// Returns whether they are free now.
static bool frees_its_legs(const task *job) {
    figure *body = job->man->body;
    if (ladder_held(body)) return false;
    if (sit_phase_of(body) == SIT_NONE || command_type_of(job->order)->minds_seats)
        return !figure_is_in_move(body, &CLIMB_MOVE);
    sit_ask_to_rise(body);
    return false;
}

static bool is_sent_somewhere(const stickman *man) {
    const task *first = running_count(man) ? man->tasks.items[0] : NULL;
    return first && first->issuer && queue_in_use(man) & USES_LEGS;
}

// A partner that it follows has its legs and arms.
static bool is_held_up(task *job) {
    bool waits = pairing_follows(job->man) && uses_of(job) & (USES_LEGS | USES_ARMS);
    if (waits && !is_sent_somewhere(job->man->pair.partner)) job->man->pair.is_impatient = true;
    return waits || (uses_of(job) & (USES_LEGS | USES_ARMS) &&
                     figure_is_in_move(job->man->body, &BORNE_MOVE));
}

static bool needs_full_hands(const task *job) {
    return pairing_load(job->man) && uses_of(job) & USES_ARMS &&
           !command_type_of(job->order)->minds_figures;
}

static void advance(stickman *man) {
    figure_steer(man->body, pairing_follows(man) ? 0 : man->walk_velocity, NAN);
    unsigned in_use = 0;
    for (int i = 0; i < man->tasks.count;) {
        task *job = man->tasks.items[i];
        unsigned uses = uses_of(job);
        if (job->ticks == 0 && uses & in_use) return;
        if (figure_state_of(man->body) != FIGURE_ANIMATED && !is_speech(job)) return;
        if (job->ticks == 0 && is_held_up(job)) return;
        if (job->ticks == 0 && needs_full_hands(job)) {
            task_end(job, REASON_HANDS_FULL);
            continue;
        }
        bool parallel = job->order->parallel;
        if (uses & USES_LEGS) figure_steer(man->body, 0, NAN);
        if (job->ticks == 0 && uses & USES_LEGS && !frees_its_legs(job)) return;
        if (job->ticks == 0 && uses & (USES_LEGS | USES_ARMS) && !(in_use & USES_LEGS) &&
            crawl_is_ending(man->body) && !command_type_of(job->order)->starts_low &&
            man->walk_velocity == 0)
            return;
        bool started_before = job->ticks > 0;
        bool ended = task_step(job);
        // One that ends as it starts has taken no time, so the next may have this tick.
        if (ended && !started_before) continue;
        if (!parallel) return;
        in_use |= uses;
        i += !ended;
    }
}

static void take_turn(void *item, int index, void *context) {
    (void)index, (void)context;
    stickman *man = item;
    if (figure_state_of(man->body) != FIGURE_ANIMATED) queue_interrupt(man);
    man->had_turn = true;
    advance(man);
}

void queues_advance(struct director *director) {
    struct world *world = director->world;
    if (!list_visit_in_turns(&world->things[THING_STICKMAN], &world->turns.queues, 3ULL * WORK_PILE,
                             take_turn, NULL))
        world_warn_of(world, OVERLOAD_FIGURES, NULL);
}

void queues_after_pose(struct director *director) {
    const list *stickmen = &director->world->things[THING_STICKMAN];
    for (int i = 0; i < stickmen->count; i++) {
        stickman *man = stickmen->items[i];
        if (figure_state_of(man->body) != FIGURE_ANIMATED) queue_interrupt(man);
        if (!man->had_turn) continue;
        man->had_turn = false;
        for (int k = 0; k < running_count(man);) k += !task_after_pose(man->tasks.items[k]);
    }
}

void queues_hash(const struct director *director, uint64_t *hash) {
    const list *stickmen = &director->world->things[THING_STICKMAN];
    for (int i = 0; i < stickmen->count; i++) {
        const list *tasks = &((const stickman *)stickmen->items[i])->tasks;
        for (int k = 0; k < tasks->count; k++) {
            const task *job = tasks->items[k];
            hash_text(hash, job->order->head.record->name);
            hash_integer(hash, (uint64_t)job->ticks);
        }
    }
}
