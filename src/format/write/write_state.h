// Writes what is on stage as JSON, in the shapes that hosts rely on.
#pragma once

#include "director/director.h"
#include "director/preview.h"
#include "director/run/director_internal.h"
#include "format/json/buffer.h"

void write_state(buffer *out, const struct director *director);
// The list of what is playing, which is part of that.
void write_sounds(buffer *out, const char *key, const struct director *director);
// `verdict` is the key for whether it reaches its target.
void write_preview(buffer *out, const path_preview *preview, const char *verdict);
// Where a thing is and, for a stickman, its state and what it holds.
void write_thing_briefly(buffer *out, const thing *item);
