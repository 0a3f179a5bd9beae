// Makes the library's sounds as samples, the same on every host.
#pragma once

#include <stdint.h>

enum { SAMPLE_RATE = 48000 };

// A sound as 16-bit samples at that rate, with the channels of each frame side by side.
typedef struct recording {
    int16_t *samples; // NULL for one that cannot be had
    int frames, channels;
} recording;

// In one channel, and as loud as each of the others. The caller frees its samples.
recording synthesise(int sound);
