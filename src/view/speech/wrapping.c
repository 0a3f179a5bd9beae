#include "view/speech/wrapping.h"

#include "base/work.h"
#include "format/json/text.h"

#include <stdlib.h>
#include <string.h>

static const float MEASURING_SIZE = 32;
// More line ends than this count as spaces, or the text would have to shrink to nothing.
enum { MOST_PARAGRAPHS = 24, MOST_LINES_EVENED = 6, MOST_LINE_CHARACTERS = 512 };
// NOLINTNEXTLINE(misc-misleading-bidirectional): the next constant closes it.
static const char RIGHT_TO_LEFT[] = "\xe2\x80\xab";
static const char END_OF_DIRECTION[] = "\xe2\x80\xac";

// Each table lists the first and last characters of ranges, and ends with 0.
// clang-format off
// Accents, vowel signs, joiners and modifiers: they belong to the character before.
static const uint32_t MARKS[] = {
    0x300, 0x36f, 0x591, 0x5c7, 0x610, 0x61a, 0x64b, 0x65f, 0xe30, 0xe3a, 0xe45, 0xe4e,
    0xeb0, 0xebc, 0xec6, 0xece, 0xf71, 0xfbc, 0x102b, 0x103e, 0x1160, 0x11ff, 0x17b4, 0x17d3,
    0x200c, 0x200d, 0x20d0, 0x20ff, 0x3099, 0x309a, 0xfe00, 0xfe0f, 0x1f3fb, 0x1f3ff,
    0xe0020, 0xe01ef, 0};
// These take the next character with them. The Thai and Lao ones are vowels that start a syllable.
static const uint32_t LEADING_VOWELS[] = {0xe40, 0xe44, 0xec0, 0xec4, 0};
static const uint32_t JOINERS[] = {0x1039, 0x1039, 0x17d2, 0x17d2, 0x200d, 0x200d, 0};
// Chinese, Japanese and emoji: a line may end on either side.
static const uint32_t UNSPACED[] = {
    0x2600, 0x27bf, 0x2e80, 0x9fff, 0xf900, 0xfaff, 0xff00, 0xff9f, 0x1f000, 0x3ffff, 0};
static const uint32_t NEVER_FIRST[] = {
    '!', '\'', ')', '/', ':', '?', 0x2019, 0x2019, 0x201d, 0x201d, 0x2026, 0x2026, 0x3001, 0x3005,
    0x3063, 0x3063, 0x3083, 0x3083, 0x3085, 0x3085, 0x3087, 0x3087, 0x30c3, 0x30c3, 0x30fb, 0x30fe,
    0xff01, 0xff01, 0xff09, 0xff0e, 0xff1a, 0xff1f, 0};
static const uint32_t NEVER_LAST[] = {'(', '(', 0x2018, 0x2018, 0x201c, 0x201c, 0xff08, 0xff08, 0};
static const uint32_t RIGHT_TO_LEFT_LETTERS[] = {0x5be, 0x65f, 0x66e, 0x8ff, 0xfb1d, 0xfdff, 0xfe70, 0xfefc, 0};
static const uint32_t LETTERS[] = {'A', 'Z', 'a', 'z', 0xc0, 0x5bd, 0x900, 0x1fff, 0x3040, 0xfaff, 0};
// clang-format on

static bool among(const uint32_t *ranges, uint32_t code) {
    while (*ranges && (code < ranges[0] || code > ranges[1])) ranges += 2;
    return *ranges;
}

static bool is_flag_half(uint32_t code) {
    return code >= 0x1f1e6 && code <= 0x1f1ff;
}

// The scripts of India share one layout, 128 characters to each.
static uint32_t indic_slot(uint32_t code) {
    return code >= 0x900 && code < 0xe00 ? code & 0x7fU : 0x7f;
}

static bool are_one_character(uint32_t before, uint32_t after) {
    enum { VIRAMA = 0x4d };
    uint32_t slot = indic_slot(after);
    return among(MARKS, after) || among(JOINERS, before) || among(LEADING_VOWELS, before) ||
           slot <= 3 || (slot >= 0x3c && slot <= 0x57) || indic_slot(before) == VIRAMA;
}

// Corner brackets and their like: an even one opens, and an odd one closes.
static bool is_bracket(uint32_t code, uint32_t closes) {
    return code >= 0x3008 && code <= 0x301b && code % 2 == closes;
}

static bool may_break(uint32_t before, uint32_t after) {
    enum { ZERO_WIDTH_SPACE = 0x200b, TIBETAN_DOT = 0xf0b };
    if (after == ' ' || before == ZERO_WIDTH_SPACE || before == TIBETAN_DOT) return true;
    if (before == ' ' || among(NEVER_FIRST, after) || is_bracket(after, 1) ||
        among(NEVER_LAST, before) || is_bracket(before, 0)) {
        return false;
    }
    return among(UNSPACED, before) || among(UNSPACED, after) || among(LEADING_VOWELS, after) ||
           (before == '-' && among(LETTERS, after));
}

static size_t next_code(const char *text, uint32_t *code) {
    size_t length = utf8_read(text, code);
    return length ? length : 1;
}

float text_width_in(const viewport *port, const char *line, bool bold) {
    work_spend(WORK_THING + WORK_SHAPE * strlen(line));
    float width = port->measure ? port->measure(port->context, line, MEASURING_SIZE, bold) : -1;
    return width >= 0 ? width / MEASURING_SIZE : 0.56F * (float)utf8_count(line);
}

float text_width(const viewport *port, const char *line) {
    return text_width_in(port, line, false);
}

typedef struct line_end {
    char *at;
    float width;
    bool splits_a_word;
} line_end;

