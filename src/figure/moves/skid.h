// The footwork of a sudden stop or turn: both feet go out into a brace, and bite.
#pragma once

#include "figure/figure_types.h"

// A turn takes this long to reach its middle, as the skid ends.
enum { SKID_TICKS = 4 };

typedef struct skid {
    int ticks_left;
    float spread; // of each foot, from under the pelvis
    float lean;   // radians forward
    side right_most;
} skid;

// Out of a crouch, it takes longer.
skid skid_begin(const figure *body, float spread, float lean);
// Poses one tick. By the last, it will have gone `to_go` further over the ground.
void skid_pose(skid *sliding, figure *body, float to_go);
