// A gesture being played on a puppet: from whatever pose it is in, through the clip's keys, and
// back to standing.
#pragma once

#include "figure/body/bones.h"
#include "figure/pose/puppet.h"

typedef struct clip_player {
    const clip *motion;
    clip_key *keys; // the clip's, fitted to this figure, between where it starts and rest
    int key_count;
    float time, rate; // in the keys' time, and how much of that passes in a second
    vec2 repeat;
    int repeats_left;
    bool swapped; // it began with its right foot forward, so its legs trade parts
    bool abandoned;
} clip_player;

// A blow that a clip is dealing on this tick.
typedef struct blow {
    int key;     // tells one blow from the next; 0 for none
    joint with;  // a hand or a foot
    float speed; // at its fastest, in m/s
} blow;

// `seconds` of 0 means the clip's own duration. Returns how long it is to take.
float clip_player_begin(clip_player *playing, const clip *motion, float seconds,
                        const struct puppet *puppet, const walker *root, const skeleton *bones);
// Directs the puppet for one tick. Ends the clip when it is through.
void clip_player_advance(clip_player *playing, struct puppet *puppet, const walker *root,
                         const skeleton *bones);
// Heads for the end: at once where springs will do, else briskly through the keys.
void clip_player_wind_up(clip_player *playing, const struct puppet *puppet);
void clip_player_end(clip_player *playing);
bool clip_player_has_legs(const clip_player *playing);
blow clip_player_blow(const clip_player *playing, const skeleton *bones);
