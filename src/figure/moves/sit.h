// Sitting down on a point that may move, staying there, and standing up from it.
#pragma once

#include "figure/body/bones.h"
#include "figure/pose/puppet.h"

// How far in front of a seat it stands.
static const float SEAT_STAND_OFF = 0.36F;

// It neither hops on to a higher one nor steps down from it.
static const float HIGHEST_SEAT = 1.5F;

typedef enum sit_phase { SIT_NONE, SIT_LOWERING, SIT_SEATED, SIT_RISING } sit_phase;

typedef struct sit_state {
    sit_phase phase;
    float progress;           // from 0, standing, to 1, seated
    vec2 seat;                // its owner keeps this up to date until it is rising
    vec2 spot;                // where it stood, or will stand
    vec2 upright;             // and its pelvis there
    float rested[SIDE_COUNT]; // how far each hand lies in its lap
    bool asked_to_rise;
} sit_state;

void sit_begin(sit_state *sitting, const walker *root, vec2 pelvis, vec2 seat);
// Starts to stand up, if there is ground for that. Else it changes nothing.
bool sit_rise(sit_state *sitting, const struct puppet *puppet, const walker *root,
              const skeleton *bones);
// Leaves the seat as it moves, to come down wherever it may.
void sit_slip_off(sit_state *sitting, walker *root);
// After the physics. `pelvis` is where that was a tick ago.
void sit_advance(sit_state *sitting, struct puppet *puppet, walker *root, const skeleton *bones,
                 vec2 pelvis);
