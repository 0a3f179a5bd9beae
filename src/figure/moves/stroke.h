// The motion of swinging something at a point: a chop from above, or a drive from below.
#pragma once

#include "figure/pose/puppet.h"

// Each part ends on this tick of the motion, counted from 1.
enum {
    STROKE_WOUND_UP = 22,
    STROKE_HIT = STROKE_WOUND_UP + 12,
    STROKE_SWEPT = STROKE_HIT + 4,
    STROKE_ENDED = STROKE_SWEPT + 24,
};

typedef struct stroke {
    vec2 feet;
    float facing;
    bool from_below;
    posture trunk; // as it hits
    vec2 hand;     // on the stage, as it hits
    float wrist;   // and the way that the thing then points, in radians forward from straight down
    float freedom_behind; // 0 with a wall right there
} stroke;

// Asks the puppet for one tick of it. Returns the way that the thing points, and sets `weight` to
// how much the stroke counts against the arm's own motion.
float stroke_animate(const stroke *motion, const skeleton *bones, puppet *doll, side hand, int tick,
                     float *weight);
