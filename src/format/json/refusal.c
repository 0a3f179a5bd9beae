#include "format/json/refusal.h"

#include "format/json/utf8.h"

#include <stdio.h>
#include <string.h>

bool refuse_with(refusal *why, const char *code, const char *format, va_list arguments) {
    *why = (refusal){.code = code};
    (void)vsnprintf(why->message, sizeof why->message, format, arguments);
    return false;
}

bool refuse(refusal *why, const char *code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    refuse_with(why, code, format, arguments);
    va_end(arguments);
    return false;
}

bool refuse_for_memory(refusal *why) {
    return refuse(why, "out_of_memory", "there is not enough memory");
}

void refusal_place(refusal *why, const char *text, size_t offset) {
    why->line = why->column = 1;
    for (size_t i = 0; i < offset; i++) {
        if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n')) {
            why->line++;
            why->column = 1;
        } else if (!utf8_continues(text[i])) {
            why->column++;
        }
    }
}

quotation quote(const char *text) {
    enum { ROOM_FOR_THE_END = 16 };
    quotation shown = {"\""};
    size_t size = 1;
    while (*text && size < sizeof shown.text - ROOM_FOR_THE_END) {
        uint32_t code = 0;
        size_t length = utf8_read(text, &code);
        if (!length || code < ' ' || (code >= 0x7f && code < 0xa0)) {
            length = length ? length : 1;
            unsigned last = (unsigned char)text[length - 1];
            size += (size_t)snprintf(shown.text + size, 7, "\\u%04x", last);
        } else {
            if (code == '"' || code == '\\') shown.text[size++] = '\\';
            memcpy(shown.text + size, text, length);
            size += length;
        }
        text += length;
    }
    (void)snprintf(shown.text + size, sizeof shown.text - size, "%s\"", *text ? "..." : "");
    return shown;
}
