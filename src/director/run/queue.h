// Each stickman's actions, started in order. The list itself is the stickman's `tasks`.
#pragma once

#include "director/run/task.h"

// Fails the action where the queue is full.
void queue_add(task *job);
// Fails the running and the waiting actions as `cancelled`.
void queue_cancel(stickman *man);
// Fails the running actions, speech aside, as `interrupted`.
void queue_interrupt(stickman *man);

// The body_part_flags of its running actions.
unsigned queue_in_use(const stickman *man);

void queues_advance(struct director *director);
void queues_after_pose(struct director *director);
void queues_hash(const struct director *director, uint64_t *hash);
// The next action to start needs them.
bool queue_waits_for_legs(const stickman *man);
