// A critically damped spring, stepped a tick at a time and tuned by half-life.
#pragma once

#include "base/scalar.h"

typedef struct spring {
    float value, rate;
} spring;

static inline void spring_toward(spring *s, float target, float half_life) {
    // From rest, such a spring has half its way left at 1.678 time constants.
    float stiffness = 1.678F / half_life;
    float x = stiffness * TICK;
    float decay = 1 / (1 + x * (1 + x * (0.5F + x / 6)));
    float offset = s->value - target;
    float pull = s->rate + offset * stiffness;
    s->value = target + decay * (offset + pull * TICK);
    s->rate = decay * (s->rate - pull * x);
    // Ends the approach before it reaches denormal numbers, which are slow.
    if (fabsf(s->value - target) < 1e-6F && fabsf(s->rate) < 1e-5F) *s = (spring){target, 0};
}

// Sets the value outright, keeping the rate that it implies for when the spring takes over again.
static inline void spring_drive(spring *s, float to) {
    s->rate = (to - s->value) * TICKS_PER_SECOND;
    s->value = to;
}
