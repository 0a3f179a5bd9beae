// The motion of a throw, for a figure that stands still: where its trunk and hands are on each
// tick.
#pragma once

#include "figure/body/terrain.h"
#include "figure/figure_types.h"

// Each part ends on this tick of the motion, counted from 1.
enum {
    THROW_AIMED = 16,
    THROW_WOUND_UP = THROW_AIMED + 6,
    THROW_RELEASED = THROW_WOUND_UP + 9,
    THROW_FOLLOWED_THROUGH = THROW_RELEASED + 3,
    THROW_EASED_BACK = THROW_FOLLOWED_THROUGH + 16,
};

typedef struct throw_motion {
    vec2 feet;
    float facing;
    vec2 velocity; // of the launch
    bool underarm;
    float freedom, freedom_behind; // 0 with a wall right beside it, 1 with room to lean and swing
} throw_motion;

float throw_freedom(const terrain *land, vec2 feet, float direction);
// Whether this launch is better tossed from below than thrown from the shoulder. `overhang` is how
// far the thing sticks out from the hand.
bool throw_suits_underarm(const skeleton *bones, vec2 velocity, float facing, float overhang);
// Where the hand lets go, and the forearm's angle then, as for a figure facing right.
vec2 throw_release(const throw_motion *motion, const skeleton *bones, float *forearm);
// Asks for one tick of it.
void throw_pose(figure *body, const throw_motion *motion, side hand, int tick);
