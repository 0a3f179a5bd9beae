#include "format/json/utf8.h"

size_t utf8_read(const char *text, uint32_t *code) {
    static const uint32_t SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    unsigned lead = (unsigned char)text[0];
    *code = lead;
    if (lead < 0x80) return 1;
    if (lead < 0xc0 || lead >= 0xf8) return 0;
    size_t length = 2 + (size_t)(lead >= 0xe0) + (size_t)(lead >= 0xf0);
    *code = lead & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!utf8_continues(text[i])) return 0;
        *code = *code << 6 | ((unsigned char)text[i] & 0x3fU);
    }
    bool surrogate = is_high_surrogate(*code) || is_low_surrogate(*code);
    return *code < SMALLEST[length] || *code > 0x10ffff || surrogate ? 0 : length;
}

size_t utf8_count(const char *text) {
    size_t count = 0;
    for (; *text; text++) count += !utf8_continues(*text);
    return count;
}
