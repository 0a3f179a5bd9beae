// A gesture being played on a puppet: from whatever pose it is in, through the clip's keys, and
// back to standing.
#pragma once

#include "figure/pose/puppet.h"

typedef struct recital {
    const clip *motion;
    clip_key *keys; // the clip's, fitted to this figure, between where it starts and rest
    int key_count;
    float time, rate; // in the keys' time, and how much of that passes in a second
    vec2 repeat;
    int repeats_left;
    bool swapped; // it began with its right foot forward, so its legs trade parts
    bool abandoned;
} recital;

// A blow that a clip is dealing on this tick.
typedef struct blow {
    int key;     // tells one blow from the next; 0 for none
    joint with;  // a hand or a foot
    float speed; // at its fastest, in m/s
} blow;

// `seconds` of 0 means the clip's own duration. Returns how long it is to take.
float recital_begin(recital *playing, const clip *motion, float seconds, const puppet *doll,
                    const walker *root, const skeleton *bones);
// Directs the puppet for one tick. Ends the recital when it is through.
void recital_advance(recital *playing, puppet *doll, const walker *root, const skeleton *bones);
// Heads for the end: at once where springs will do, else briskly through the keys.
void recital_wind_up(recital *playing, const puppet *doll);
void recital_end(recital *playing);
bool recital_has_legs(const recital *playing);
blow recital_blow(const recital *playing, const skeleton *bones);
