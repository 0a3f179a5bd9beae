// Raises a throw over whoever stands in its way.
#pragma once

#include "base/ballistics.h"
#include "world/state/world.h"

// No arc clears a figure that stands as near as this to either end. The prop passes beside it.
static const float LOB_BESIDE = 0.6F;

// The lowest flight from `start` to `target` that is clear, from `direct` upward; or else `direct`.
// A pass to a figure that is waiting to catch it goes over solids too.
launch lob_over(const struct world *world, const prop *item, const thing *target, vec2 start,
                launch direct, float direct_seconds);
// The x, a few steps away at most, from which a pass has a clear start. NaN where there is none.
float lob_standpoint(const struct world *world, const stickman *man, const stickman *catcher,
                     float facing);