static float width_to(const viewport *port, char *start, char *end) {
    char kept = *end;
    *end = '\0';
    float width = text_width(port, start);
    *end = kept;
    return width;
}

// How many of the `count` ends fit in `limit`. Measuring is slow, so it strides out and then
// halves.
static int count_fitting(const viewport *port, char *start, const line_end *ends, int count,
                         float limit) {
    int fitting = 0;
    for (int stride = (int)limit + 1; fitting < count; stride *= 2) {
        int half = (count - fitting + 1) / 2;
        if (stride > half) stride = half;
        if (width_to(port, start, ends[fitting + stride - 1].at) <= limit) {
            fitting += stride;
        } else {
            count = fitting + stride - 1;
        }
    }
    return fitting;
}

// At the last place within `limit` where a line may break; failing that, between characters.
static line_end end_line(const viewport *port, char *start, float limit) {
    line_end ends[MOST_LINE_CHARACTERS];
    int count = 0;
    bool has_break = false;
    uint32_t before = 0;
    uint32_t after = 0;
    bool in_flag = false;
    for (char *at = start; *at && *at != '\n' && count < MOST_LINE_CHARACTERS;) {
        // No letter is narrower than a sixth of an em, and one takes four bytes at most.
        if (count && (float)(at - start) > 24 * limit) break;
        work_spend(WORK_SHAPE);
        at += next_code(at, &before);
        next_code(at, &after);
        in_flag = !in_flag && is_flag_half(before);
        bool at_space = after <= ' ';
        if (!at_space && (are_one_character(before, after) || in_flag)) continue;
        bool breaks = at_space || may_break(before, after);
        has_break |= breaks;
        if (breaks || !has_break) ends[count++] = (line_end){at, 0, !breaks};
    }
    if (!count) return (line_end){start};
    int fitting = count_fitting(port, start, ends, count, limit);
    line_end best = ends[fitting ? fitting - 1 : 0];
    best.width = width_to(port, start, best.at);
    return best;
}

static char *append(char *out, const char *text, size_t length) {
    return (char *)memcpy(out, text, length) + length;
}

static bool runs_right_to_left(const char *text) {
    uint32_t code = 0;
    while (*text && !among(LETTERS, code) && !among(RIGHT_TO_LEFT_LETTERS, code)) {
        text += next_code(text, &code);
    }
    return among(RIGHT_TO_LEFT_LETTERS, code);
}

// Returns whether it kept every word whole. With no `lines`, it only counts and measures.
static bool break_lines(wrapped_text *made, const viewport *port, char *text, float limit) {
    size_t mark = runs_right_to_left(text) ? strlen(RIGHT_TO_LEFT) : 0;
    char *out = made->lines;
    bool whole = true;
    for (; *text; made->count++) {
        line_end end = end_line(port, text, limit);
        made->width = greater(made->width, end.width);
        whole &= !end.splits_a_word;
        if (out) {
            out = append(append(out, RIGHT_TO_LEFT, mark), text, (size_t)(end.at - text));
            out = append(append(out, END_OF_DIRECTION, mark), "\n", 1);
        }
        text = end.at + (*end.at == ' ' || *end.at == '\n');
    }
    return whole;
}

wrapped_text text_lines(const char *text) {
    size_t mark = runs_right_to_left(text) ? strlen(RIGHT_TO_LEFT) : 0;
    wrapped_text made = {calloc((strlen(text) + 1) * (2 * mark + 1) + 1, 1)};
    for (char *out = made.lines; out && text; made.count++) {
        out = append(append(out, RIGHT_TO_LEFT, mark), text, strcspn(text, "\r\n"));
        out = append(append(out, END_OF_DIRECTION, mark), "\n", 1);
        text = strchr(text, '\n');
        if (text) text++;
    }
    return made;
}

// Leaves no control character but the line feed, and no space that does not part two words.
static void tidy(char *out, const char *text) {
    const char *start = out;
    int paragraphs = 1;
    for (bool spaced = false; *text; text++) {
        bool ends_line = *text == '\n' || (*text == '\r' && text[1] != '\n');
        if (ends_line && out > start && paragraphs++ < MOST_PARAGRAPHS) {
            *out++ = '\n';
        } else if ((unsigned char)*text <= ' ' || *text == 0x7f) {
            spaced = true;
        } else {
            if (spaced && out > start && out[-1] != '\n') *out++ = ' ';
            *out++ = *text;
            spaced = false;
        }
    }
}

wrapped_text text_wrap(const viewport *port, const char *text, float limit, float most) {
    char *plain = calloc(strlen(text) + 1, 1);
    if (!plain) return (wrapped_text){0};
    tidy(plain, text);
    // A long text makes a block about three times as wide as it is high.
    limit = lesser(greater(limit, 2 * sqrtf(text_width(port, plain))), most);
    wrapped_text first = {0};
    if (!break_lines(&first, port, plain, limit)) {
        limit = lesser(1.5F * limit, most);
        first = (wrapped_text){0};
        break_lines(&first, port, plain, limit);
    }
    for (float width = first.width; first.count > 1 && first.count <= MOST_LINES_EVENED;) {
        wrapped_text narrower = {0};
        if (!break_lines(&narrower, port, plain, width - 0.5F)) break;
        if (narrower.count > first.count || narrower.width >= width) break;
        limit = width - 0.5F;
        width = narrower.width;
    }
    size_t marks = sizeof RIGHT_TO_LEFT + sizeof END_OF_DIRECTION;
    wrapped_text made = {calloc(strlen(plain) + 1 + (size_t)first.count * marks, 1)};
    if (made.lines) break_lines(&made, port, plain, limit);
    free(plain);
    return made;
}
