// Where a thing of any kind is, how it moves, and the room that it takes.
#pragma once

#include "base/hull.h"
#include "world/state/world.h"

hull solid_hull(const solid *block);
hull zone_hull(const zone *area);

// A stickman's is between its feet, a prop's its origin.
vec2 thing_position(const thing *item);
// A stickman's pelvis, a prop's centre of mass.
vec2 thing_center(const thing *item);
vec2 thing_velocity(const thing *item);
bounds thing_bounds(const thing *item);
// From a stickman or a prop to `other`.
gap thing_gap(const thing *item, const hull *other);
// The height of the firm ground under it, or of its own underside where none is near.
float thing_ground(const struct world *world, const thing *item);
