#include "base/decimal.h"

#include <float.h>
#include <math.h>
#include <string.h>

// A double holds every power of ten up to this exactly.
static const double LARGEST_SCALE = 1e22;
// Fourteen digits, which leaves the error well under the last.
static const double MOST_UNITS = 1e14;

double decimal_tidied(double result, double largest) {
    largest = fabs(largest) > fabs(result) ? fabs(largest) : fabs(result);
    double scale = 1;
    while (scale < LARGEST_SCALE && largest * scale * 10 < MOST_UNITS) scale *= 10;
    double tidy = floor(result * scale + 0.5) / scale;
    return largest < MOST_UNITS && fabs(tidy - result) <= 2 * DBL_EPSILON * largest ? tidy : result;
}

double decimal_read(const char **text) {
    double digits = 0;
    double scale = 0; // until the point
    for (; (**text >= '0' && **text <= '9') || (**text == '.' && scale == 0); ++*text) {
        scale = **text == '.' ? 1 : 10 * scale;
        if (**text != '.') digits = 10 * digits + (**text - '0');
    }
    return scale > 0 ? digits / scale : digits;
}

void decimal_use_point(char *numeral) {
    char *point = numeral + strspn(numeral, "-0123456789");
    size_t length = strcspn(point, "0123456789e");
    if (!length) return;
    *point = '.';
    memmove(point + 1, point + length, strlen(point + length) + 1);
}
