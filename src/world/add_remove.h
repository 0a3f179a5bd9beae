// Brings things on stage, and takes them off.
#pragma once

#include "world/state/world.h"

// `def` is complete, with an unused id, and starts the struct of its kind. Retains `source`.
thing *world_add(struct world *world, thing_kind kind, const thing_def *def, pool *source);
void world_remove(struct world *world, thing *item);
