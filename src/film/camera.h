// Where the camera looks. It follows the simulation and never affects it; the view fits its shot
// to the canvas.
#pragma once

#include "base/spring.h"
#include "world/state/world.h"

// At least this much is in view. A height of 0 leaves it to the canvas.
typedef struct shot {
    vec2 center, size;
} shot;

typedef struct extent {
    bounds box;
    bool has_any;
} extent;

struct camera {
    camera_def def; // owns `follow`
    shot now, before;
    bounds wanted;
    spring edges[4]; // left, bottom, right, top
    // The room that what lies still needs, and what that was worked out from.
    extent still;
    bounds still_interest;
    uint32_t still_version;
};

// Starts afresh, and frames the stage as it is, at once. `def` may be NULL.
void camera_reset(struct camera *camera, const camera_def *def, const struct world *world);
void camera_step(struct camera *camera, const struct world *world);
