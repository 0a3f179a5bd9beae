// The pose of pushing a load along the ground, or pulling it backward.
#pragma once

#include "figure/body/skeleton.h"
#include "figure/figure_types.h"
#include "figure/pose/posture.h"

typedef struct haul_stance {
    posture trunk;
    float distance; // from its feet to its hands, along x
} haul_stance;

// For hands that are `height` above its feet. `effort` is from 0 to 1.
haul_stance haul_stance_for(const skeleton *bones, float height, float effort, bool pulls);
// Asks for one tick, `weight` of the way from standing at ease to having its free hands at `hold`.
void haul_pose(figure *body, posture trunk, vec2 hold, float weight);
