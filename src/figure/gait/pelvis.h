// How high the legs can carry the pelvis.
#pragma once

#include "figure/gait/feet.h"

// Forgets its way here, as something else has placed it.
void pelvis_reset(gait *legs, const walker *root);
// Where the pelvis rides. `posed` is where the posture puts it on a figure at rest, and `bob` is
// how far above that the gait's clips would have it.
vec2 pelvis_ride(gait *legs, const walker *root, const skeleton *bones, vec2 posed, float bob);
