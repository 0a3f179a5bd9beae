#include "figure/body/bones.h"

#include <stddef.h>

// An elbow stops short of straight, where it would lock and prop the body up. Limbs are a little
// heavier than a person's, because a joint between very unequal masses stretches.
const bone_row BONES[BONE_COUNT] = {
    [BONE_TORSO] = {-1, JOINT_PELVIS, GROUP_TRUNK, .length = 0.54F, .mass_share = 0.36F,
                    .girth = 1.9F, .twin = BONE_TORSO},
    [BONE_HEAD] = {BONE_TORSO, JOINT_NECK, GROUP_TRUNK, .length = 0.19F, .low_deg = -50,
                   .high_deg = 40, .mass_share = 0.08F, .friction = 0.8F, .girth = 1,
                   .forward_deg = -35, .backward_deg = -45, .twin = BONE_HEAD},
    [JOINT_ELBOW_L] = {BONE_TORSO, JOINT_NECK, GROUP_ARM, .is_left = true, .length = 0.33F,
                       .low_deg = -60, .high_deg = 185, .mass_share = 0.045F, .friction = 0.5F,
                       .girth = 2.1F, .forward_deg = 45, .backward_deg = 50, .twin = JOINT_ELBOW_R},
    [JOINT_HAND_L] = {JOINT_ELBOW_L, JOINT_ELBOW_L, GROUP_ARM, .is_left = true, .length = 0.32F,
                      .low_deg = 6, .high_deg = 145, .mass_share = 0.035F, .friction = 0.25F,
                      .girth = 1, .forward_deg = 45, .backward_deg = 30, .twin = JOINT_HAND_R},
    [JOINT_ELBOW_R] = {BONE_TORSO, JOINT_NECK, GROUP_ARM, .length = 0.33F, .low_deg = -60,
                       .high_deg = 185, .mass_share = 0.045F, .friction = 0.5F, .girth = 1,
                       .forward_deg = 10, .backward_deg = 15, .twin = JOINT_ELBOW_R},
    [JOINT_HAND_R] = {JOINT_ELBOW_R, JOINT_ELBOW_R, GROUP_ARM, .length = 0.32F, .low_deg = 12,
                      .high_deg = 145, .mass_share = 0.035F, .friction = 0.25F, .girth = 1,
                      .forward_deg = 25, .backward_deg = 20, .twin = JOINT_HAND_R},
    [JOINT_KNEE_L] = {BONE_TORSO, JOINT_PELVIS, GROUP_LEG, .is_left = true, .length = 0.45F,
                      .low_deg = -20, .high_deg = 120, .mass_share = 0.12F, .friction = 2,
                      .girth = 2.4F, .forward_deg = 55, .backward_deg = 85, .twin = JOINT_KNEE_R},
    [JOINT_FOOT_L] = {JOINT_KNEE_L, JOINT_KNEE_L, GROUP_LEG, .is_left = true, .length = 0.45F,
                      .low_deg = -135, .high_deg = 0, .mass_share = 0.08F, .friction = 1.2F,
                      .girth = 1, .forward_deg = -62, .backward_deg = -30, .twin = JOINT_FOOT_R,
                      .has_foot = true},
    [JOINT_KNEE_R] = {BONE_TORSO, JOINT_PELVIS, GROUP_LEG, .length = 0.45F, .low_deg = -20,
                      .high_deg = 120, .mass_share = 0.12F, .friction = 2, .girth = 1,
                      .forward_deg = 42, .backward_deg = 85, .twin = JOINT_KNEE_R},
    [JOINT_FOOT_R] = {JOINT_KNEE_R, JOINT_KNEE_R, GROUP_LEG, .length = 0.45F, .low_deg = -135,
                      .high_deg = 0, .mass_share = 0.08F, .friction = 1.2F, .girth = 1,
                      .forward_deg = -55, .backward_deg = -38, .twin = JOINT_FOOT_R,
                      .has_foot = true},
};

const char *const JOINT_NAMES[JOINT_COUNT] = {"neck",    "head",   "elbow_l", "hand_l",
                                              "elbow_r", "hand_r", "knee_l",  "foot_l",
                                              "knee_r",  "foot_r", "pelvis"};

const char *const BONE_NAMES[BONE_COUNT + 1] = {
    "torso",   "head",   "upper_arm_l", "forearm_l", "upper_arm_r", "forearm_r",
    "thigh_l", "shin_l", "thigh_r",     "shin_r",    NULL};
