// Where a foot may go on ground that has steps, hurdles and edges in it.
#pragma once

#include "figure/body/walker.h"

// What one swing of a foot has to mind.
typedef struct rough_step {
    bool chosen; // its spot was picked among steps
    vec2 spot;
    float other_x;   // where the other foot was to be
    float landing_x; // where the body should be as it lands
} rough_step;

// The ground at `x` or, where that is past an edge, the last ground on the way there.
vec2 foothold_near(const walker *root, float x);
// For a foot that lifts at `from` while the other is at `other`. The step's `spot` holds where it
// would land on plain ground, and receives a better one if the step is `chosen`. Returns the speed
// that the ground ahead allows, or 0 for any.
float rough_step_choose(rough_step *step, const walker *root, vec2 from, vec2 other,
                        float direction);
// With ground that moves.
void rough_step_carry(rough_step *step, vec2 by);
