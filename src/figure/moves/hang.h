// A figure with a rope in one hand. The rope pulls at its shoulders, and the arm lies along it, so
// that both ends are hinges; off the ground, the body trails below.
#pragma once

#include "figure/figure_types.h"

// After the physics, on each tick that it has the rope. `hook` is where the rope leads.
void hang_hold(figure *body, side hand, vec2 hook, float slack);
// The body keeps its swing if it takes another rope before it is next posed.
void hang_let_go(figure *body);
bool hang_holds(const figure *body);

// Where the rope pulls, and how far from there the hand is when it does.
vec2 hang_shoulder(const figure *body);
float hang_arm_length(const figure *body);
