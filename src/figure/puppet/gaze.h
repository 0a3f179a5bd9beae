// Where a figure on its feet looks, and how it follows a target with its torso and arms. It is the
// last layer of the pose, and gives way to whatever an action asks of the body.
#pragma once

#include "figure/puppet/puppet.h"

// Adds to the trunk in `posed`, and guides the arms.
void gaze_pose(struct puppet *puppet, const skeleton *bones, pose *posed);
