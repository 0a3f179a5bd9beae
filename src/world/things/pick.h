// What is at a point of the stage.
#pragma once

#include "world/state/world.h"

// The id of what is at a point: the nearest stickman or prop, else a solid, FLOOR_ID or a zone.
const char *world_pick(const struct world *world, vec2 point, float radius);
