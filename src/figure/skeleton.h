// The ten bones of a figure, their lengths, and poses of them.
#pragma once

#include "base/vec2.h"

typedef enum side { SIDE_LEFT, SIDE_RIGHT, SIDE_COUNT } side;

// A bone runs from its parent's end to the joint with its own number; the pelvis is the root.
typedef enum joint {
    JOINT_NECK,
    JOINT_HEAD,
    JOINT_ELBOW_L,
    JOINT_HAND_L,
    JOINT_ELBOW_R,
    JOINT_HAND_R,
    JOINT_KNEE_L,
    JOINT_FOOT_L,
    JOINT_KNEE_R,
    JOINT_FOOT_R,
    JOINT_PELVIS,
    JOINT_COUNT,
} joint;

extern const char *const JOINT_NAMES[JOINT_COUNT];
