// The scene's variables. A name is matched exactly, else ignoring case where only one fits.
#pragma once

#include "world/state/world.h"

// VALUE_NONE, with a number of 0, for one that is not set.
value variable_value(const struct world *world, const char *name);
// Reports nothing. False where there are too many variables for a new one.
bool variable_store(struct world *world, const char *name, value next);
// The same, with a `variable_changed` event if the value differs.
bool variable_change(struct world *world, const char *name, value next);
void variables_clear(struct world *world);
bool values_equal(value a, value b);
