// What a flying hook meets first.
#pragma once

#include "world/state/world.h"

// Between two points, and leaving out the one who fired it. False for nothing.
bool hook_strike(const struct world *world, const stickman *shooter, vec2 from, vec2 to,
                 anchor *found);
