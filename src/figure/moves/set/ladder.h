// Going up and down a ladder, rung by rung. Going down is going up, backward.
#pragma once

#include "figure/figure_types.h"
#include "figure/moves/set/ladder_shape.h"

typedef struct ladder_plan {
    ladder rails;
    float facing;
    float aside;       // along x, from the middle line to where it holds on
    float stand_off;   // from there back to its hips
    float hands_ahead; // of its feet, on the rungs
    vec2 low, high;    // where it stands at each end. The x is NaN where it can only hang on.
    float direction;   // 1 is up, -1 down
} ladder_plan;

// It starts from the end that it stands at, or else from wherever it is.
extern const move_type LADDER_MOVE;

// A player's way, for this tick: 1 is up, -1 down and 0 neither. Left alone, it goes on to an end.
void ladder_steer(figure *body, float direction);
// NULL unless it is on one.
const ladder *ladder_held(const figure *body);
// It has both feet on rungs.
bool ladder_is_aloft(const figure *body);
void ladder_let_go(figure *body);
