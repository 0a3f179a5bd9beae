// The When→Then rules in force, and their firing.
#pragma once

#include "director/director.h"

// These return why they could not, or REASON_NONE. The first two retain `source`.
reason rules_add(director *boss, const rule_def *def, pool *source);
// The new rule takes the old one's place in the order, and starts afresh.
reason rules_replace(director *boss, const rule_def *def, pool *source);
reason rules_remove(director *boss, const char *id);
// An index past the end means the end.
reason rules_move(director *boss, const char *id, uint32_t index);
void rules_clear(director *boss);

// Emits the timer events that are due this tick.
void rules_ring_timers(director *boss);
// Begins the `then` of each rule that this tick's events fire.
void rules_fire(director *boss);
void rules_hash(const director *boss, uint64_t *hash);
