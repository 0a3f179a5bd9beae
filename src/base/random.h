// Seeded random numbers (the SplitMix64 sequence).
#pragma once

#include <stdint.h>

typedef struct random_source {
    uint64_t state;
} random_source;

static inline uint64_t random_bits(random_source *source) {
    source->state += 0x9e3779b97f4a7c15U;
    uint64_t bits = source->state;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

// At least `low` and less than `high`.
static inline float random_between(random_source *source, float low, float high) {
    return low + (high - low) * ((float)(random_bits(source) >> 40) / 16777216.0F);
}
