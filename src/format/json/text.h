// Bytes as people save them, to checked UTF-8.
#pragma once

#include "format/json/buffer.h"
#include "format/json/refusal.h"

#include <stdint.h>

enum { MAX_INPUT_BYTES = 16 * 1024 * 1024 };

// Reads UTF-8 or UTF-16, with or without a byte-order mark, into an empty buffer.
bool text_decode(buffer *out, const void *bytes, size_t size, refusal *why);

// The length of the character that starts NUL-terminated `text`; 0 where that is not valid.
size_t utf8_read(const char *text, uint32_t *code);
size_t utf8_count(const char *text);

static inline bool utf8_continues(char byte) {
    return ((unsigned char)byte & 0xc0U) == 0x80;
}
static inline bool is_high_surrogate(uint32_t code) {
    return code >= 0xd800 && code < 0xdc00;
}
static inline bool is_low_surrogate(uint32_t code) {
    return code >= 0xdc00 && code < 0xe000;
}
