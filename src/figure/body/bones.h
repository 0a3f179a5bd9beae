// The table of bones: all that differs from one to the next.
#pragma once

#include <stdbool.h>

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

enum { BONE_TORSO = JOINT_NECK, BONE_HEAD = JOINT_HEAD, BONE_COUNT = JOINT_PELVIS };

typedef enum bone_group { GROUP_TRUNK, GROUP_ARM, GROUP_LEG } bone_group;

// For the plain figure, of 1.8 m and 70 kg, facing right.
typedef struct bone_row {
    int parent;  // -1 for the torso
    joint start; // that it hangs from
    bone_group group;
    bool is_left; // and so on the far side, as it is drawn
    float length;
    float low_deg, high_deg; // its limits, from its parent
    float mass_share;
    float friction;                  // N·m: enough that it comes to rest, too little to hold it up
    float girth;                     // of a ragdoll's, at the far end, in limb radii
    float forward_deg, backward_deg; // how far the joint gives in a collapse that way
    int twin;                        // whose length it has, and whose art where it is given none
    bool has_foot;
} bone_row;

extern const bone_row BONES[BONE_COUNT];
// As users spell them. The second ends with NULL.
extern const char *const JOINT_NAMES[JOINT_COUNT];
extern const char *const BONE_NAMES[BONE_COUNT + 1];

static inline side other_side(side of) {
    return of == SIDE_LEFT ? SIDE_RIGHT : SIDE_LEFT;
}
// A limb is named by its upper bone; the lower one has the next number.
static inline int arm_of(side of) {
    return JOINT_ELBOW_L + 2 * (int)of;
}
static inline int leg_of(side of) {
    return JOINT_KNEE_L + 2 * (int)of;
}
static inline int hand_of(side of) {
    return arm_of(of) + 1;
}
static inline int foot_of(side of) {
    return leg_of(of) + 1;
}
