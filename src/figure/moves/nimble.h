// A player's figure: it starts, stops and turns at once, and steers in the air.
#pragma once

#include "figure/figure_types.h"

typedef struct nimble_wish {
    float direction; // 1 is right, -1 left, 0 neither
    float speed, jump_height;
    bool jump_pressed; // on this tick
    bool jump_held;
} nimble_wish;

// Before the physics, on each tick that the player has its legs.
void nimble_steer(figure *body, nimble_wish wish, float gravity);
