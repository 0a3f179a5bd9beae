// A figure at rest on its hands and knees.
#pragma once

#include "figure/body/terrain.h"

typedef struct all_fours {
    vec2 pelvis;
    float lean, head; // radians forward
    vec2 hand, sole;  // on the ground: the middle of each pair
    float top;        // its height
} all_fours;

// With its knees at `knees`, under a roof that is `headroom` above them.
all_fours all_fours_at(const terrain *land, const skeleton *bones, vec2 knees, float facing,
                       float headroom);
