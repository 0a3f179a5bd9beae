// Resolves what a definition leaves for run time: "$name" and "$(formula)" numbers and values, and
// the stand-ins
// "$source", "$target" and "$spawned".
#pragma once

#include "world/state/world.h"

typedef enum stand_in {
    STAND_IN_SOURCE,
    STAND_IN_TARGET,
    STAND_IN_SPAWNED,
    STAND_IN_SELF, // the reader's name for a stickman with no id yet, among its own `actions`
    STAND_IN_COUNT,
} stand_in;

// The id that a reference means. A stand-in with no meaning yet stays as it is, and names nothing.
const char *bind_reference(const char *reference, const char *const names[STAND_IN_COUNT]);

// What numbers and values are worked out from.
typedef struct binder {
    const struct world *world;
    const char *const *names; // the stand-ins' ids, or NULL
    random_source *rng;
} binder;

// Writes the values into `def`, a copy. False where one is no number within range.
bool bind_numbers(binder from, void *def);
// VALUE_NONE for a variable that is not set, and a NaN for a formula that gives no number.
value bind_value(binder from, value given);
