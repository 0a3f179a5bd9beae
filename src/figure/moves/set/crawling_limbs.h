// Hands and knees on the ground. Each hand steps with the opposite knee.
#pragma once

#include "figure/body/skeleton.h"
#include "figure/figure_types.h"

struct all_fours;

typedef struct crawling_limbs {
    vec2 soles[SIDE_COUNT], hands[SIDE_COUNT];
    side moving;    // the knee that is stepping, or was last
    float progress; // of that step; 1 with all four down
    vec2 sole_from, hand_from;
} crawling_limbs;

// From wherever they now are.
crawling_limbs crawling_limbs_begin(const figure *body);
// Asks for one tick. `down` is from 0 on its feet to 1 in `rest`, and is changing at `rate`.
// `hips_down` is the same for its legs, which may lag.
void crawling_limbs_advance(crawling_limbs *limbs, figure *body, const struct all_fours *rest,
                            float down, float hips_down, float rate);
