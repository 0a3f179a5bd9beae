#include "base/scalar.h"

// The series are summed in double precision, so that the result is good to a float's last bit.
static const double HALF_TURN = 3.14159265358979323846;

static double wrap(double radians) {
    return radians - 2 * HALF_TURN * floor(radians / (2 * HALF_TURN) + 0.5);
}

static float sine(double radians) {
    double x = wrap(radians);
    if (x > HALF_TURN / 2) x = HALF_TURN - x;
    if (x < -HALF_TURN / 2) x = -HALF_TURN - x;
    double xx = x * x;
    double sum = 1.0 / 6227020800;
    sum = sum * xx - 1.0 / 39916800;
    sum = sum * xx + 1.0 / 362880;
    sum = sum * xx - 1.0 / 5040;
    sum = sum * xx + 1.0 / 120;
    sum = sum * xx - 1.0 / 6;
    return (float)(x + x * xx * sum);
}

float scalar_sin(float radians) {
    return sine(radians);
}

float scalar_cos(float radians) {
    return sine(HALF_TURN / 2 - fabs((double)radians));
}

// For a ratio within 0..1. Folding it about an eighth of a turn makes the series short.
static double arctangent(double ratio) {
    double base = 0;
    if (ratio > 0.41421356237) {
        base = HALF_TURN / 4;
        ratio = (ratio - 1) / (ratio + 1);
    }
    static const double TERMS[] = {1.0 / 17, -1.0 / 15, 1.0 / 13, -1.0 / 11, 1.0 / 9,
                                   -1.0 / 7, 1.0 / 5,   -1.0 / 3, 1.0};
    double sum = 0;
    for (unsigned i = 0; i < sizeof TERMS / sizeof *TERMS; i++)
        sum = sum * ratio * ratio + TERMS[i];
    return base + ratio * sum;
}

float scalar_atan2(float y, float x) {
    double rise = fabs((double)y);
    double run = fabs((double)x);
    if (rise == 0 && run == 0) return 0;
    double angle = rise <= run ? arctangent(rise / run) : HALF_TURN / 2 - arctangent(run / rise);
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
