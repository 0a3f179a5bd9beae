// Bringing a figure down, which parts it from all that it is attached to.
#pragma once

#include "world/state/world.h"

// Lets go of what it holds, and goes limp. One that is already down stays down afresh.
void stickman_fall(struct world *world, stickman *man, fall_cause cause);
