#include "format/json/text.h"

#include <string.h>

typedef enum encoding { UTF_8, UTF_16_LITTLE, UTF_16_BIG } encoding;

static void add_character(buffer *out, uint32_t code) {
    static const unsigned char LEADS[] = {0, 0xc0, 0xe0, 0xf0};
    unsigned char bytes[4];
    size_t more = (size_t)(code >= 0x80) + (size_t)(code >= 0x800) + (size_t)(code >= 0x10000);
    for (size_t i = more; i > 0; i--, code >>= 6)
        bytes[i] = (unsigned char)(0x80U | (code & 0x3fU));
    bytes[0] = (unsigned char)(LEADS[more] | code);
    buffer_add(out, bytes, more + 1);
}

// Without a mark, UTF-16 shows in the zero bytes that pad its ASCII characters.
static encoding guess_encoding(const unsigned char *bytes, size_t size) {
    if (size < 2) return UTF_8;
    if (bytes[0] == 0xff && bytes[1] == 0xfe) return UTF_16_LITTLE;
    if (bytes[0] == 0xfe && bytes[1] == 0xff) return UTF_16_BIG;
    size_t sample = size < 256 ? size : 256;
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < sample; i++) zeros[i % 2] += !bytes[i];
    if (zeros[1] > zeros[0] + sample / 16) return UTF_16_LITTLE;
    return zeros[0] > zeros[1] + sample / 16 ? UTF_16_BIG : UTF_8;
}

static uint32_t unit_at(const unsigned char *bytes, encoding order) {
    return (uint32_t)bytes[order == UTF_16_LITTLE] << 8 | bytes[order == UTF_16_BIG];
}

// Stops at the first fault, and then returns false.
static bool add_utf16(buffer *out, const unsigned char *bytes, size_t size, encoding order) {
    for (size_t at = 0; at + 2 <= size; at += 2) {
        uint32_t code = unit_at(bytes + at, order);
        if (is_low_surrogate(code)) return false;
        if (is_high_surrogate(code)) {
            at += 2;
            uint32_t low = at + 2 <= size ? unit_at(bytes + at, order) : 0;
            if (!is_low_surrogate(low)) return false;
            code = 0x10000 + ((code - 0xd800) << 10) + (low - 0xdc00);
        }
        add_character(out, code);
    }
    return size % 2 == 0;
}

static void drop_byte_order_marks(buffer *out) {
    size_t start = 0;
    while (strncmp(out->bytes + start, "\xef\xbb\xbf", 3) == 0) start += 3;
    out->size -= start;
    if (start) memmove(out->bytes, out->bytes + start, out->size + 1);
}

static size_t valid_prefix(const char *text) {
    size_t at = 0;
    uint32_t code = 0;
    for (size_t length = 1; text[at] && length; at += length) length = utf8_read(text + at, &code);
    return at;
}

bool text_decode(buffer *out, const void *bytes, size_t size, refusal *why) {
    if (size > MAX_INPUT_BYTES) return refuse(why, "too_large", "the limit on size is 16 MB");
    encoding found = guess_encoding(bytes, size);
    buffer_add(out, bytes, found == UTF_8 ? size : 0);
    bool whole = found == UTF_8 || add_utf16(out, bytes, size, found);
    if (out->failed) return refuse_for_memory(why);
    drop_byte_order_marks(out);

    size_t valid = valid_prefix(out->bytes);
    if (valid == out->size && whole) return true;
    if (valid < out->size && !out->bytes[valid]) {
        refuse(why, "nul_character", "a NUL character; save the file as UTF-8 text");
    } else {
        refuse(why, "invalid_encoding", "invalid UTF-%d; save the file as UTF-8",
               found == UTF_8 ? 8 : 16);
    }
    refusal_place(why, out->bytes, valid);
    return false;
}
