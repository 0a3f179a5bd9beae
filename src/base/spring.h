// A spring, stepped a tick at a time.
#pragma once

#include "base/scalar.h"

typedef struct spring {
    float value, rate;
} spring;

// Ends the approach before it reaches denormal numbers, which are slow.
static inline void spring_finish(spring *s, float target) {
    if (fabsf(s->value - target) < 1e-6F && fabsf(s->rate) < 1e-5F) *s = (spring){target, 0};
}

// Critically damped.
static inline void spring_toward(spring *s, float target, float half_life) {
    // From rest, such a spring has half its way left at 1.678 time constants.
    float stiffness = 1.678F / half_life;
    float x = stiffness * TICK;
    float decay = 1 / (1 + x * (1 + x * (0.5F + x / 6)));
    float offset = s->value - target;
    float pull = s->rate + offset * stiffness;
    s->value = target + decay * (offset + pull * TICK);
    s->rate = decay * (s->rate - pull * x);
    spring_finish(s, target);
}

// With a `damping` under 1 it overshoots, and settles. The `period` is 0.15 s or more.
static inline void spring_sway(spring *s, float target, float period, float damping) {
    float frequency = 2 * PI / period;
    s->rate = (s->rate + square(frequency) * (target - s->value) * TICK) /
              (1 + 2 * damping * frequency * TICK);
    s->value += s->rate * TICK;
    spring_finish(s, target);
}

// Sets the value outright, keeping the rate that it implies for when the spring takes over again.
static inline void spring_drive(spring *s, float to) {
    s->rate = (to - s->value) * TICKS_PER_SECOND;
    s->value = to;
}
