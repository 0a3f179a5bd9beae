// Between a clip's frames and a live figure, for clips that are played over whatever it is doing.
#pragma once

#include "figure/figure_types.h"
#include "figure/pose/posture.h"

// The pose that it is in. The `lead` foot takes the left one's part.
clip_frame overlay_capture(const figure *body, side lead);
// What the clip leaves out is as in `base`.
clip_frame overlay_sample(const clip *motion, float time, const clip_frame *base);
// The face that the clip has by then, or NULL.
const expression *overlay_face(const clip *motion, float time);
float overlay_length(const clip *motion);
