// The last of a fall. A body's own friction and limits can leave it kneeling, or with a limb in the
// air, as no one lies; so it lets those down.
#pragma once

#include "figure/body/ragdoll.h"

// A zeroed one has just fallen.
typedef struct settling {
    int slow_ticks;
    unsigned lowering; // a bit for each limb that it is letting down, by its upper bone
} settling;

// A joint's angle as it lies at ease: on its back at a `forward` of 0, and on its front at 1.
float settle_angle(int bone, float forward);
// Before the physics, after whatever else drives the joints.
void settle_drive(settling *resting, ragdoll *limp, const skeleton *bones,
                  const vec2 joints[JOINT_COUNT], float facing);
