// Reads numbers with the browser's parser, in place of the C library's, which works in software
// long doubles and is a twentieth of the player. Both round correctly, so the bits are the same.
#include "hosts/wasm/imports.h"

#include <stdbool.h>
#include <stdlib.h>

int numbers_scan_nothing(const char *text, const char *format, ...);

static const char *after_sign(const char *at) {
    return at + (*at == '+' || *at == '-');
}

static const char *after_digits(const char *at) {
    while (*at >= '0' && *at <= '9') at++;
    return at;
}

// Decimal numerals only: no leading space, hexadecimal, "inf" or "nan".
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
double strtod(const char *restrict text, char **restrict end) {
    const char *whole = after_sign(text);
    const char *at = after_digits(whole);
    bool has_point = *at == '.';
    if (has_point) at = after_digits(at + 1);
    if (at - whole == has_point) {
        at = text;
    } else if (*at == 'e' || *at == 'E') {
        const char *exponent = after_sign(at + 1);
        if (after_digits(exponent) > exponent) at = after_digits(exponent);
    }
    if (end) *end = (char *)at;
    return at == text ? 0 : page_read_number(text, at);
}

// cJSON's sscanf. It only asks whether 15 digits would do, and prints 17 where they might not.
int numbers_scan_nothing(const char *text, const char *format, ...) {
    (void)text;
    (void)format;
    return 0;
}
