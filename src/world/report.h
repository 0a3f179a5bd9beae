// Figures and props as hosts see them, in the units of the state.
#pragma once

#include "figure/body/bones.h"
#include "world/state/thing.h"

typedef struct stickman_report {
    int state;  // an index into STATE_NAMES
    int facing; // facing_choice
    int mood;   // an index into MOOD_NAMES
    float blend;
    vec2 position, velocity;
    vec2 joints[JOINT_COUNT], chest;
    bool planted[SIDE_COUNT];
    const char *holding[SIDE_COUNT]; // ids, or NULL
    const char *speech;              // or NULL
    const char *carrying;            // a figure's id, or NULL
    const char *seat;                // an id, or NULL
    const struct mind *mind;
    bool roped;
    vec2 rope_anchor;
    float rope_length;
} stickman_report;

typedef struct prop_report {
    vec2 position, center, grip, velocity;
    float rotation_deg, spin_deg;
    const char *held_by; // an id, or NULL
} prop_report;

stickman_report stickman_describe(const stickman *man);
prop_report prop_describe(const prop *item);
