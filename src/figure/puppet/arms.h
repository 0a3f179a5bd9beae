// The puppet's arms: they swing with the gait, keep a carrying stance, or reach.
#pragma once

#include "figure/puppet/puppet.h"

// Puts the arm in its stance at once. `frame` is the gait's.
void arm_rest(struct puppet *puppet, const skeleton *bones, const clip_frame *frame, side which);
// Near solids: has the arm draw in, to get round what it has caught on.
void arm_notice_snag(struct puppet *puppet, const terrain *land, const skeleton *bones,
                     const pose *before, side which);
// Poses it for this tick, from the trunk in `posed`.
void arm_pose(struct puppet *puppet, const walker *root, const skeleton *bones,
              const clip_frame *frame, pose *posed, side which);
// Then holds it to the speed of an arm and, given a `land`, out of solids.
void arm_restrain(struct puppet *puppet, const terrain *land, const skeleton *bones, pose *posed,
                  const pose *before, side which);

// Changes only the pose. The elbow bends as for a figure with this `facing`.
void arm_put_hand(const skeleton *bones, pose *posed, side which, vec2 point, float facing);
// Something else has put the arm where `posed` has it, or at `angles`; it eases back from there.
void arm_adopt(struct puppet *puppet, const pose *posed, side which);
void arm_displace(arm *limb, limb_angles angles);
