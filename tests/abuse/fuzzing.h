// What the fuzz targets share.
#pragma once

#include "invariants.h"

#define YARD_PATH SOURCE_DIR "/tests/abuse/yard.json"

// libFuzzer calls this, and so does replay.c.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

stickstage *fuzzing_stage(void);
// The one stage that scripts and requests act on, put back at the start of its scene.
stickstage *fuzzing_yard(void);
// Steps and checks for about a second of play; less where ticks are slow. Then goes back, and
// requires the same end again, and requires that what the stage saves will load.
void fuzzing_play(stickstage *stage);
