// The path of a foot through the air, from one foothold to the next.
#pragma once

#include "figure/gait/feet.h"

// Raises the path as far as it takes to clear the ground on the way, if its target has moved.
void foot_swing_fit(foot *moved, const gait_blend *blend, const walker *root);
// Moves the foot to where its `progress` has it, and plants it at the end.
void foot_swing_follow(foot *moved, const gait_blend *blend, const walker *root);
