// The world's life: making it, and setting it up for a scene.
#pragma once

#include "world/state/world.h"

struct world *world_create(void);
// Clears the stage and sets it up anew, empty. The tick count and this tick's events stay.
void world_reset(struct world *world, const world_def *def, uint32_t seed);
// Once the scene's things are added: notes who is in which zone from the start.
void world_open(struct world *world);
// Follows a change of `world->def`.
void world_apply_settings(struct world *world);
