// Puts figures, solids and the floor in their places, and moves aside whatever is in the way.
#pragma once

#include "world/state/world.h"

void stickman_teleport(struct world *world, stickman *man, vec2 feet);
// Makes its body from its definition, in place of any that it had, and moves out what it covers.
void solid_build(struct world *world, solid *block);
// Only makes the body, and somewhere else than its definition says.
void solid_build_at(struct world *world, solid *block, placement at);
// Adds or removes the floor, as the world's settings say.
void floor_build(struct world *world);
