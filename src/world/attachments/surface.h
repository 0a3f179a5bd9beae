// Keeps what is placed on a surface still, which a ball or a pin would not be by itself.
#pragma once

#include "world/state/world.h"

// Does nothing unless `under` is a surface. It may be NULL.
void surface_take(const thing *under, prop *item);
// After the physics, for a prop that is `resting_on` one. A knock or a tilt sets it free.
void surface_steady(const struct world *world, prop *item);
