// A clip that strikes, bent to meet a point on the tick of contact.
#pragma once

#include "figure/figure_types.h"

typedef struct strike {
    const clip *motion;
    float time; // of contact: the last key of the clip's first blow
    int channel;
    bool kicks;
    float height; // at which it lands, as written
    float travel; // by then
} strike;

// The clip strikes.
strike strike_of(const clip *motion);
// The most that it can be bent upward, from this figure's feet, at an `effort` of up to 1.
float strike_highest(const strike *blow, const skeleton *bones, float effort);
// How far ahead of the feet it lands best, at that height above them.
float strike_reach(const strike *blow, const skeleton *bones, float height);
// Bends the `frame` for `time`. The `mark` is from the feet, and forward.
void strike_bend(const strike *blow, const skeleton *bones, float time, vec2 mark,
                 clip_frame *frame);
