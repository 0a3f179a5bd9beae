// What flies at a figure that is on its feet. Its limbs are posed, not simulated, so the physics
// does not see these hits: they are swept against the bones here.
#pragma once

#include "world/state/world.h"
// After the figures are posed: a prop, and a figure that may be flying as a ragdoll.
void hit_missile_detect(struct world *world, prop *item);
void hit_flying_body_detect(struct world *world, stickman *flier);
