// The scene's variables. A name is matched exactly, else ignoring case where only one fits.
#pragma once

#include "world/state/world.h"

// VALUE_NONE, with a number of 0, for one that is not set.
value variable_value(const world *stage, const char *name);
// Reports nothing. False where there are too many variables for a new one.
bool variable_store(world *stage, const char *name, value next);
// The same, with a `variable_changed` event if the value differs.
bool variable_change(world *stage, const char *name, value next);
void variables_clear(world *stage);
bool values_equal(value a, value b);
