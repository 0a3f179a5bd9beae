// The hits that the physics has found, and mostly dealt with.
#pragma once

#include "world/state/world.h"

// Those of the last physics step.
void hit_contacts_detect(struct world *world);
