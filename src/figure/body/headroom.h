// Roofs that are too low to walk under upright.
#pragma once

#include "figure/body/terrain.h"

// The height of the lowest roof over the ground from `feet` to `x`, as far as that can be crawled.
// It is no more than the figure's own, standing.
float headroom_along(const terrain *land, vec2 feet, float x);
// Crawls from `from` toward `x`, to the first place where it could stand. Returns whether it has
// come to one; `end` is where it got to.
bool headroom_way_out(const terrain *land, vec2 from, float x, vec2 *end);
