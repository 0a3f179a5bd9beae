// A gesture being played: from whatever pose the figure is in, through the clip's keys, and back
// to standing.
#pragma once

#include "figure/figure_types.h"

typedef struct clip_plan {
    const clip *motion;
    float seconds; // 0 for the clip's own duration
} clip_plan;

extern const move_type CLIP_MOVE;

// A blow that a clip is dealing on this tick.
typedef struct blow {
    int key;     // tells one blow from the next; 0 for none
    joint with;  // a hand or a foot
    float speed; // at its fastest, in m/s
} blow;

// How long the clip that it is playing is to take in all.
float clip_player_seconds(const figure *body);
// Heads for the end: at once where springs will do, else briskly through the keys.
void clip_player_wind_up(figure *body);
bool clip_player_has_legs(const figure *body);
blow clip_player_blow(const figure *body);
