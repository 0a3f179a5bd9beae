// The motion of swinging something at a point: a chop from above, a drive from below, or a thrust.
#pragma once

#include "figure/figure_types.h"
#include "figure/pose/posture.h"

// Each part ends on this tick of the motion, counted from 1.
enum {
    SWING_WOUND_UP = 22,
    SWING_HIT = SWING_WOUND_UP + 12,
    SWING_SWEPT = SWING_HIT + 4,
    SWING_ENDED = SWING_SWEPT + 24,
};

typedef struct swing_motion {
    vec2 feet;
    float facing;
    bool from_below, thrusts;
    posture trunk; // as it hits
    vec2 hand;     // on the stage, as it hits
    float wrist;   // and the way that the thing then points, in radians forward from straight down
    float freedom_behind; // 0 with a wall right there
} swing_motion;

// Asks for one tick of it. Returns the way that the thing points, and sets `weight` to
// how much the swing counts against the arm's own motion.
float swing_pose(figure *body, const swing_motion *motion, side hand, int tick, float *weight);
