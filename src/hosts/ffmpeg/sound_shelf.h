// A scene's own sounds, decoded by ffmpeg for the stage's mixer. A zeroed shelf is empty.
#pragma once

#include "stage/stickstage.h"

#include <glib.h>

typedef struct sound_shelf {
    GPtrArray *files; // of GMappedFile: the samples stay on disk, so that length costs no memory
} sound_shelf;

// Replaces them with those of the stage's scene, whose file may be NULL or "-" for one in the
// current folder. Each that fails is named on standard error, as is each `duration` that is missing
// or wrong. Returns false if there is one of the latter.
bool sound_shelf_load(sound_shelf *shelf, stickstage *stage, const char *scene_path);
// The stage must not mix again before its next load.
void sound_shelf_clear(sound_shelf *shelf);
