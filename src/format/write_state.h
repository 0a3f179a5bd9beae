// Writes what is on stage as JSON, in the shapes that hosts rely on.
#pragma once

#include "director/director.h"
#include "format/buffer.h"

void write_state(buffer *out, const director *boss);
void write_throw_preview(buffer *out, const throw_preview *preview);
// Where a thing is and, for a stickman, its state and what it holds.
void write_thing_briefly(buffer *out, const thing *item);
