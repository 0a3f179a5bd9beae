#include "format/write/writer.h"

#include "format/json/json.h"

#include <string.h>

enum { DECIMALS = 5 };
static const double UNITS_IN_ONE = 1e5;

static void start_value(buffer *out, const char *key) {
    char last = (char)(out->size ? out->bytes[out->size - 1] : '\n');
    if (last != '{' && last != '[' && last != ':' && last != '\n') buffer_add(out, ",", 1);
    if (!key) return;
    buffer_add(out, "\"", 1);
    buffer_add_text(out, key);
    buffer_add(out, "\":", 2);
}

void put_raw(buffer *out, const char *key, const char *json) {
    start_value(out, key);
    buffer_add_text(out, json);
}

void put_null(buffer *out, const char *key) {
    put_raw(out, key, "null");
}

void put_flag(buffer *out, const char *key, bool flag) {
    put_raw(out, key, flag ? "true" : "false");
}

void put_text(buffer *out, const char *key, const char *text) {
    start_value(out, key);
    cJSON node = {.type = text ? cJSON_String : cJSON_NULL, .valuestring = (char *)text};
    // An escape takes at most six bytes.
    size_t room = (text ? strlen(text) * 6 : 0) + 16;
    char *end = buffer_reserve(out, room);
    if (end && cJSON_PrintPreallocated(&node, end, (int)room, false)) {
        out->size += strlen(end);
    } else {
        out->failed = true;
    }
}

void put_key(buffer *out, const char *text) {
    put_text(out, NULL, text);
    buffer_add(out, ":", 1);
}

void put_number(buffer *out, const char *key, double number) {
    if (!(fabs(number) < 1e10)) {
        put_raw(out, key, isfinite(number) ? NUMERAL(number) : "null");
        return;
    }
    uint64_t units = (uint64_t)(fabs(number) * UNITS_IN_ONE + 0.5);
    bool negative = number < 0 && units;
    int decimals = DECIMALS;
    for (; decimals && units % 10 == 0; decimals--) units /= 10;
    char digits[24] = "";
    char *at = digits + sizeof digits - 1;
    for (int written = 0; units || written <= decimals; written++, units /= 10) {
        if (written && written == decimals) *--at = '.';
        *--at = (char)('0' + units % 10);
    }
    if (negative) *--at = '-';
    put_raw(out, key, at);
}

void put_point(buffer *out, const char *key, vec2 point) {
    open_list(out, key);
    put_number(out, NULL, point.x);
    put_number(out, NULL, point.y);
    close_list(out);
}

void put_hex(buffer *out, const char *key, const char *prefix, uint64_t bits, int count) {
    put_raw(out, key, "\"");
    buffer_add_text(out, prefix);
    while (count-- > 0) buffer_add(out, &"0123456789abcdef"[bits >> count * 4 & 0xfU], 1);
    buffer_add(out, "\"", 1);
}
