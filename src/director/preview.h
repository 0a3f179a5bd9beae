// The way that a throw or a walk would go.
#pragma once

#include "director/run/command.h"
#include "world/state/world.h"

enum { PREVIEW_MAX_POINTS = 512 };

typedef struct path_preview {
    vec2 points[PREVIEW_MAX_POINTS];
    int count;
    bool reaches; // its target
} path_preview;

// These are for a command as if it were given now. They change nothing, and say why where it would
// fail. A `throw_prop`'s points are the prop's centre, a tick apart, from release to first touch.
reason preview_throw(const struct world *world, const command *order, path_preview *preview);
// A `walk_to`'s are the corners of the line that its feet follow, as far as there is a way.
reason preview_walk(const struct world *world, const command *order, path_preview *preview);
