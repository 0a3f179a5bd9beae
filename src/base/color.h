// Colours as 0xRRGGBBAA, with straight alpha.
#pragma once

#include <stdint.h>

typedef uint32_t rgba;

// Blends red, green and blue toward `to`; the alpha stays that of `from`.
static inline rgba color_mix(rgba from, rgba to, float amount) {
    rgba mixed = from & 0xffU;
    for (int shift = 8; shift < 32; shift += 8) {
        float a = (float)((from >> shift) & 0xffU);
        float b = (float)((to >> shift) & 0xffU);
        mixed |= (rgba)(a + (b - a) * amount) << shift;
    }
    return mixed;
}

static inline rgba color_fade(rgba color, float opacity) {
    return (color & ~0xffU) | (rgba)((float)(color & 0xffU) * opacity);
}

static inline float color_opacity(rgba color) {
    return (float)(color & 0xffU) / 255;
}

// Blends the alpha too. A colour that cannot be seen lends none of its red, green or blue.
static inline rgba color_blend(rgba from, rgba to, float amount) {
    float first = (float)(from & 0xffU) * (1 - amount);
    float second = (float)(to & 0xffU) * amount;
    if (first + second <= 0) return to & ~0xffU;
    return (color_mix(from, to, second / (first + second)) & ~0xffU) |
           (rgba)(first + second + 0.499F);
}
