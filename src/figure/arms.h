// The puppet's arms: they swing against the legs, keep a carrying stance, or reach.
#pragma once

#include "figure/puppet.h"

// Puts the arm in its stance at once.
void arm_rest(puppet *doll, const walker *root, side which);
// Poses it for this tick, from the trunk in `posed`, and clears its request.
void arm_pose(puppet *doll, const walker *root, const skeleton *bones, pose *posed, side which);
// Something else has put the arm at `angles`; it eases back from there.
void arm_displace(arm *limb, limb_angles angles);
