// Turns contacts into `prop_landed` and `hit` events.
#pragma once

#include "world/state/world.h"

// A NULL `struck` is the floor.
void touches_report(struct world *world, thing *mover, const thing *struck, vec2 at, float speed);
// Reports the contacts of the last physics step.
void hit_contacts_detect(struct world *world);
