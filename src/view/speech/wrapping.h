// Breaks text into lines, in any script. Widths are in ems.
#pragma once

#include "view/draw/draw_list.h"

typedef struct wrapped_text {
    char *lines; // on the C heap; each ends with a line feed
    int count;
    float width; // of the widest
} wrapped_text;

float text_width(const viewport *port, const char *line);
float text_width_in(const viewport *port, const char *line, bool bold);
// The lines as they are written, marked as `text_wrap` marks them. It measures nothing.
wrapped_text text_lines(const char *text);
// Makes lines of even length, no wider than `limit`; a long text may take up to `most`. Those of a
// right-to-left text are marked as such. `lines` is NULL for lack of memory.
wrapped_text text_wrap(const viewport *port, const char *text, float limit, float most);
