// Draws captions. Each style is a heading and, after a line break, smaller lines, on a plate.
#include "view/film/sketch_film.h"
#include "view/speech/wrapping.h"

#include <stdlib.h>
#include <string.h>

static const rgba PLATE = 0x161a26e6U;
static const rgba ACCENT = 0xffc23dffU;
static const rgba WHITE = 0xffffffffU;
static const rgba PALE = 0xd5dae6ffU;
static const float ENTRANCE_SECONDS = 0.3F;
// Lines are wrapped by their width in the regular weight.
static const float BOLD_WIDENING = 1.09F;

// Sizes are in hundredths of the side of a square as large as the frame; padding is in ems.
static const struct style_row {
    float size, least_pixels;
    float smaller; // the size of what follows a line break, against the first; 0 for the same
    float widest;  // of the frame's width
    vec2 padding;
    float spacing;
} STYLES[CAPTION_STYLE_COUNT] = {
    [CAPTION_PLAIN] = {3.5F, 13, 0, 0.84F, {0.7F, 0.32F}, 1.3F},
    [CAPTION_TITLE] = {7.4F, 20, 0.44F, 0.86F, {0, 0.4F}, 1.15F},
    [CAPTION_LOWER_THIRD] = {4, 14, 0.68F, 0.74F, {0.7F, 0.36F}, 1.25F},
};

typedef struct paragraph {
    wrapped_text words;
    float em, line_height;
    bool bold;
} paragraph;

typedef struct card {
    paragraph parts[2];
    float between; // the room that parts them
    vec2 size;     // of the words
} card;

static void set_paragraph(const sketch *page, card *made, int index, const char *text, float em,
                          const struct style_row *style) {
    paragraph *part = &made->parts[index];
    *part = (paragraph){.em = em,
                        .line_height = em * (index ? 1.3F : style->spacing),
                        .bold = !index && style->smaller > 0};
    float limit =
        greater(style->widest * page->list->size.x / em / (part->bold ? BOLD_WIDENING : 1), 1);
    part->words = text_wrap(page->port, text, limit, limit);
    if (!part->words.lines) part->words.count = 0;
    char *line = part->words.lines;
    for (int i = 0; i < part->words.count; i++, line += strlen(line) + 1) {
        line[strcspn(line, "\n")] = '\0';
        made->size.x = greater(made->size.x, em * text_width_in(page->port, line, part->bold));
    }
    made->size.y += part->line_height * (float)part->words.count;
}

static void free_card(card *made) {
    for (int i = 0; i < 2; i++) free(made->parts[i].words.lines);
}

// A long text gets smaller letters, until it takes less than half of the frame's height.
static card set_card(const sketch *page, const char *text, caption_style which) {
    const struct style_row *style = &STYLES[which];
    vec2 frame = page->list->size;
    float em = greater(style->size * sqrtf(frame.x * frame.y) / 100, style->least_pixels);
    size_t first = style->smaller > 0 ? strcspn(text, "\n") : strlen(text);
    char *heading = strndup(text, first);
    card made = {0};
    for (int tries = 0; heading && tries < 12 && (!tries || made.size.y > 0.5F * frame.y);
         tries++) {
        if (tries) em *= 0.82F;
        free_card(&made);
        made = (card){0};
        set_paragraph(page, &made, 0, heading, em, style);
        set_paragraph(page, &made, 1, text + first, greater(em * style->smaller, lesser(em, 11)),
                      style);
        if (which == CAPTION_TITLE)
            made.size.y += made.between = (made.parts[1].words.count ? 0.55F : 0.3F) * em;
    }
    free(heading);
    return made;
}

// Down from `top`. Lines are centred on x or, where `flush` is 1, start there.
static void sketch_words(const sketch *page, const card *words, vec2 top, float flush,
                         float opacity) {
    for (int index = 0; index < 2; index++) {
        if (index) top.y -= words->between;
        const paragraph *part = &words->parts[index];
        const char *line = part->words.lines;
        for (int i = 0; i < part->words.count; i++, line += strlen(line) + 1) {
            float width = part->em * text_width_in(page->port, line, part->bold);
            draw_command *drawn =
                draw_text(page->list, v2(top.x + flush * width / 2, top.y - part->line_height / 2),
                          part->em, line, strlen(line), color_fade(index ? PALE : WHITE, opacity));
            if (drawn) drawn->bold = part->bold;
            top.y -= part->line_height;
        }
    }
}

