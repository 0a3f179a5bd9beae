#include "director/rules/rules.h"

#include "base/arena.h"
#include "base/hash.h"
#include "director/rules/marks.h"
#include "director/run/crew.h"
#include "director/run/sequence.h"

#include <string.h>

typedef struct rule {
    const rule_def *def;
    pool *source;
    uint32_t added_at, fired_at; // ticks; 0 for one that has never fired
    uint32_t rings;
    list spent_sources; // of owned ids, for `once: "per_source"`
} rule;

// What a rule waits for. They lie side by side, so that passing over a thousand takes a
// microsecond.
typedef struct trigger {
    uint64_t marks;
    unsigned type_bit; // 0 for a rule that is not enabled
} trigger;

static int index_of(const director *boss, const char *id) {
    for (int i = 0; i < boss->rules.count; i++) {
        if (strcmp(director_rule(boss, i)->id, id) == 0) return i;
    }
    return -1;
}

static rule *rule_create(director *boss, const rule_def *def, pool *source) {
    rule *made = MEM_NEW(rule);
    *made = (rule){.def = def, .source = pool_retain(source), .added_at = boss->stage->tick};
    boss->rule_index_stale = true;
    return made;
}

static void rule_destroy(director *boss, rule *old) {
    for (int i = 0; i < old->spent_sources.count; i++) mem_free(old->spent_sources.items[i]);
    list_free(&old->spent_sources);
    pool_release(old->source);
    mem_free(old);
    boss->rule_index_stale = true;
}

reason rules_add(director *boss, const rule_def *def, pool *source) {
    if (index_of(boss, def->id) >= 0) return REASON_DUPLICATE_ID;
    if (boss->rules.count >= MAX_RULES) return REASON_OVER_LIMIT;
    list_add(&boss->rules, rule_create(boss, def, source));
    return REASON_NONE;
}

reason rules_replace(director *boss, const rule_def *def, pool *source) {
    int index = index_of(boss, def->id);
    if (index < 0) return REASON_TARGET_GONE;
    rule *old = boss->rules.items[index];
    boss->rules.items[index] = rule_create(boss, def, source);
    rule_destroy(boss, old);
    return REASON_NONE;
}

reason rules_remove(director *boss, const char *id) {
    int index = index_of(boss, id);
    if (index < 0) return REASON_TARGET_GONE;
    rule_destroy(boss, boss->rules.items[index]);
    list_remove_at(&boss->rules, index);
    return REASON_NONE;
}

reason rules_move(director *boss, const char *id, uint32_t index) {
    int from = index_of(boss, id);
    if (from < 0) return REASON_TARGET_GONE;
    list_move(&boss->rules, from, index);
    boss->rule_index_stale = true;
    return REASON_NONE;
}

void rules_clear(director *boss) {
    while (boss->rules.count) rule_destroy(boss, boss->rules.items[--boss->rules.count]);
}

int director_rule_count(const director *boss) {
    return boss->rules.count;
}

const rule_def *director_rule(const director *boss, int index) {
    return ((const rule *)boss->rules.items[index])->def;
}

