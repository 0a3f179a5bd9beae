// Sitting down on a point that may move, staying there, and standing up from it.
#pragma once

#include "figure/pose/puppet.h"

// How far in front of a seat it stands.
static const float SEAT_STAND_OFF = 0.36F;

// It neither hops on to a higher one nor steps down from it.
static const float HIGHEST_SEAT = 1.5F;

typedef enum perch_phase { PERCH_NONE, PERCH_LOWERING, PERCH_SEATED, PERCH_RISING } perch_phase;

typedef struct perch {
    perch_phase phase;
    float progress;           // from 0, standing, to 1, seated
    vec2 seat;                // its owner keeps this up to date until it is rising
    vec2 spot;                // where it stood, or will stand
    vec2 upright;             // and its pelvis there
    float rested[SIDE_COUNT]; // how far each hand lies in its lap
    bool asked_to_rise;
} perch;

void perch_begin(perch *sitting, const walker *root, vec2 pelvis, vec2 seat);
// Starts to stand up, if there is ground for that. Else it changes nothing.
bool perch_rise(perch *sitting, const puppet *doll, const walker *root, const skeleton *bones);
// Leaves the seat as it moves, to come down wherever it may.
void perch_slip_off(perch *sitting, walker *root);
// After the physics. `pelvis` is where that was a tick ago.
void perch_advance(perch *sitting, puppet *doll, walker *root, const skeleton *bones, vec2 pelvis);
