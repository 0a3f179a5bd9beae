// Writes JSON straight into a buffer, for what is written every tick and needs no tree. Commas
// come by themselves. Each `key` is a plain word, or NULL inside a list.
#pragma once

#include "base/vec2.h"
#include "format/json/buffer.h"

#include <stdint.h>

// `json` is written as it is, and may be just an opening bracket.
void put_raw(buffer *out, const char *key, const char *json);
void put_null(buffer *out, const char *key);
void put_flag(buffer *out, const char *key, bool flag);
// null for NULL.
void put_text(buffer *out, const char *key, const char *text);
// Rounded to five decimals, by arithmetic that is the same on every target. What is not finite
// becomes null.
void put_number(buffer *out, const char *key, double number);
void put_point(buffer *out, const char *key, vec2 point);
// The last `count` hexadecimal digits, in quotes and after `prefix`.
void put_hex(buffer *out, const char *key, const char *prefix, uint64_t bits, int count);
// A key that may need escaping; its value follows, with a NULL key.
void put_key(buffer *out, const char *text);

static inline void open_object(buffer *out, const char *key) {
    put_raw(out, key, "{");
}
static inline void open_list(buffer *out, const char *key) {
    put_raw(out, key, "[");
}
static inline void close_object(buffer *out) {
    buffer_add(out, "}", 1);
}
static inline void close_list(buffer *out) {
    buffer_add(out, "]", 1);
}
static inline void close_line(buffer *out) {
    buffer_add(out, "}\n", 2);
}
