// What a face remembers, as it eases from one expression to the next.
#pragma once

#include "figure/clips/expression.h"

typedef struct face_state {
    expression from;
    const expression *to;
    float progress, rate; // from 0 to 1; and how much of that a tick adds
    face_role passing;
    int passing_ticks;
    bool has_fainted;
    float limp_speed; // of the ragdoll, a tick ago
} face_state;
