// How two figures of any sizes bring their hands together.
#pragma once

#include "figure/figure_types.h"
#include "figure/pose/posture.h"
#include "world/things/stickman.h"

// Bent at the knees and the waist, from 0 (at ease) to 1, and leaning no more than `most_lean`.
posture clasp_stoop(const skeleton *bones, float depth, float most_lean);
// The depth of that stoop which brings the neck down to a height, or as near as it goes.
float clasp_depth_for(const skeleton *bones, float height, float most_lean);
// Where their hands meet with each arm out by `share` of its length: `over` the line between their
// necks, or under it.
vec2 clasp_point(const figure *a, const figure *b, float share, bool over);
// The right hand if it is free, else the left, else SIDE_COUNT.
side clasp_free_hand(const stickman *man);
