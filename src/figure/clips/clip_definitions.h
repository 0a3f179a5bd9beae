// What a scene or the library says about poses and clips. Points are IK targets from the root, for
// a figure of 1.8 m that faces right; a height of 0 rests on the ground.
#pragma once

#include "base/schema.h"
#include "base/vec2.h"
#include "figure/body/bones.h"

enum { MAX_CLIPS = 1000, MAX_CLIP_KEYS = 200 };

typedef enum clip_profile {
    PROFILE_GESTURE, // from standing, through its keys, and back
    PROFILE_IDLE,    // a cycle that plays under everything else
    PROFILE_STRIDE, // one step, from the right foot's lift; the next is the same with sides swapped
    PROFILE_HOP,    // one bound, from both feet's lift
    PROFILE_RISE,   // from lying to standing at x = 0
} clip_profile;

typedef enum strike_choice {
    STRIKE_NONE,
    STRIKE_HAND_L,
    STRIKE_HAND_R,
    STRIKE_FOOT_L,
    STRIKE_FOOT_R
} strike_choice;

// A pose, or a key of a clip, which also has the members from `at` on.
typedef struct pose_def {
    definition head;
    vec2 pelvis, hands[SIDE_COUNT], feet[SIDE_COUNT];
    float lean_deg, bend_deg, head_deg, look;
    bool frontal;
    const char *face;
    float at, travel, spin_deg;
    const char *pose;
    int strike;
} pose_def;

typedef struct clip_def {
    definition head;
    int profile;
    float duration, speed, stance;
    vec2 repeat;
    bool over_walking;
    def_list keys;
} clip_def;
