// Whether an event fits a pattern.
#pragma once

#include "world/state/world.h"

bool event_matches(const struct world *world, const event *pattern, const event *happened);