static void refresh_index(director *boss) {
    if (!boss->rule_index_stale) return;
    boss->rule_index_stale = false;
    boss->awaited_types = boss->next_ring = 0;
    mem_free(boss->triggers);
    boss->triggers = mem_alloc((size_t)boss->rules.count * sizeof(trigger));
    for (int i = 0; i < boss->rules.count; i++) {
        const rule_def *def = director_rule(boss, i);
        if (!def->enabled) continue;
        boss->triggers[i] =
            (trigger){marks_of_pattern(def->when), 1U << def->when->head.record->tag};
        boss->awaited_types |= boss->triggers[i].type_bit;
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

void rules_ring_timers(director *boss) {
    refresh_index(boss);
    if (boss->stage->tick < boss->next_ring) return;
    boss->next_ring = UINT32_MAX;
    for (int i = 0; i < boss->rules.count; i++) {
        if (boss->triggers[i].type_bit != 1U << EVENT_TIMER) continue;
        rule *timer = boss->rules.items[i];
        if (next_ring_of(timer) <= boss->stage->tick) {
            timer->rings++;
            world_emit(boss->stage, &(event){.type = EVENT_TIMER, .rule_id = timer->def->id});
        }
        if (next_ring_of(timer) < boss->next_ring) boss->next_ring = next_ring_of(timer);
    }
}

static bool is_spent_for(const rule *candidate, const char *source) {
    for (int i = 0; i < candidate->spent_sources.count; i++) {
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

static bool is_ready(const director *boss, const rule *candidate, const event *cause) {
    if (is_spent(candidate) || is_cooling(candidate, boss->stage->tick)) return false;
    if (cause->type == EVENT_TIMER && strcmp(cause->rule_id, candidate->def->id) != 0) return false;
    return director_event_matches(boss, candidate->def->when, cause) &&
           !is_spent_for(candidate, cause->source ? cause->source : "");
}

// Returns false, with a warning, where there is no room for another sequence.
static bool fire(director *boss, rule *fired, const event *cause) {
    if (boss->rule_sequence_count >= MAX_RULE_SEQUENCES) {
        world_emit(boss->stage,
                   &(event){.type = EVENT_WARNING,
                            .message = "a firing was skipped: 1,024 rule sequences are running",
                            .rule_id = fired->def->id});
        return false;
    }
    fired->fired_at = boss->stage->tick;
    if (fired->def->once == ONCE_PER_SOURCE) {
        list_add(&fired->spent_sources, mem_copy_text(cause->source ? cause->source : ""));
    }
    sequence *then = sequence_begin(boss, fired->def->then, fired->source);
    then->from_rule = true;
    boss->rule_sequence_count++;
    sequence_name(then, STAND_IN_SOURCE, cause->source);
    sequence_name(then, STAND_IN_TARGET, cause->target);
    return true;
}

static bool may_fit(trigger wanted, trigger offered) {
    return (wanted.type_bit & offered.type_bit) && !(wanted.marks & ~offered.marks);
}

// A rule's place in the list decides the order, whichever of the tick's events came first.
void rules_fire(director *boss) {
    world *stage = boss->stage;
    refresh_index(boss);
    int count = stage->events.count - boss->first_live_event;
    if (!count || !boss->awaited_types) return;
    trigger *offers = mem_alloc((size_t)count * sizeof *offers);
    trigger any = {0};
    for (int k = 0; k < count; k++) {
        const event *cause = stage->events.items[boss->first_live_event + k];
        if (!(boss->awaited_types & 1U << cause->type)) continue;
        offers[k] = (trigger){marks_of_event(stage, cause), 1U << cause->type};
        any = (trigger){any.marks | offers[k].marks, any.type_bit | offers[k].type_bit};
    }
    for (int i = 0; any.type_bit && i < boss->rules.count; i++) {
        if (!may_fit(boss->triggers[i], any)) continue;
        rule *candidate = boss->rules.items[i];
        for (int k = 0; k < count; k++) {
            const event *cause = stage->events.items[boss->first_live_event + k];
            if (may_fit(boss->triggers[i], offers[k]) && is_ready(boss, candidate, cause) &&
                director_conditions_hold(boss, candidate->def->conditions, cause, &stage->luck) &&
                !fire(boss, candidate, cause)) {
                break;
            }
        }
    }
    mem_free(offers);
}

void rules_hash(const director *boss, uint64_t *hash) {
    for (int i = 0; i < boss->rules.count; i++) {
        const rule *each = boss->rules.items[i];
        hash_integer(hash, (uint64_t)each->fired_at << 32 | each->rings);
        hash_byte(hash, each->def->enabled);
    }
}

uint32_t director_rule_fired_at(const director *boss, int index) {
    return ((const rule *)boss->rules.items[index])->fired_at;
}
