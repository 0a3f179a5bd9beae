#include "hosts/cairo/typesetter.h"

#include <fontconfig/fontconfig.h>
#include <stdlib.h>

// Every line is laid out at this size and then scaled, so that widths are in proportion to sizes.
static const float LAYOUT_SIZE = 64;
// Larger letters are always filled as outlines, which spares Cairo a bitmap of each.
static const float LARGEST_BITMAP = 600;

#ifdef __SANITIZE_ADDRESS__
// Fontconfig keeps offsets in place of pointers, so LeakSanitizer loses sight of its caches.
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void) {
    return "leak:libfontconfig";
}
const char *__lsan_default_options(void);
const char *__lsan_default_options(void) {
    return "print_suppressions=0";
}
#endif

static const char *family_wanted(void) {
    const char *path = getenv("STICKSTAGE_FONT");
    if (!path || !*path) return "Inter, sans-serif";
    FcConfigAppFontClear(NULL);
    FcConfigAppFontAddFile(NULL, (const FcChar8 *)path);
    const FcFontSet *added = FcConfigGetFonts(NULL, FcSetApplication);
    FcChar8 *family = NULL;
    if (added && added->nfont) FcPatternGetString(added->fonts[0], FC_FAMILY, 0, &family);
    return (const char *)family;
}

bool typesetter_open(typesetter *letters) {
    const char *family = family_wanted();
    if (!family) return false;
    PangoFontMap *fonts = pango_cairo_font_map_new();
    PangoContext *context = pango_font_map_create_context(fonts);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    pango_context_set_round_glyph_positions(context, FALSE);
    // As on a browser's canvas: the view marks the lines that run the other way.
    pango_context_set_base_dir(context, PANGO_DIRECTION_LTR);
    *letters = (typesetter){pango_layout_new(context), pango_font_description_new()};
    pango_layout_set_auto_dir(letters->layout, FALSE);
    pango_layout_set_single_paragraph_mode(letters->layout, TRUE);
    pango_font_description_set_family(letters->font, family);
    pango_font_description_set_absolute_size(letters->font, LAYOUT_SIZE * PANGO_SCALE);
    cairo_font_options_destroy(options);
    g_object_unref(context);
    g_object_unref(fonts);
    return true;
}

void typesetter_close(typesetter *letters) {
    if (letters->layout) g_object_unref(letters->layout);
    pango_font_description_free(letters->font);
    *letters = (typesetter){0};
}

static PangoLayoutLine *set_line(typesetter *letters, const char *line, bool bold) {
    pango_font_description_set_weight(letters->font,
                                      bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(letters->layout, letters->font);
    pango_layout_set_text(letters->layout, line, -1);
    return pango_layout_get_line_readonly(letters->layout, 0);
}

float typesetter_measure(typesetter *letters, const char *line, float size, bool bold) {
    PangoRectangle box;
    pango_layout_line_get_extents(set_line(letters, line, bold), NULL, &box);
    return (float)box.width / PANGO_SCALE * size / LAYOUT_SIZE;
}

// Cairo puts glyphs on whole pixels, where moving text would shiver. Outlines go anywhere, but
// emoji have none.
static bool may_have_emoji(const char *line) {
    for (; *line; line = g_utf8_next_char(line)) {
        gunichar code = g_utf8_get_char(line);
        if (code >= 0x1f000 || code == 0xfe0f || (code >= 0x2190 && code <= 0x2bff)) return true;
    }
    return false;
}

void typesetter_draw(typesetter *letters, cairo_t *pen, const char *line, float size, bool bold) {
    cairo_save(pen);
    cairo_scale(pen, size / LAYOUT_SIZE, size / LAYOUT_SIZE);
    cairo_move_to(pen, 0, 0);
    if (size <= LARGEST_BITMAP && may_have_emoji(line)) {
        pango_cairo_show_layout_line(pen, set_line(letters, line, bold));
    } else {
        pango_cairo_layout_line_path(pen, set_line(letters, line, bold));
    }
    cairo_fill(pen);
    cairo_restore(pen);
}
