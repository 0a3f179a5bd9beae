// Moves a held prop, without letting it into a solid.
#pragma once

#include "world/state/world.h"

// As near to `to` as it gets from `from`, sliding along solids and turning about its grip.
placement held_prop_sweep(const struct world *world, const prop *item, placement from,
                          placement to);
// For one that is caught: with its grip at `hand`, it turns toward where it would be clear, in
// front of what has caught it. False where that would put a solid between its grip and its centre.
bool held_prop_work_free(const struct world *world, const prop *item, vec2 hand, placement *to);
bool held_prop_is_clear(const struct world *world, const prop *item, placement at);
