// Where a prop that is in the air will be, and what it is thrown at.
#pragma once

#include "world/state/world.h"

// It touches nothing, and is on the move.
bool flight_is_under_way(const prop *item);
// Where a point of its body will be after so many ticks.
vec2 flight_point(const struct world *world, const prop *item, vec2 local, int ticks);
// The ticks until it meets a solid or an obstacle, up to `most`.
int flight_ticks_left(const struct world *world, const prop *item, int most);

// What is aimed at: a stickman's chest, else the centre.
vec2 thing_aim_point(const thing *target);
// How far it will have moved in `seconds`, if it goes on as it is going.
vec2 thing_travel(const struct world *world, const thing *target, float seconds);
