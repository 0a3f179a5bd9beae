// Sets lines of text with Pango, in Inter or the font that STICKSTAGE_FONT names, and in whatever
// else the system has for the characters that it lacks.
#pragma once

#include <pango/pangocairo.h>
#include <stdbool.h>

// A zeroed one may be closed.
typedef struct typesetter {
    PangoLayout *layout;
    PangoFontDescription *font;
} typesetter;

// False where STICKSTAGE_FONT names no font.
bool typesetter_open(typesetter *letters);
void typesetter_close(typesetter *letters);
// Sizes and widths are pixels.
float typesetter_measure(typesetter *letters, const char *line, float size, bool bold);
// In the current source, with the baseline starting at the origin.
void typesetter_draw(typesetter *letters, cairo_t *pen, const char *line, float size, bool bold);
