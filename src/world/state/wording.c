#include "world/state/wording.h"

#include "base/decimal.h"
#include "base/work.h"
#include "world/state/variables.h"

#include <stdio.h>
#include <string.h>

enum { MOST_NAME_BYTES = 256 };

static void append(wording *out, const char *text, size_t length) {
    work_spend(WORK_SHAPE + 2 * length);
    for (size_t i = 0; i < length; i++) {
        out->characters += (text[i] & 0xc0) != 0x80;
        if (out->characters > MAX_TEXT_CHARACTERS) return;
        out->text[out->length++] = text[i];
    }
}

static void append_value(wording *out, value shown) {
    char number[32];
    const char *text = shown.text;
    if (shown.kind == VALUE_FLAG) text = shown.number != 0 ? "true" : "false";
    if (shown.kind == VALUE_NUMBER) {
        (void)snprintf(number, sizeof number, "%.10g", shown.number + 0.0);
        decimal_use_point(number);
        text = number;
    }
    append(out, text, strlen(text));
}

// Returns the length of the "{name}" at `text` that it wrote a value for, or 0.
static size_t append_variable(wording *out, const struct world *world, const char *text) {
    char name[MOST_NAME_BYTES];
    size_t length = strcspn(text + 1, "{}");
    if (text[length + 1] != '}' || length >= sizeof name) return 0;
    memcpy(name, text + 1, length);
    name[length] = '\0';
    value found = variable_value(world, name);
    if (found.kind == VALUE_NONE) return 0;
    append_value(out, found);
    return length + 2;
}

void wording_fill(wording *out, const struct world *world, const char *text) {
    out->length = 0;
    out->characters = 0;
    while (text && *text && out->characters < MAX_TEXT_CHARACTERS) {
        size_t taken = *text == '{' ? append_variable(out, world, text) : 0;
        if (!taken) {
            taken = 1 + strcspn(text + 1, "{");
            append(out, text, taken);
        }
        text += taken;
    }
    if (out->characters > MAX_TEXT_CHARACTERS) out->characters = MAX_TEXT_CHARACTERS;
    out->text[out->length] = '\0';
}
