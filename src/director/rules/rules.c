#include "director/rules/rules.h"

#include "base/arena.h"
#include "base/hash.h"
#include "base/work.h"
#include "director/rules/conditions.h"
#include "director/rules/event_backlog.h"
#include "director/rules/matching.h"
#include "director/rules/rule_filter.h"
#include "director/run/sequence.h"

#include <string.h>

typedef struct rule {
    const rule_def *def;
    pool *source;
    uint32_t added_at, fired_at; // ticks; 0 for one that has never fired
    uint32_t rings;
    uint32_t hearing;   // the earliest tick whose events it has not got through
    int heard;          // how many of those it has
    list spent_sources; // of owned ids, for `once: "per_source"`
} rule;

static int index_of(const struct director *director, const char *id) {
    for (int i = 0; i < director->rules.count; i++) {
        work_spend(WORK_LOOK);
        if (strcmp(rules_at(director, i)->id, id) == 0) return i;
    }
    return -1;
}

static rule *rule_create(struct director *director, const rule_def *def, pool *source) {
    rule *made = MEM_NEW(rule);
    *made = (rule){.def = def, .source = pool_retain(source), .added_at = director->world->tick};
    made->hearing = made->added_at;
    director->rule_index_stale = true;
    return made;
}

static void rule_destroy(struct director *director, rule *old) {
    for (int i = 0; i < old->spent_sources.count; i++) mem_free(old->spent_sources.items[i]);
    list_free(&old->spent_sources);
    pool_release(old->source);
    mem_free(old);
    director->rule_index_stale = true;
}

reason rules_add(struct director *director, const rule_def *def, pool *source) {
    if (index_of(director, def->id) >= 0) return REASON_DUPLICATE_ID;
    if (director->rules.count >= MAX_RULES) return REASON_OVER_LIMIT;
    list_add(&director->rules, rule_create(director, def, source));
    return REASON_NONE;
}

reason rules_replace(struct director *director, const rule_def *def, pool *source) {
    int index = index_of(director, def->id);
    if (index < 0) return REASON_TARGET_GONE;
    rule *old = director->rules.items[index];
    director->rules.items[index] = rule_create(director, def, source);
    rule_destroy(director, old);
    return REASON_NONE;
}

reason rules_remove(struct director *director, const char *id) {
    int index = index_of(director, id);
    if (index < 0) return REASON_TARGET_GONE;
    rule_destroy(director, director->rules.items[index]);
    list_remove_at(&director->rules, index);
    return REASON_NONE;
}

reason rules_move(struct director *director, const char *id, uint32_t index) {
    int from = index_of(director, id);
    if (from < 0) return REASON_TARGET_GONE;
    list_move(&director->rules, from, index);
    director->rule_index_stale = true;
    return REASON_NONE;
}

void rules_clear(struct director *director) {
    while (backlog_oldest(director)) backlog_drop_oldest(director);
    while (director->rules.count)
        rule_destroy(director, director->rules.items[--director->rules.count]);
}

int rules_count(const struct director *director) {
    return director->rules.count;
}

const rule_def *rules_at(const struct director *director, int index) {
    return ((const rule *)director->rules.items[index])->def;
}

static void refresh_index(struct director *director) {
    if (!director->rule_index_stale) return;
    director->rule_index_stale = false;
    director->awaited_types = director->next_ring = 0;
    mem_free(director->triggers);
    director->triggers = mem_alloc((size_t)director->rules.count * sizeof(trigger));
    for (int i = 0; i < director->rules.count; i++) {
        const rule_def *def = rules_at(director, i);
        if (!def->enabled) continue;
        director->triggers[i] = (trigger){filter_bits_of_rule(def->when, def->id),
                                          event_type_bit(def->when->head.record->tag)};
        director->awaited_types |= director->triggers[i].type_bit;
    }
}

static bool is_spent(const rule *candidate) {
    return candidate->def->once == ONCE_YES && candidate->fired_at;
}

// The tick on which it next rings; UINT32_MAX for never.
static uint32_t next_ring_of(const rule *timer) {
    const event *when = timer->def->when;
    if (is_spent(timer) || (timer->rings && !GIVEN(when, every))) return UINT32_MAX;
    double seconds =
        (GIVEN(when, after) ? when->after : when->every) + (double)timer->rings * when->every;
    double tick = timer->added_at + ceil(seconds * TICKS_PER_SECOND - 0.5);
    return tick < UINT32_MAX ? (uint32_t)tick : UINT32_MAX;
}

