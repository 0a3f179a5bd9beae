// Draws a label, with the variables that it names filled in.
#include "view/sketch.h"
#include "world/variables.h"

#include <stdio.h>
#include <string.h>

static const float LINE_SPACING = 1.25F;
enum { MOST_BYTES = 4 * MAX_TEXT_CHARACTERS, MOST_NAME_BYTES = 256 };

typedef struct wording {
    char text[MOST_BYTES + 1];
    size_t length;
} wording;

static void append(wording *out, const char *text, size_t length) {
    if (length > MOST_BYTES - out->length) return;
    memcpy(out->text + out->length, text, length);
    out->length += length;
}

static void append_value(wording *out, value shown) {
    char number[32];
    const char *text = shown.text;
    if (shown.kind == VALUE_FLAG) text = shown.number != 0 ? "true" : "false";
    if (shown.kind == VALUE_NUMBER) {
        (void)snprintf(number, sizeof number, "%.10g", shown.number + 0.0);
        text = number;
    }
    append(out, text, strlen(text));
}

// Returns the length of the "{name}" at `text` that it wrote a value for, or 0.
static size_t append_variable(wording *out, const world *stage, const char *text) {
    char name[MOST_NAME_BYTES];
    size_t length = strcspn(text + 1, "{}");
    if (text[length + 1] != '}' || length >= sizeof name) return 0;
    memcpy(name, text + 1, length);
    name[length] = '\0';
    value found = variable_value(stage, name);
    if (found.kind == VALUE_NONE) return 0;
    append_value(out, found);
    return length + 2;
}

void sketch_label(const sketch *page, const label *sign) {
    wording out;
    out.length = 0;
    for (const char *text = sign->def.text; text && *text;) {
        size_t taken = *text == '{' ? append_variable(&out, page->stage, text) : 0;
        if (!taken) {
            taken = 1 + strcspn(text + 1, "{");
            append(&out, text, taken);
        }
        text += taken;
    }
    out.text[out.length] = '\0';

    float spacing = sign->def.size * LINE_SPACING;
    vec2 at = sign->def.thing.position;
    for (size_t i = 0; i < out.length; i++) at.y += out.text[i] == '\n' ? spacing / 2 : 0;
    for (size_t start = 0; start < out.length; start += strcspn(out.text + start, "\n") + 1) {
        draw_text(page->list, at, sign->def.size, out.text + start,
                  strcspn(out.text + start, "\r\n"), sign->def.color);
        at.y -= spacing;
    }
}
