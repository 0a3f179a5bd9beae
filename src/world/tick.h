// The world's part of a tick.
#pragma once

#include "world/state/world.h"

// Drives the figures, steps the physics, poses the figures and reports contacts.
void world_move(struct world *world);
// Reports who has entered and left zones.
void world_end_tick(struct world *world);
