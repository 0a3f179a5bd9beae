// From where the footwork has the feet to the angles of the legs.
#pragma once

#include "figure/puppet/puppet.h"

// Keeps it out of solids, given a `land`. Returns whether the foot is where the footwork has it.
bool leg_pose(struct puppet *puppet, const terrain *land, const skeleton *bones, pose *posed,
              const pose *before, side which);
