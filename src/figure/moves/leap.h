// A jump: gathering for it, and the pose in the air.
#pragma once

#include "figure/body/leap_path.h"
#include "figure/figure_types.h"

// Poses one tick of the dip and the push, `t` of the way through.
void leap_gather(figure *body, float effort, float t);

// The take-off, which comes before the physics. With `sticks`, it brakes hard as it lands.
typedef struct leap_plan {
    trajectory flight;
    float gravity;
    bool sticks;
    bool passes_props; // it is bound for firm ground, and no furniture on the way will bear it
} leap_plan;

extern const move_type LEAP_MOVE;
