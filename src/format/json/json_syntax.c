#include "format/json/json_syntax.h"

#include "format/json/text.h"

#include <cJSON.h>
#include <math.h>
#include <string.h>

// Each value costs cJSON about 80 bytes, however short its text.
enum { MAX_VALUES = 3000000 };

typedef struct scanner {
    const char *text, *at;
    int values;
    refusal *why;
} scanner;

static bool fault(scanner *scan, const char *code, const char *message) {
    refuse(scan->why, code, "%s", message);
    refusal_place(scan->why, scan->text, (size_t)(scan->at - scan->text));
    return false;
}

static bool unexpected(scanner *scan, const char *wanted) {
    const char *at = scan->at;
    if (*at == '#' || word_after(at, "//") || word_after(at, "/*")) {
        return fault(scan, "comment", "JSON has no comments; put the remark in a \"note\" key");
    }
    uint32_t code = 0;
    char character[5] = "";
    memcpy(character, at, utf8_read(at, &code));
    const char *advice = "";
    if (code == '\'' || (code >= 0x2018 && code <= 0x201e)) advice = "; use straight double quotes";
    if (space_length(at)) advice = ", which is not a plain space";
    refuse(scan->why, "syntax", "expected %s but found %s%s", wanted,
           *at ? QUOTED(character) : "the end of the text", advice);
    refusal_place(scan->why, scan->text, (size_t)(at - scan->text));
    return false;
}

static void skip_space(scanner *scan) {
    scan->at += strspn(scan->at, " \t\r\n");
}

static bool take(scanner *scan, char wanted) {
    bool found = *scan->at == wanted;
    scan->at += found;
    return found;
}

static bool take_digits(scanner *scan) {
    const char *start = scan->at;
    while (is_digit(*scan->at)) scan->at++;
    return scan->at > start;
}

// The value of a \uXXXX escape, or UINT32_MAX.
static uint32_t escaped_unit(const char *at) {
    if (at[0] != '\\' || at[1] != 'u') return UINT32_MAX;
    uint32_t code = 0;
    for (int i = 2; i < 6; i++) {
        if (hex_digit(at[i]) < 0) return UINT32_MAX;
        code = code * 16 + (uint32_t)hex_digit(at[i]);
    }
    return code;
}

static bool scan_escape(scanner *scan) {
    if (scan->at[1] && strchr("\"\\/bfnrt", scan->at[1])) {
        scan->at += 2;
        return true;
    }
    uint32_t code = escaped_unit(scan->at);
    if (code == UINT32_MAX) return fault(scan, "syntax", "a bad escape; write a backslash as \\\\");
    if (code == 0) return fault(scan, "nul_character", "text cannot hold \\u0000");
    bool pair = is_high_surrogate(code);
    if (pair ? !is_low_surrogate(escaped_unit(scan->at + 6)) : is_low_surrogate(code)) {
        return fault(scan, "invalid_encoding", "half of a surrogate pair is not a character");
    }
    scan->at += pair ? 12 : 6;
    return true;
}

static bool scan_string(scanner *scan) {
    scan->at++;
    while (!take(scan, '"')) {
        if ((unsigned char)*scan->at < ' ') return unexpected(scan, "a closing quote");
        if (*scan->at != '\\') {
            scan->at++;
        } else if (!scan_escape(scan)) {
            return false;
        }
    }
    return true;
}

static bool scan_number(scanner *scan) {
    const char *start = scan->at;
    take(scan, '-');
    if (word_after(scan->at, "nan") || word_after(scan->at, "inf")) {
        scan->at = start;
        return fault(scan, "not_finite", "a number must be finite");
    }
    if (!take(scan, '0') && !take_digits(scan)) {
        return unexpected(scan, scan->at == start ? "a value" : "a digit");
    }
    if (is_digit(*scan->at)) return fault(scan, "syntax", "a number cannot have a leading zero");
    if (take(scan, '.') && !take_digits(scan)) return unexpected(scan, "a digit");
    bool scaled = take(scan, 'e') || take(scan, 'E');
    if (scaled && !take(scan, '+')) take(scan, '-');
    if (scaled && !take_digits(scan)) return unexpected(scan, "a digit");

    text_span digits = {start, (size_t)(scan->at - start)};
    double number = 0;
    bool too_long = digits.length > MAX_NUMBER_LENGTH;
    if (!too_long && !(scaled && json_number_in(digits, &number) && isinf(number))) return true;
    scan->at = start;
    if (too_long) return fault(scan, "too_long", "the limit on a number is 60 characters");
    return fault(scan, "not_finite", "this number is too large to be finite");
}

