// Scenes in which Ann falls: every terrain, and every moment of a stride or a throw.
#pragma once

#include "support/rehearsal.h"

typedef enum fall_terrain {
    ON_FLAT,
    ON_SLOPE,
    BETWEEN_WALLS,
    ON_LEDGE,
    ON_CRATE,
    IN_HEAP,
    TERRAIN_COUNT
} fall_terrain;

static const float FALL_REST_TIMEOUT = 0.3F;

// Loads a scene drawn from `luck`, and plays it up to the moment at which she is to fall.
rehearsal *rehearse_before_a_fall(void **state, fall_terrain where, random_source *rng);
