// A stickman's rope: aiming, the hook's flight, the pull, and the winch.
#pragma once

#include "figure/body/bones.h"
#include "world/state/world.h"

static const float ROPE_RANGE = 15;

// Lets go of any rope that it has, and raises that hand.
void rope_aim(struct world *world, stickman *man, side hand, vec2 target);
// Reports `rope_released` if the hook held anything.
void rope_let_go(struct world *world, stickman *man);
// The same, in silence.
void rope_cut(struct world *world, stickman *man);
// The id of what the hook holds.
const char *rope_hold_id(const struct world *world, const stickman *man);
// Before `item` is removed.
void ropes_forget(struct world *world, const thing *item);

void ropes_before_physics(struct world *world);
// Before the figures are posed.
void ropes_after_physics(struct world *world);
