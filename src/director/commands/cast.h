// Brings things on stage and takes them off, with what the director keeps for them.
#pragma once

#include "director/run/director_internal.h"

// Fills in what `def` leaves out from its kind, or from its figure and the scene's stickman
// defaults.
void cast_complete(const struct director *director, thing_kind kind, any_thing_def *def);
// `def` has an unused id. A stickman's `actions` start on the next tick.
thing *cast_add(struct director *director, thing_kind kind, const thing_def *def, pool *source);
void cast_remove(struct director *director, thing *item);
// Removes, with a warning, whatever has left the world.
void cast_remove_strays(struct director *director);
// Puts the scene on stage as loaded, to start on the next tick.
void cast_set_up(struct director *director, uint32_t seed);
