// How the hosts in this tree get the sound of a stage.
#pragma once

#include "sound/synthesiser.h"
#include "stage/stickstage.h"

// What is playing, as the JSON list that the state has. NULL with the error set where memory is
// short.
const char *stickstage_sounds(stickstage *stage);
// Gives the mixer the samples of the asset at that index: two channels at SAMPLE_RATE. They stay
// the host's, and are used until the next load. False where memory is short.
bool stickstage_set_recording(stickstage *stage, int asset, int16_t *samples, int frames);
// Mixes the last tick, and returns its frames, with left and right side by side; or NULL where
// memory is short. Call it once after each step.
const float *stickstage_mix(stickstage *stage, int *frames);
