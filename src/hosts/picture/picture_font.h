// Text for pictures, in the TrueType font that STICKSTAGE_FONT names, or else one of the system's.
#pragma once

#include "hosts/sdl/lettering.h"

#include <stb_truetype.h>

// Starts zeroed. The file is read when the first line is measured, so a picture with no text
// needs no font.
typedef struct picture_font {
    unsigned char *file;
    stbtt_fontinfo info;
} picture_font;

lettering picture_font_lettering(picture_font *font);
void picture_font_free(picture_font *font);
