// What a rule's `if` can ask.
#pragma once

#include "world/state/world.h"

extern const family CONDITIONS; // of `condition`

// Changes nothing on stage: `chance` draws from `rng`. `cause` may be NULL.
bool conditions_hold(const struct world *world, def_list conditions, const event *cause,
                     random_source *rng);
