// Quick footwork under a body that something else moves: each foot stays where it is until it is
// too far from its place, and then takes a short step there.
#pragma once

#include "figure/figure_types.h"

typedef struct shuffle {
    side lead; // takes the part of a clip's left foot
    struct shuffling_foot {
        enum { SHUFFLE_DOWN, SHUFFLE_STEPPING, SHUFFLE_RAISED } doing;
        float progress;
        vec2 from;  // stepping, where it left the ground; raised, how far it is behind the clip
        float to_x; // NaN until it has chosen
    } feet[SIDE_COUNT];
} shuffle;

typedef struct shuffle_wish {
    const clip_frame *now, *soon;
    float speed, to_go; // of the body over the ground, and how much further it will go
    bool crosses;       // the feet pass each other, as in a walk
} shuffle_wish;

// From wherever the feet are.
shuffle shuffle_begin(const figure *body);
// Asks for one tick of it.
void shuffle_pose(shuffle *feet, figure *body, const shuffle_wish *wish);
bool shuffle_has_a_foot_raised(const shuffle *feet);
