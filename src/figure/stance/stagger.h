// Staying up after a hard knock, by stepping away from it.
#pragma once

#include "figure/figure_types.h"

// For a blow that landed at `height` on the stage, going along x in `direction`. `force` runs from
// 0 for the least that staggers to 1 for the most. It stops short of an edge. A stance is possible.
void stagger_from_blow(figure *body, float height, float direction, float force);
// For a shove that has changed its speed over the ground by `velocity`, wherever that takes it.
void stagger_from_shove(figure *body, float velocity);
