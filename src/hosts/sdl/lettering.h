// The text rasteriser that a host lends to the painter. Lines are UTF-8; sizes are pixels an em.
#pragma once

#include "base/color.h"

#include <stdbool.h>
#include <stdint.h>

// Ems from the middle of a line down to its baseline: half the height of a capital.
#define LETTERING_BASELINE 0.35F

typedef struct lettering_job {
    const char *line;
    float size;
    rgba color;      // opaque
    float x, y;      // where the baseline starts
    uint8_t *pixels; // zeroed rows of red, green, blue and straight alpha
    int width, height;
} lettering_job;

typedef struct lettering {
    // The line's width in pixels; below 0, after SDL_SetError, where the host cannot draw text.
    float (*measure)(void *context, const char *line, float size);
    void (*draw)(void *context, const lettering_job *job);
    void *context;
    // In place of `draw`: replaces the bound GL texture's pixels, as premultiplied RGBA.
    void (*upload)(void *context, const lettering_job *job);
} lettering;
