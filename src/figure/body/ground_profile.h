// The heights of the ground along a few strides, and where it has steps.
#pragma once

#include "figure/body/walker.h"

enum { MOST_SAMPLES = 96 };
// For a figure of 1.8 m.
static const float PROFILE_SPACING = 0.04F;

typedef struct ground_profile {
    float x, spacing; // the latter is signed
    int count;
    float height[MOST_SAMPLES]; // NaN over a crack
    bool breaks[MOST_SAMPLES];  // between this sample and the one before
} ground_profile;

// Whether the walker's own stretch of ground is all that there is between two places, which spares
// the tracing.
bool ground_is_plain(const walker *root, float from_x, float to_x);
// From `from` onward, as far as it can be walked.
void profile_trace(ground_profile *ground, const terrain *land, vec2 from, float direction,
                   float length);
float profile_x(const ground_profile *ground, int index);
// The first break from that sample on, going by `step`, 1 or -1; or -1 for none.
int profile_next_break(const ground_profile *ground, int from, int step);
float profile_break_x(const ground_profile *ground, int index);
// The highest ground within a sample or so of `x`; -INFINITY for none.
float profile_top_near(const ground_profile *ground, float x);
