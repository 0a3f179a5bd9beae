// What flies at a figure that is on its feet. Its limbs are posed, not simulated, so the physics
// does not see these hits: they are swept against the bones here.
#pragma once

#include "world/state/world.h"

// Lets a prop that has just been set moving pass through the figures that it is now among.
void strikes_excuse_overlaps(struct world *world, prop *item);
// The same for the props that lie on a figure as it starts to get up.
void strikes_excuse_props_on(struct world *world, stickman *man);
// After the figures are posed.
void hit_missiles_detect(struct world *world);
