// Arithmetic that gives the same bits on every target: the simulation calls these, never libm's
// transcendentals.
#pragma once

#include <math.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PI 3.14159265F
#define DEGREES (PI / 180.0F)
#define TICKS_PER_SECOND 60
#define TICK (1.0F / TICKS_PER_SECOND)

float scalar_sin(float radians);
float scalar_cos(float radians);
// Both, for little more than the cost of one.
void scalar_sin_cos(float radians, float *sine, float *cosine);
float scalar_atan2(float y, float x);
// Clamps its argument to -1..1.
float scalar_acos(float cosine);
// The same angle, between -PI and PI.
float angle_wrap(float radians);

// Unlike fminf and fmaxf, these agree everywhere on the sign of zero.
static inline float lesser(float a, float b) {
    return a < b ? a : b;
}
static inline float greater(float a, float b) {
    return a > b ? a : b;
}
static inline float clamp(float x, float low, float high) {
    return lesser(greater(x, low), high);
}
static inline float clamp01(float x) {
    return clamp(x, 0, 1);
}
static inline float lerp(float from, float to, float t) {
    return from + (to - from) * t;
}
static inline float square(float x) {
    return x * x;
}
static inline float sign_of(float x) {
    return x < 0 ? -1.0F : 1.0F;
}
static inline float safe_sqrt(float x) {
    return sqrtf(greater(x, 0));
}

// How far `x` is along the way from `from` to `to`, held within 0..1.
static inline float progress_between(float from, float to, float x) {
    return clamp01((x - from) / (to - from));
}

static inline float ease_in_out(float t) {
    t = clamp01(t);
    return t * t * (3 - 2 * t);
}

static inline float move_toward(float from, float to, float most) {
    return fabsf(to - from) <= most ? to : from + sign_of(to - from) * most;
}

// 0, 1, -1, 2, -2 and so on, for a search that tries the nearest first.
static inline float nearest_first(int attempt) {
    int steps = (attempt + 1) / 2;
    return (float)(attempt % 2 ? steps : -steps);
}

// `angle`, give or take whole turns, as close as it can be to `reference`.
static inline float angle_near(float angle, float reference) {
    return reference + angle_wrap(angle - reference);
}

// The nearest whole number of ticks, for a duration that is not negative.
static inline int ticks_in(float seconds) {
    return (int)floorf(seconds * TICKS_PER_SECOND + 0.5F);
}

#ifdef __cplusplus
}
#endif
