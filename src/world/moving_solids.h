// Solids that `animate`, or a `set` on each tick, moves. Each travels to where its definition puts
// it during the tick's physics, carrying what stands on it and pushing what is in its way.
#pragma once

#include "figure/figure.h"
#include "world/state/world.h"

// Whether a solid that is to be at `to` should travel there, and not just appear there.
bool solid_travels(const struct world *world, solid *block, placement to);
// Has it travel in this tick.
void solid_set_off(struct world *world, solid *block);
// Before anything else moves.
void solids_before_physics(struct world *world);
// Whether a figure on its feet is caught between its ground and a roof that closes on that.
bool solids_squeeze(const struct world *world, const figure *body);
