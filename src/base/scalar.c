#include "base/scalar.h"

#include <stdbool.h>
#include <stdint.h>

// The series are summed in double precision, so that the result is good to a float's last bit.
static const double HALF_TURN = 3.14159265358979323846;

static double wrap(double radians) {
    if (fabs(radians) < 3) return radians;
    return radians - 2 * HALF_TURN * floor(radians / (2 * HALF_TURN) + 0.5);
}

// Folds the angle to within an eighth of a turn of zero, where both series are short.
void scalar_sin_cos(float radians, float *sine, float *cosine) {
    // Adding this leaves no room for a fraction, so the low bits of the sum count quarter turns.
    const double rounder = 0x1.8p52;
    union {
        double value;
        uint64_t bits;
    } quarters = {radians * (2 / HALF_TURN) + rounder};
    double x = radians - (quarters.value - rounder) * (HALF_TURN / 2);
    double xx = x * x;
    double x4 = xx * xx;
    double odd = (xx * (1.0 / 120) - 1.0 / 6) + x4 * (xx * (1.0 / 362880) - 1.0 / 5040);
    double even = (1.0 / 24 - xx * (1.0 / 720)) + x4 * (1.0 / 40320 - xx * (1.0 / 3628800));
    float s = (float)(x + x * xx * odd);
    float c = (float)((1 - xx / 2) + x4 * even);
    float by_quarter[] = {s, c, -s, -c};
    *sine = by_quarter[quarters.bits % 4];
    *cosine = by_quarter[(quarters.bits + 1) % 4];
}

float scalar_sin(float radians) {
    float sine;
    float cosine;
    scalar_sin_cos(radians, &sine, &cosine);
    return sine;
}

float scalar_cos(float radians) {
    float sine;
    float cosine;
    scalar_sin_cos(radians, &sine, &cosine);
    return cosine;
}

// Of rise / run, which is within 0..1. Folding it about an eighth of a turn makes the series short.
static double arctangent(double rise, double run) {
    bool folds = rise > 0.41421356237 * run;
    double x = folds ? (rise - run) / (run + rise) : rise / run;
    double xx = x * x;
    double x4 = xx * xx;
    double low = (xx * (1.0 / 5) - 1.0 / 3) + x4 * (xx * (1.0 / 9) - 1.0 / 7);
    double high = (xx * (1.0 / 13) - 1.0 / 11) + x4 * (xx * (1.0 / 17) - 1.0 / 15);
    return (folds ? HALF_TURN / 4 : 0) + x + x * xx * (low + x4 * x4 * high);
}

float scalar_atan2(float y, float x) {
    double rise = fabs((double)y);
    double run = fabs((double)x);
    if (rise == 0 && run == 0) return 0;
    double angle = rise <= run ? arctangent(rise, run) : HALF_TURN / 2 - arctangent(run, rise);
    if (x < 0) angle = HALF_TURN - angle;
    return (float)(y < 0 ? -angle : angle);
}

float scalar_acos(float cosine) {
    cosine = clamp(cosine, -1, 1);
    return scalar_atan2(sqrtf((1 - cosine) * (1 + cosine)), cosine);
}

float angle_wrap(float radians) {
    return (float)wrap(radians);
}
