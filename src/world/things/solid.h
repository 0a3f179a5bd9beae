// The fixed boxes of the stage, and its floor.
#pragma once

#include "world/state/world.h"

hull solid_hull(const solid *block);
// Makes its body from its definition, in place of any that it had, and moves out what it covers.
void solid_build(struct world *world, solid *block);
// Adds or removes the floor, as the world's settings say.
void floor_build(struct world *world);
