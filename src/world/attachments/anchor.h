// Where an anchor is, and what takes its pull. That changes as a figure falls or sits, or as a prop
// is picked up.
#pragma once

#include "world/state/world.h"

// `item` may be NULL.
anchor anchor_at(const thing *item, vec2 point);
bool anchor_exists(const struct world *world, anchor fixing);
// These need one that exists.
vec2 anchor_point(const struct world *world, anchor fixing);
// The same, from 0 for a tick ago to 1 for now.
vec2 anchor_point_between(const struct world *world, anchor fixing, float between);
tie_end anchor_end(const struct world *world, anchor fixing);
// Tells a standing figure's legs of the force on it.
void anchor_take_pull(const struct world *world, anchor fixing, vec2 force);
// What takes a pull on a stickman, at a point on the stage.
tie_end stickman_tie_end(const stickman *man, vec2 point);
