// The posture that brings a point within an arm's reach, without a step.
#pragma once

#include "figure/body/terrain.h"
#include "figure/pose/posture.h"

// The most comfortable one for a figure at `feet`. False where none reaches without passing through
// a solid, or an obstacle other than `wanted`.
bool stoop_toward(const terrain *land, const skeleton *bones, vec2 feet, float facing, vec2 point,
                  const physics_object *wanted, posture *found);
