#include "hosts/picture/picture_font.h"

#include "format/json/text.h"

#include <SDL.h>
#include <math.h>
#include <stdlib.h>

// Where the usual systems keep a plain sans-serif face.
static const char *const SYSTEM_FONTS[] = {
    "/usr/share/fonts/truetype/liberation/LiberationSans-Regular.ttf",
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "/usr/share/fonts/truetype/noto/NotoSans-Regular.ttf",
    "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
    "/usr/share/fonts/liberation-sans/LiberationSans-Regular.ttf",
    "/usr/share/fonts/dejavu/DejaVuSans.ttf",
    "/usr/share/fonts/TTF/DejaVuSans.ttf",
    "/usr/local/share/fonts/dejavu/DejaVuSans.ttf",
    "/System/Library/Fonts/Supplemental/Arial.ttf",
};
enum { SMALLEST_FONT_FILE = 1024 };

static bool open_file(picture_font *font, const char *path) {
    size_t size = 0;
    font->file = SDL_LoadFile(path, &size);
    int start = size >= SMALLEST_FONT_FILE ? stbtt_GetFontOffsetForIndex(font->file, 0) : -1;
    if (start >= 0 && stbtt_InitFont(&font->info, font->file, start)) return true;
    picture_font_free(font);
    return false;
}

static bool open_font(picture_font *font) {
    const char *chosen = getenv("STICKSTAGE_FONT");
    if (chosen && *chosen) {
        if (open_file(font, chosen)) return true;
        SDL_SetError("STICKSTAGE_FONT names \"%s\", which is no readable TrueType font", chosen);
        return false;
    }
    for (size_t i = 0; i < SDL_arraysize(SYSTEM_FONTS); i++) {
        if (open_file(font, SYSTEM_FONTS[i])) return true;
    }
    SDL_SetError("found no font for the text; install DejaVu Sans (on Debian, fonts-dejavu-core) "
                 "or set STICKSTAGE_FONT to a .ttf file");
    return false;
}

// U+FFFD stands in for a byte that is not UTF-8.
static int next_code_point(const char **text) {
    uint32_t code = 0;
    size_t size = utf8_read(*text, &code);
    *text += size ? size : 1;
    return size ? (int)code : 0xfffd;
}

// Joiners, marks of direction and variation selectors, which a font may show as boxes.
static bool is_invisible(int code) {
    return (code >= 0x200b && code <= 0x200f) || (code >= 0x202a && code <= 0x202e) ||
           (code >= 0x2060 && code <= 0x2069) || (code >= 0xfe00 && code <= 0xfe0f);
}

static void draw_glyph(const stbtt_fontinfo *info, const lettering_job *job, int code, float x) {
    float scale = stbtt_ScaleForMappingEmToPixels(info, job->size);
    int width = 0;
    int height = 0;
    int left = 0;
    int top = 0;
    unsigned char *coverage =
        stbtt_GetCodepointBitmapSubpixel(info, scale, scale, x - floorf(x), job->y - floorf(job->y),
                                         code, &width, &height, &left, &top);
    if (!coverage) return;
    left += (int)floorf(x);
    top += (int)floorf(job->y);
    for (int row = SDL_max(top, 0); row < SDL_min(top + height, job->height); row++) {
        for (int column = SDL_max(left, 0); column < SDL_min(left + width, job->width); column++) {
            uint8_t *pixel = job->pixels + 4 * ((size_t)row * job->width + column);
            int alpha = pixel[3] + coverage[(row - top) * width + column - left];
            for (int i = 0; i < 3; i++) pixel[i] = (uint8_t)(job->color >> (24 - 8 * i));
            pixel[3] = (uint8_t)SDL_min(alpha, 255);
        }
    }
    stbtt_FreeBitmap(coverage, NULL);
}

// Returns the line's width, and draws it too where there is a job.
static float walk_line(const stbtt_fontinfo *info, const char *line, float size,
                       const lettering_job *job) {
    float scale = stbtt_ScaleForMappingEmToPixels(info, size);
    float x = 0;
    for (int previous = 0; *line;) {
        int code = next_code_point(&line);
        if (is_invisible(code)) continue;
        if (previous) x += scale * (float)stbtt_GetCodepointKernAdvance(info, previous, code);
        if (job) draw_glyph(info, job, code, job->x + x);
        int advance = 0;
        stbtt_GetCodepointHMetrics(info, code, &advance, NULL);
        x += scale * (float)advance;
        previous = code;
    }
    return x;
}

static float measure(void *context, const char *line, float size) {
    picture_font *font = context;
    if (!font->file && !open_font(font)) return -1;
    return walk_line(&font->info, line, size, NULL);
}

static void draw(void *context, const lettering_job *job) {
    const picture_font *font = context;
    walk_line(&font->info, job->line, job->size, job);
}

lettering picture_font_lettering(picture_font *font) {
    return (lettering){measure, draw, font};
}

void picture_font_free(picture_font *font) {
    SDL_free(font->file);
    font->file = NULL;
}
