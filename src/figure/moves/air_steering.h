// Walls and ledges, for a figure that is steered in the air.
#pragma once

#include "figure/figure_types.h"

// How much further it can go that way. Below 0, it is too near a wall already.
float air_room(const figure *body, float direction);
// The speed along x that takes it off a wall that it is too near or, with `seeks_footing`, on to a
// ledge that it has all but reached. 0 where there is neither.
float air_drift(const figure *body, bool seeks_footing);
// After a leap has asked for its pose: straightens out where its knees would be in a wall.
void air_keep_limbs_in(figure *body);
