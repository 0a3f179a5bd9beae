// Chooses what a figure's face shows.
#pragma once

#include "figure/figure_types.h"

// Once the pose is made, and before its request is cleared.
void face_advance(figure *body);
