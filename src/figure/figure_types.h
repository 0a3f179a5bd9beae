// The plain types that a figure and its users share.
#pragma once

#include "figure/clips/clip_library.h"

typedef struct figure figure;
typedef struct move_type move_type;

typedef enum figure_state { FIGURE_ANIMATED, FIGURE_RAGDOLL, FIGURE_RECOVERING } figure_state;
typedef enum downfall { DOWN_FAINTING, DOWN_PULLED, DOWN_KNOCKED } downfall;

typedef struct figure_settings {
    const clip_library *clips;
    float mass;
    float transition_duration, rest_timeout;
    bool auto_recover, reflexes;
    face_role mood;
} figure_settings;

// What an action or a move takes up.
typedef enum body_part_flag {
    USES_LEGS = 1 << 0,
    USES_ARMS = 1 << 1,
    USES_VOICE = 1 << 2,
} body_part_flag;
