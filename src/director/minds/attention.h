// What each figure attends to, and so where it looks.
#pragma once

#include "director/minds/survey.h"

// Weighs what is around it. That may change its focus, and the stretch that it keeps to.
void attention_appraise(world *stage, stickman *man, const survey *seen);
// Directs its gaze for this tick. `in_use` is what its actions are using.
void attention_gaze(const world *stage, stickman *man, unsigned in_use);