static bool scan_key(scanner *scan) {
    if (*scan->at != '"') return unexpected(scan, "a key in double quotes");
    if (!scan_string(scan)) return false;
    skip_space(scan);
    return take(scan, ':') || unexpected(scan, "a colon");
}

static bool scan_comma(scanner *scan, char closer) {
    const char *comma = scan->at;
    bool object = closer == '}';
    if (*comma != ',') return unexpected(scan, object ? "a comma or }" : "a comma or ]");
    // In a list, only a leading zero tells 1,05 from two numbers.
    if (is_digit(comma[-1]) && is_digit(comma[1]) &&
        (object || (comma[1] == '0' && is_digit(comma[2])))) {
        return fault(scan, "decimal_comma", "a decimal comma; write a point, as in 1.5");
    }
    scan->at++;
    skip_space(scan);
    if (*scan->at != closer) return true;
    scan->at = comma;
    return fault(scan, "trailing_comma", "a trailing comma; remove it");
}

static bool scan_value(scanner *scan, int depth);

static bool scan_items(scanner *scan, char closer, int depth) {
    if (depth > MAX_NESTING) return fault(scan, "too_deep", "the limit on nesting is 32");
    scan->at++;
    skip_space(scan);
    for (bool first = true; !take(scan, closer); first = false) {
        if (!first && !scan_comma(scan, closer)) return false;
        if (closer == '}' && !scan_key(scan)) return false;
        if (!scan_value(scan, depth)) return false;
        skip_space(scan);
    }
    return true;
}

static bool take_word(scanner *scan, const char *word) {
    bool found = strncmp(scan->at, word, strlen(word)) == 0;
    if (found) scan->at += strlen(word);
    return found;
}

static bool scan_value(scanner *scan, int depth) {
    skip_space(scan);
    if (++scan->values > MAX_VALUES) {
        return fault(scan, "too_many", "the limit is 3000000 values in all");
    }
    if (*scan->at == '{') return scan_items(scan, '}', depth + 1);
    if (*scan->at == '[') return scan_items(scan, ']', depth + 1);
    if (*scan->at == '"') return scan_string(scan);
    return take_word(scan, "true") || take_word(scan, "false") || take_word(scan, "null") ||
           scan_number(scan);
}

bool json_check_syntax(const char *text, int depth, refusal *why) {
    scanner scan = {.text = text, .at = text, .why = why};
    skip_space(&scan);
    if (!*scan.at) return fault(&scan, "syntax", "the text is empty; expected a JSON object");
    if (!scan_value(&scan, depth)) return false;
    skip_space(&scan);
    if (*scan.at == '/' || *scan.at == '#') return unexpected(&scan, "the end of the text");
    return !*scan.at || fault(&scan, "trailing_text", "text after the end of the JSON; remove it");
}

bool json_number_in(text_span typed, double *number) {
    if (!typed.length || typed.length > MAX_NUMBER_LENGTH) return false;
    char plain[MAX_NUMBER_LENGTH + 3] = "";
    memcpy(plain + 2, typed.start, typed.length);
    char *at = plain + 2;
    size_t minus = word_after(at, "\xe2\x88\x92") ? 3 : (size_t)(*at == '-');
    at += minus ? minus : (size_t)(*at == '+');
    if (!is_digit(at[*at == '.'])) return false;
    *--at = '0';
    if (minus) *--at = '-';
    cJSON *parsed = cJSON_ParseWithOpts(at, NULL, true);
    if (!parsed) return false;
    *number = parsed->valuedouble;
    cJSON_Delete(parsed);
    return true;
}
