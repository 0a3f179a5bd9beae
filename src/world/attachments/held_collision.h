// Moves a held prop, without letting it into a solid.
#pragma once

#include "world/state/world.h"

// As near to `to` as it gets from `from`, sliding along solids and turning about its grip.
placement held_prop_sweep(const struct world *world, const prop *item, placement from,
                          placement to);
