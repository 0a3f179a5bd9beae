// What `world.sounds` makes of a tick: footsteps, knocks, swishes and blows.
#pragma once

#include "film/soundtrack.h"

// Starts them as the tick ends, which is when its events happen. `seen` is the picture's frame. The
// traces of all that moves are up to date.
void foley_step(soundtrack *track, const struct world *world, bounds seen);
// For an action in which hands meet on this tick, since no event tells of that.
void foley_slap(const struct world *world, stickman *man);
