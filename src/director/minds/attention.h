// What each figure attends to, and so where it looks.
#pragma once

#include "director/minds/sightings.h"

// Weighs what is around it. That may change its focus, and the stretch that it keeps to.
void attention_appraise(struct world *world, stickman *man, const sightings *seen);
// Directs its gaze for this tick. `in_use` is what its actions are using.
void attention_gaze(const struct world *world, stickman *man, unsigned in_use);
