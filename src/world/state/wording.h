// The text of a label or a speech, with each "{name}" replaced by that variable's value.
#pragma once

#include "world/state/world.h"

typedef struct wording {
    char text[4 * MAX_TEXT_CHARACTERS + 1];
    size_t length; // in bytes
    int characters;
} wording;

// A name that is not set stays as written. The result is cut at MAX_TEXT_CHARACTERS. `text` may be
// NULL.
void wording_fill(wording *out, const struct world *world, const char *text);
