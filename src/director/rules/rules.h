// The When→Then rules in force, and their firing.
#pragma once

#include "director/run/command.h"
#include "director/run/director_internal.h"

// These return why they could not, or REASON_NONE. The first two retain `source`.
reason rules_add(struct director *director, const rule_def *def, pool *source);
// The new rule takes the old one's place in the order, and starts afresh.
reason rules_replace(struct director *director, const rule_def *def, pool *source);
reason rules_remove(struct director *director, const char *id);
// An index past the end means the end.
reason rules_move(struct director *director, const char *id, uint32_t index);
void rules_clear(struct director *director);

// Emits the timer events that are due this tick.
void rules_ring_timers(struct director *director);
// Begins the `then` of each rule that this tick's events fire.
void rules_fire(struct director *director);
void rules_hash(const struct director *director, uint64_t *hash);

int rules_count(const struct director *director);
const rule_def *rules_at(const struct director *director, int index);
// The tick on which it last fired; 0 for never.
uint32_t rules_fired_at(const struct director *director, int index);
