// Mixes voices into the two channels of a film, a tick at a time.
#pragma once

#include "sound/sound_library.h"
#include "sound/synthesiser.h"
#include "sound/voice.h"

// The longest tick on screen is 50 times as long as the usual.
enum { MAX_MIXED_FRAMES = SAMPLE_RATE, MAX_RECORDINGS = LIBRARY_SOUNDS + 100 };

// Starts from calloc. It makes the library's recordings as it needs them; the host sets the others,
// and frees them.
typedef struct mixer {
    recording recordings[MAX_RECORDINGS];
    float reduction; // by which the limiter holds the level down; 0 is not at all
    float out[2 * MAX_MIXED_FRAMES];
    float reductions[MAX_MIXED_FRAMES];
} mixer;

// Frees it, and what it has made. It may be NULL.
void mixer_destroy(mixer *desk);
// Fills `out` for the tick that ran between two times on the screen's clock, and returns how many
// frames that is. A time falls on the frame nearest to it.
int mixer_mix(mixer *desk, const sound_voice *voices, int count, double from, double to);
