// Makes the pose of a figure on its feet, in layers: gait, posture, gaze, arms.
#pragma once

#include "figure/puppet/puppet.h"

// Keeps the clips, the phase of its breathing and what its arms carry.
void puppet_stand(struct puppet *puppet, const walker *root, const skeleton *bones, float facing);
// Carries on from a pose that was made some other way, with both feet on the ground.
void puppet_take_over(struct puppet *puppet, const walker *root, const skeleton *bones,
                      const pose *from);
// Advances a tick. `posed` holds the last pose, and receives the new one.
void puppet_pose(struct puppet *puppet, const walker *root, const skeleton *bones, pose *posed);
// After posing: moves a hand to a point, and lets the arm ease back from there.
void puppet_force_hand(struct puppet *puppet, const skeleton *bones, pose *posed,
                       const pose *before, side which, vec2 point);
// The same, but no faster than an arm moves, and not into a solid.
void puppet_bring_hand(struct puppet *puppet, const walker *root, const skeleton *bones,
                       pose *posed, const pose *before, side which, vec2 point);
