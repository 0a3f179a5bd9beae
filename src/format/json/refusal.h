// Why input was refused, and where. The codes are listed in docs/scenes.md.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

typedef struct refusal {
    const char *code;
    char path[512], message[768];
    int line, column;  // from 1; 0 where the path gives the place
    char subject[256]; // the text that was refused, if it is text and fits
    // For a fault in a script at `path`: its place there, which `message` starts with, and the
    // offset of the rest.
    int script_line, script_column, cause_at;
} refusal;

// These start a refusal that has no place yet. They return false, for the caller to pass on.
PRINTF_LIKE(3, 4) bool refuse(refusal *why, const char *code, const char *format, ...);
PRINTF_LIKE(3, 0)
bool refuse_with(refusal *why, const char *code, const char *format, va_list arguments);
bool refuse_for_memory(refusal *why);

// Places it at a byte of `text`. Columns count characters.
void refusal_place(refusal *why, const char *text, size_t offset);

typedef struct quotation {
    char text[96];
} quotation;

// A user's text, fit to show: in quotes, with control characters escaped, and cut short if long.
quotation quote(const char *text);
#define QUOTED(words) (quote(words).text)
