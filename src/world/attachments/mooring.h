// A point of a thing that a link or a rope is tied to. The body that takes the pull changes as a
// figure falls or sits, or as a prop is picked up.
#pragma once

#include "world/state/world.h"

typedef struct mooring {
    thing_serial on; // 0 for a fixed point
    vec2 at;         // in its own coordinates; for a stickman, from between its feet as it stands
} mooring;

// `item` may be NULL.
mooring mooring_at(const thing *item, vec2 point);
bool mooring_exists(const world *stage, mooring fixing);
// These need one that exists.
vec2 mooring_point(const world *stage, mooring fixing);
// The same, from 0 for a tick ago to 1 for now.
vec2 mooring_point_between(const world *stage, mooring fixing, float between);
tie_end mooring_end(const world *stage, mooring fixing);
// Tells a standing figure's legs of the force on it.
void mooring_take_pull(const world *stage, mooring fixing, vec2 force);
// What takes a pull on a stickman, at a point on the stage.
tie_end stickman_tie_end(const stickman *man, vec2 point);
