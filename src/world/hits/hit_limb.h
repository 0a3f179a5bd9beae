// Punches and kicks: the hand or foot that a clip strikes with, swept against props and figures.
#pragma once

#include "world/state/world.h"

// After the figures are posed.
void hit_limb_detect(struct world *world, stickman *striker);
