// Keeps the world's list of what can be climbed.
#pragma once

#include "world/state/world.h"

// Before figures act. One whose ladder has moved or gone lets go.
void ladders_update(struct world *world);
