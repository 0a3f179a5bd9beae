// A figure from going limp until it stands again.
#pragma once

#include "figure/figure_types.h"

// `variety`, from -1 to 1, decides how it crumples. One that faints does not try to save itself.
void down_begin(figure *body, float variety, downfall how);
// For a ragdoll: before the physics, and after it, when it may start to get up.
void down_drive(figure *body);
void down_lie(figure *body);
// For one that is getting up: after the physics.
void down_get_up(figure *body);
