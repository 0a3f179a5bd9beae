// A running 64-bit hash (FNV-1a) over values, the same on every target.
#pragma once

#include "base/vec2.h"

#include <stdint.h>
#include <string.h>

#define HASH_START 0xcbf29ce484222325U

static inline void hash_byte(uint64_t *hash, unsigned char byte) {
    *hash = (*hash ^ byte) * 0x100000001b3U;
}

static inline void hash_integer(uint64_t *hash, uint64_t number) {
    for (int shift = 0; shift < 64; shift += 8) hash_byte(hash, (unsigned char)(number >> shift));
}

static inline void hash_number(uint64_t *hash, double number) {
    uint64_t bits = 0;
    if (number != 0) memcpy(&bits, &number, sizeof bits);
    hash_integer(hash, bits);
}

static inline void hash_point(uint64_t *hash, vec2 point) {
    hash_number(hash, point.x);
    hash_number(hash, point.y);
}

static inline void hash_text(uint64_t *hash, const char *text) {
    for (; text && *text; text++) hash_byte(hash, (unsigned char)*text);
    hash_byte(hash, 0);
}
