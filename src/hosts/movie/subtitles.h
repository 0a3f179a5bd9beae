// Gathers a scene's speech and captions as it plays, and writes them as WebVTT.
#pragma once

#include "stage/stickstage.h"

#include <glib.h>

// Starts zeroed.
typedef struct subtitles {
    GPtrArray *cues;  // in the order that they began
    GHashTable *open; // those that are up, by who says them or by their style
} subtitles;

// After each step.
void subtitles_follow(subtitles *track, stickstage *stage);
// Those between two times on the screen's clock, counted from the first. Free it with g_free.
char *subtitles_text(const subtitles *track, double from, double to);
void subtitles_free(subtitles *track);
