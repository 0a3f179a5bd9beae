// Which figures a prop passes through unharmed, until it is clear of them.
#pragma once

#include "world/state/world.h"

// Lets a prop that has just been set moving pass through the figures that it is now among.
void pass_through_overlapping(struct world *world, prop *item);
// The same for the props that lie on a figure as it starts to get up.
void pass_through_props_on(struct world *world, stickman *man);
// Forgets those that it has got clear of.
void pass_through_update(const struct world *world, prop *item);

// The figures on their feet that reach into `area`, in creation order. The caller frees the list.
list stickmen_standing_in(const struct world *world, bounds area);
// For a moment, it passes the figures that are within a square about a point, `except` one.
void pass_through_those_near(const struct world *world, prop *item, vec2 point, float within,
                             const thing *except);
// It passes every figure that it is now in front of or behind.
void pass_through_figures_on(const struct world *world, prop *item);
// Figures stand in front of loose things, and so a pass between two flies in front of them. This
// clears its way for the next tick.
void pass_through_on_the_way(const struct world *world, prop *item);
