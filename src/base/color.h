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
