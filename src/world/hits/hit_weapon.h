// A swung prop against what is in its way. A held prop is not simulated, so it is swept here.
#pragma once

#include "world/state/world.h"

// After the figures are posed.
void hit_weapon_detect(struct world *world, stickman *striker);
