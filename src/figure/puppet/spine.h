// The line of action: the spine curves with the lean, and it and the head lag behind the trunk.
#pragma once

#include "figure/puppet/puppet.h"

// Puts it at ease at once. `frame` is the gait's.
void spine_rest(struct puppet *puppet, const skeleton *bones, const clip_frame *frame);
// Bends the trunk that is in `posed`.
void spine_pose(struct puppet *puppet, const walker *root, const skeleton *bones,
                const clip_frame *frame, pose *posed, const pose *before);
