// Where a foot may go on ground that has steps, hurdles and edges in it.
#pragma once

#include "figure/body/walker.h"

enum { MOST_CORNERS = 4 };

// What one swing of a foot has to mind.
typedef struct rough_step {
    bool chosen;                // its spot was picked among steps
    float landing_x;            // where the body should be as it lands
    vec2 corners[MOST_CORNERS]; // the upper edges of the steps on its way
    int corner_count;
} rough_step;

// The ground at `x` or, where that is past an edge, the last ground on the way there.
vec2 foothold_near(const walker *root, float x);
// For a foot that lifts at `from` while the other is at `other`. `spot` holds where it would land
// on plain ground, and receives a better one if the step is `chosen`. Returns the speed that the
// ground ahead allows, or 0 for any.
float rough_step_choose(rough_step *step, const walker *root, vec2 from, vec2 other,
                        float direction, vec2 *spot);
// Finds only the corners, for a step whose ends are known.
void rough_step_find_corners(rough_step *step, const walker *root, vec2 from, vec2 to);
// The height of the sole, raised as far as it must be to clear them.
float rough_step_clearance(const rough_step *step, vec2 sole, float scale);
