// The room that a figure on its feet takes up.
#pragma once

#include "figure/body/terrain.h"

// For the plain figure.
static const float STANDING_HALF_WIDTH = 0.16F;

// From `bottom` above `feet` to the top of its head.
hull standing_hull(const terrain *land, vec2 feet, float bottom);
// What the physics has of that: the part above any step.
hull standing_body_hull(const terrain *land, vec2 feet);
// Whether a figure could stand at `feet` without being in a solid or an obstacle.
bool standing_fits(const terrain *land, vec2 feet);
