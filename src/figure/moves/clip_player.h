// A gesture being played: from whatever pose the figure is in, through the clip's keys, and back
// to standing.
#pragma once

#include "figure/figure_types.h"

extern const move_type CLIP_MOVE;

// A blow that a clip is dealing on this tick.
typedef struct blow {
    int key;     // tells one blow from the next; 0 for none
    joint with;  // a hand or a foot
    float speed; // at its fastest, in m/s
} blow;

// It goes on from whatever pose another clip has it in. `seconds` is 0 for the clip's own duration.
void clip_player_play(figure *body, const clip *motion, float seconds);
// For what a figure does unasked: its limbs keep to their everyday speed.
void clip_player_play_harmless(figure *body, const clip *motion);
// Has the clip that is playing stop short of standing up, and wait a moment for `next`. Returns
// false if it is too late for that.
bool clip_player_lead_into(figure *body, const clip *next);
bool clip_player_awaits_next(const figure *body);
// How long the clip that it is playing is still to take.
float clip_player_seconds(const figure *body);
// Heads for the end: at once where springs will do, else briskly through the keys.
void clip_player_wind_up(figure *body);
bool clip_player_has_legs(const figure *body);
blow clip_player_blow(const figure *body);
