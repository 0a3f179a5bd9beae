// Turns contacts into `prop_landed` and `hit` events.
#pragma once

#include "world/state/world.h"

// A NULL `struck` is the floor.
void touches_report(world *stage, thing *mover, const thing *struck, vec2 at, float speed);
// Reports the contacts of the last physics step.
void touches_collect(world *stage);
