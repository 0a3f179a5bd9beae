// The characters of UTF-8 text.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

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
