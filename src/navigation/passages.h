// The ways that lead on from where a stretch of walkable ground ends.
#pragma once

#include "figure/body/ground_walk.h"
#include "figure/body/leap_path.h"

// For a figure of 1.8 m.
static const float HIGHEST_CLIMB = 1.3F;
static const float DEEPEST_DROP = 2.5F;
static const float WIDEST_GAP = 2;
static const float HIGHEST_LANDING = 1;

typedef enum passage_kind {
    PASSAGE_LEAP,
    PASSAGE_CLIMB,
    PASSAGE_LADDER,
    PASSAGE_UNDER, // a roof that is too low to walk under upright
} passage_kind;

// A way from one stretch of ground to another.
typedef struct passage {
    vec2 from, to;
    passage_kind kind;
    int ladder;        // its place in the list that the search was given
    vec2 edge;         // of a climb
    float clearance;   // of a leap: the least height of its top over its higher end
    trajectory flight; // likewise
} passage;

enum { MOST_PASSAGES = 8 };

// The ways on from `end`, where a walk in that direction stopped short. Returns how many.
int passages_from(const terrain *land, vec2 end, float direction, float gravity,
                  passage found[MOST_PASSAGES]);
