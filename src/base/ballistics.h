// The velocity that sends a projectile through a point, with no air.
#pragma once

#include "base/vec2.h"

typedef struct launch {
    vec2 velocity;
    bool in_range; // if not, it goes as far toward the point as it can
} launch;

// At `speed`, to `offset` from the start, by the lower arc or the higher one.
launch launch_at_speed(vec2 offset, float speed, float gravity, bool high);
// The least speed that gets there.
float launch_least_speed(vec2 offset, float gravity);

static inline vec2 flight_position(vec2 from, vec2 velocity, float gravity, float seconds) {
    vec2 straight = v2_add_scaled(from, velocity, seconds);
    return v2(straight.x, straight.y - gravity * seconds * seconds / 2);
}
