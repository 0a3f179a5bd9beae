// Writes the catalogue as JSON, for forms, completion and reference pages to be made from.
#pragma once

#include "director/run/definitions.h"
#include "format/json/buffer.h"

// The kinds are those that `scene` can use.
void write_catalogue(buffer *out, const scene_def *scene, const char *engine);
