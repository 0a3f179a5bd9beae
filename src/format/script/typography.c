#include "format/script/typography.h"

#include "format/json/json_syntax.h"
#include "format/json/utf8.h"

#include <math.h>
#include <string.h>

char plain_character(const char *text) {
    enum { FULL_WIDTH_FIRST = 0xff01, FULL_WIDTH_LAST = 0xff5e };
    uint32_t code = 0;
    utf8_read(text, &code);
    if (code < 0x80) return (char)code;
    if (code >= FULL_WIDTH_FIRST && code <= FULL_WIDTH_LAST) {
        return (char)(code - FULL_WIDTH_FIRST + '!');
    }
    // The last is the kana keyboard's minus key.
    if ((code >= 0x2010 && code <= 0x2015) || code == 0x2212 || code == 0x30fc) return '-';
    if ((code >= 0x201c && code <= 0x201e) || code == 0xab || code == 0xbb) return '"';
    if (code >= 0x300c && code <= 0x300f) return '"';
    if (code == 0x3001) return ',';
    return code == 0x3002 ? '.' : '\0';
}

size_t soft_break_length(const char *text) {
    if (*text == '\v') return 1;
    return word_after(text, "\xe2\x80\xa8") || word_after(text, "\xe2\x80\xa9") ? 3 : 0;
}

size_t last_character(text_span word) {
    size_t at = word.length;
    while (at > 0 && utf8_continues(word.start[--at])) continue;
    return at;
}

text_span without_full_stop(text_span word) {
    text_span rest = {word.start, last_character(word)};
    bool closed = rest.length && plain_character(word.start + rest.length) == '.' &&
                  plain_character(word.start + last_character(rest)) != '.';
    return closed ? rest : word;
}

// As in 1,000 and 250,000, but not 0,125 or 1234,567.
static bool may_group_thousands(const char *digits, const char *comma) {
    return *digits != '0' && comma - digits <= 3 && strlen(comma + 1) == 3;
}

typed_number typed_number_in(text_span word, double *number) {
    char plain[MAX_NUMBER_LENGTH + 1] = "";
    size_t length = 0;
    word = without_full_stop(word);
    for (size_t at = 0; at < word.length; at++) {
        if (utf8_continues(word.start[at])) continue;
        if (length == MAX_NUMBER_LENGTH || !plain_character(word.start + at)) return TYPED_TEXT;
        plain[length++] = plain_character(word.start + at);
    }
    const char *digits = plain + (*plain == '-' || *plain == '+');
    // A leading zero marks a code, such as 007.
    if (*digits == '0' && is_digit(digits[1])) return TYPED_TEXT;
    char *comma = strchr(plain, ',');
    if (comma) {
        if (!is_digit(*digits) || digits[strspn(digits, "0123456789.,")]) return TYPED_TEXT;
        if (!comma[1] || may_group_thousands(digits, comma)) return TYPED_DOUBTFUL;
        *comma = '.';
    }
    if (json_number_in((text_span){plain, length}, number) && isfinite(*number))
        return TYPED_NUMBER;
    return comma ? TYPED_DOUBTFUL : TYPED_TEXT;
}