static float share_shown(const sketch *page, const caption *it, caption_style which) {
    float age = sketch_age(page, it->shown.first);
    float length = (float)it->shown.ticks * TICK;
    float entrance =
        lesser(which == CAPTION_PLAIN ? ENTRANCE_SECONDS / 3 : ENTRANCE_SECONDS, length / 4);
    return length > 0 ? ease_in_out(lesser(age, length - age) / entrance) : 0;
}

// Over a picture, a title leaves the middle to the figures.
static float title_top(vec2 frame) {
    return (frame.y > frame.x ? 0.86F : 0.95F) * frame.y;
}

float title_foot(const sketch *page) {
    const caption *it = &page->film->captions[CAPTION_TITLE];
    vec2 frame = page->list->size;
    if (!it->text || it->is_alone || it->is_low) return frame.y;
    card words = set_card(page, it->text, CAPTION_TITLE);
    float height = words.size.y + 2 * STYLES[CAPTION_TITLE].padding.y * words.parts[0].em;
    free_card(&words);
    return lerp(frame.y, title_top(frame) - height, share_shown(page, it, CAPTION_TITLE));
}

// Returns the top of its plate. `foot` is the lowest that it may be.
static float sketch_caption(const sketch *page, const caption *it, caption_style which,
                            float foot) {
    float age = sketch_age(page, it->shown.first);
    float shown = share_shown(page, it, which);
    float to_come = page->port->calm ? 0 : square(1 - clamp01(age / (2 * ENTRANCE_SECONDS)));
    card words = set_card(page, it->text, which);
    float em = words.parts[0].em;
    vec2 frame = page->list->size;
    vec2 padding = v2_scale(STYLES[which].padding, em);
    bounds plate = {v2(0, foot), v2_add(v2(0, foot), v2_add_scaled(words.size, padding, 2))};
    vec2 size = bounds_size(plate);
    if (words.size.x == 0) shown = 0;
    float x = frame.x / 2;
    bounds accent = {0};
    float backing = shown;
    if (which == CAPTION_PLAIN) {
        plate = bounds_moved(plate, v2(x - size.x / 2, 0));
    } else if (which == CAPTION_TITLE) {
        float top = it->is_low ? foot + size.y : title_top(frame);
        if (it->is_alone) top = (1.04F * frame.y + size.y) / 2;
        plate = (bounds){v2(-2, top - size.y), v2(frame.x + 2, top)};
        // A dark fade is all the plate that it needs.
        rgba fade = film_fade(page->film, page->world->tick, page->between);
        if ((fade >> 16 & 0xffU) < 0x60) backing *= 1 - color_opacity(fade);
        float y = plate.high.y - padding.y -
                  words.parts[0].line_height * (float)words.parts[0].words.count - 0.24F * em;
        vec2 half = v2(0.75F * em * (1 - to_come), 0.035F * em);
        accent = (bounds){v2_sub(v2(x, y), half), v2_add(v2(x, y), half)};
    } else {
        plate = bounds_moved(plate, v2(0.06F * frame.x - to_come * 1.2F * em, 0));
        accent = (bounds){v2(plate.low.x - 0.22F * em, plate.low.y),
                          v2(plate.low.x + 0.5F, plate.high.y)};
        x = plate.low.x + padding.x;
    }
    draw_box(page->list, plate, which == CAPTION_PLAIN ? 0.35F * em : 0,
             color_fade(PLATE, backing));
    draw_box(page->list, accent, 0, color_fade(ACCENT, shown));
    sketch_words(page, &words, v2(x, plate.high.y - padding.y), which == CAPTION_LOWER_THIRD,
                 shown);
    free_card(&words);
    return plate.high.y + 0.4F * em;
}

void sketch_captions(const sketch *page) {
    vec2 frame = page->list->size;
    // The sites that show tall films put their own controls over the foot.
    float foot = frame.y * (frame.y > frame.x ? 0.1F : 0.05F);
    framing scene = sketch_in_pixels(page);
    for (caption_style which = 0; which < CAPTION_STYLE_COUNT; which++) {
        const caption *it = &page->film->captions[which];
        if (!it->text) continue;
        float top = sketch_caption(page, it, which, foot);
        if (which == CAPTION_PLAIN || (it->is_low && !it->is_alone)) foot = top;
    }
    page->list->frame = scene;
}
