// All that a stickman wears, its figure's garments and its own, fitted to its body.
#pragma once

#include "world/things/stickman.h"

typedef struct worn_piece {
    const garment_def *garment;
    vec2 scale;
    rgba color; // of the shapes that give none; with no alpha, the wearer's
} worn_piece;

struct outfit {
    pool *source;   // holds garments that a later command gave it
    float headgear; // how far it rises above the head's centre
    int count;
    worn_piece pieces[]; // back to front
};

// Replaces its outfit by what its definition now gives. `source` may be NULL.
void outfit_put_on(const struct world *world, stickman *man, pool *source);
void outfit_take_off(stickman *man);
// How far its head, with its art and what is worn there, rises above the head's centre.
float stickman_crown(const stickman *man);
