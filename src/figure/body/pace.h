// How a figure on its feet gains and loses speed.
#pragma once

#include "base/scalar.h"

// In m/s², as it eases to a stop.
static const float PACE_BRAKING = 3;

// In m/s², at a given speed.
static inline float pace_acceleration(float speed) {
    return 3.2F + 0.8F * fabsf(speed);
}

// The speed that eases to rest in `distance`.
static inline float pace_approach_speed(float distance) {
    // Below about this speed it closes in exponentially, which rounds off the stop.
    static const float CREEP = 0.2F;
    return safe_sqrt(2 * PACE_BRAKING * greater(distance, 0) + CREEP * CREEP) - CREEP;
}