void rules_ring_timers(struct director *director) {
    refresh_index(director);
    if (director->world->tick < director->next_ring) return;
    director->next_ring = UINT32_MAX;
    for (int i = 0; i < director->rules.count; i++) {
        if (director->triggers[i].type_bit != event_type_bit(EVENT_TIMER)) continue;
        rule *timer = director->rules.items[i];
        if (next_ring_of(timer) <= director->world->tick) {
            timer->rings++;
            world_emit(director->world, &(event){.type = EVENT_TIMER, .rule_id = timer->def->id});
        }
        if (next_ring_of(timer) < director->next_ring) director->next_ring = next_ring_of(timer);
    }
}

static bool is_spent_for(const rule *candidate, const char *source) {
    for (int i = 0; i < candidate->spent_sources.count; i++) {
        work_spend(WORK_LOOK);
        if (strcmp(candidate->spent_sources.items[i], source) == 0) return true;
    }
    return false;
}

// However short, a cooldown lasts to the end of the tick.
static bool is_cooling(const rule *candidate, uint32_t now) {
    float cooldown = candidate->def->cooldown;
    if (!candidate->fired_at || cooldown == 0) return false;
    return now == candidate->fired_at || now - candidate->fired_at < (uint32_t)ticks_in(cooldown);
}

static bool is_ready(const struct director *director, const rule *candidate, const event *cause) {
    if (is_spent(candidate) || is_cooling(candidate, director->world->tick)) return false;
    if (cause->type == EVENT_TIMER && strcmp(cause->rule_id, candidate->def->id) != 0) return false;
    return event_matches(director->world, candidate->def->when, cause) &&
           !is_spent_for(candidate, cause->source ? cause->source : "");
}

// Returns false, with a warning, where there is no room for another sequence.
static bool fire(struct director *director, rule *fired, const event *cause) {
    if (director->rule_sequence_count >= MAX_RULE_SEQUENCES) {
        world_emit(director->world,
                   &(event){.type = EVENT_WARNING,
                            .message = "a firing was skipped: 1,024 rule sequences are running",
                            .rule_id = fired->def->id});
        return false;
    }
    fired->fired_at = director->world->tick;
    if (fired->def->once == ONCE_PER_SOURCE) {
        list_add(&fired->spent_sources, mem_copy_text(cause->source ? cause->source : ""));
    }
    sequence *then = sequence_begin(director, fired->def->then, fired->source);
    then->from_rule = true;
    director->rule_sequence_count++;
    sequence_name(then, STAND_IN_SOURCE, cause->source);
    sequence_name(then, STAND_IN_TARGET, cause->target);
    return true;
}

static bool may_fit(trigger wanted, trigger offered) {
    return (wanted.type_bit & offered.type_bit) && !(wanted.filter_bits & ~offered.filter_bits);
}

// Returns whether it got through them.
static bool hear(struct director *director, int index, const event_batch *batch, uint64_t until) {
    rule *candidate = director->rules.items[index];
    struct world *world = director->world;
    if (candidate->hearing > batch->tick) return true;
    int first = candidate->hearing == batch->tick ? candidate->heard : 0;
    work_spend((uint64_t)batch->count);
    for (int k = first; k < batch->count; k++) {
        if (!may_fit(director->triggers[index], batch->offers[k].marks)) continue;
        if (work_done() >= until) {
            candidate->hearing = batch->tick;
            candidate->heard = k;
            return false;
        }
        const event *cause = batch->offers[k].happened;
        work_spend(WORK_SHAPE);
        if (is_ready(director, candidate, cause) &&
            conditions_hold(world, candidate->def->conditions, cause, &world->rng) &&
            !fire(director, candidate, cause))
            break;
    }
    candidate->hearing = batch->tick + 1;
    candidate->heard = 0;
    return true;
}

// A rule's place in the list decides the order, whichever of a tick's events came first.
void rules_fire(struct director *director) {
    refresh_index(director);
    backlog_take_events(director);
    uint64_t until = work_done() + 2ULL * WORK_PILE;
    for (const event_batch *batch; (batch = backlog_oldest(director));) {
        for (int i = 0; batch->count && i < director->rules.count; i++) {
            if (!may_fit(director->triggers[i], batch->any)) continue;
            if (work_done() < until && hear(director, i, batch, until)) continue;
            world_warn_of(director->world, OVERLOAD_RULES_LATE, NULL);
            return;
        }
        backlog_drop_oldest(director);
    }
}

void rules_hash(const struct director *director, uint64_t *hash) {
    for (int i = 0; i < director->rules.count; i++) {
        const rule *each = director->rules.items[i];
        hash_integer(hash, (uint64_t)each->fired_at << 32 | each->rings);
        hash_byte(hash, each->def->enabled);
    }
}

uint32_t rules_fired_at(const struct director *director, int index) {
    return ((const rule *)director->rules.items[index])->fired_at;
}
