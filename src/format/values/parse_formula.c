#include "format/values/parse_formula.h"

#include "format/json/utf8.h"

#include <math.h>
#include <string.h>

enum { MAX_FORMULA_NESTING = 32 };

static const char *const FUNCTION_NAMES[] = {"abs", "round", "min", "max", "random", NULL};
static const struct {
    formula_operation operation;
    int least, most;
    const char *takes;
} FUNCTIONS[] = {{FORMULA_ABS, 1, 1, "one number"},
                 {FORMULA_ROUND, 1, 1, "one number"},
                 {FORMULA_MIN, 2, MAX_FORMULA_STEPS, "two numbers or more"},
                 {FORMULA_MAX, 2, MAX_FORMULA_STEPS, "two numbers or more"},
                 {FORMULA_RANDOM, 2, 2, "two numbers"}};
static const char *const MEASURES[] = {"x", "y", "vx", "vy", NULL};

typedef struct parser {
    reader *r;
    cJSON *node;
    const char *at;
    int depth, count;
    formula_step steps[MAX_FORMULA_STEPS];
} parser;

void refuse_formula(reader *r, cJSON *node, int offset, const char *code, const char *format, ...) {
    refusal inner;
    va_list arguments;
    va_start(arguments, format);
    refuse_with(&inner, code, format, arguments);
    va_end(arguments);
    const char *text = node->valuestring;
    // A bare word of a script is placed by the script's own column.
    const char *typed =
        r->script_depth ? r->scripts[r->script_depth - 1].text.bytes + node->valueint : "";
    if (word_after(typed, text)) {
        node->valueint += offset;
        reader_refuse(r, node, code, "%s", inner.message);
    }
    refusal_place(&inner, text, (size_t)offset);
    reader_refuse(r, node, code, "column %d of %s: %s", inner.column, QUOTED(text), inner.message);
}

static int offset_of(const parser *p) {
    return (int)(p->at - p->node->valuestring);
}

static _Noreturn void expected(const parser *p, const char *wanted) {
    refuse_formula(p->r, p->node, offset_of(p), "syntax", "expected %s but found %s", wanted,
                   *p->at ? QUOTED(p->at) : "the end");
}

static void skip_space(parser *p) {
    while (space_length(p->at)) p->at += space_length(p->at);
}

static bool take(parser *p, char mark) {
    skip_space(p);
    bool found = *p->at == mark;
    p->at += found;
    return found;
}

static void emit(parser *p, formula_step step) {
    if (p->count == MAX_FORMULA_STEPS) {
        refuse_formula(p->r, p->node, step.offset, "too_long",
                       "the limit on a formula is %d numbers and operations", MAX_FORMULA_STEPS);
    }
    p->steps[p->count++] = step;
}

// Letters of any script count, but not dashes, signs and full-width forms, which a script mends.
static size_t letter_length(const char *text) {
    uint32_t code = 0;
    size_t length = utf8_read(text, &code);
    char lower = ascii_lower(*text);
    if (code < 0x80) return is_digit(lower) || lower == '_' || (lower >= 'a' && lower <= 'z');
    bool is_sign = code < 0xc0 || code == 0xd7 || code == 0xf7 ||
                   (code >= 0x2000 && code < 0x3040) || (code >= 0xfe00 && code < 0xff66);
    return is_sign ? 0 : length;
}

static const char *take_name(parser *p, const char *wanted) {
    const char *start = p->at;
    bool quoted = *start == '\'';
    size_t length = quoted ? strcspn(++start, "'") : *start == '$';
    while (!quoted && letter_length(start + length)) length += letter_length(start + length);
    if (!length || (quoted && !start[length]))
        expected(p, quoted ? "a name and its closing '" : wanted);
    p->at = start + length + quoted;
    return memcpy(pool_alloc(p->r->memory, length + 1), start, length);
}

static int index_among(parser *p, int offset, const char *word, const char *const *words,
                       const char *sort) {
    int index = word_index(word, words);
    if (index >= 0) return index;
    suggestion search = {.typed = word};
    suggestion_offer_all(&search, words);
    refuse_formula(p->r, p->node, offset, "unknown_choice", "no %s %s%s", sort, QUOTED(word),
                   suggestion_hint(&search));
}

static void take_sum(parser *p);

static void take_call(parser *p, const char *name, int offset) {
    int index = index_among(p, offset, name, FUNCTION_NAMES, "function");
    int count = 0;
    do {
        take_sum(p);
        if (++count >= FUNCTIONS[index].least)
            emit(p, (formula_step){FUNCTIONS[index].operation, offset});
    } while (take(p, ','));
    if (!take(p, ')')) expected(p, "a comma or )");
    if (count >= FUNCTIONS[index].least && count <= FUNCTIONS[index].most) return;
    refuse_formula(p->r, p->node, offset, "syntax", "%s takes %s", FUNCTION_NAMES[index],
                   FUNCTIONS[index].takes);
}

static void take_number(parser *p) {
    static const char DIGITS[] = "0123456789";
    text_span word = {p->at, strspn(p->at, "0123456789.")};
    if (ascii_lower(p->at[word.length]) == 'e') {
        size_t digits =
            word.length + 1 + (p->at[word.length + 1] == '-' || p->at[word.length + 1] == '+');
        if (is_digit(p->at[digits])) word.length = digits + strspn(p->at + digits, DIGITS);
    }
    formula_step step = {FORMULA_NUMBER, offset_of(p)};
    if (!json_number_in(word, &step.number) || !isfinite(step.number)) expected(p, "a number");
    p->at += word.length;
    emit(p, step);
}

static void take_named(parser *p) {
    formula_step step = {FORMULA_VARIABLE, offset_of(p)};
    step.name = take_name(p, "a number, a name or (");
    if (take(p, '(')) {
        take_call(p, step.name, step.offset);
        return;
    }
    if (take(p, '.')) {
        int offset = offset_of(p);
        step.operation =
            FORMULA_X + index_among(p, offset, take_name(p, "x, y, vx or vy"), MEASURES, "measure");
    } else {
        step.name += *step.name == '$';
    }
    emit(p, step);
}

static void take_operand(parser *p) {
    skip_space(p);
    int offset = offset_of(p);
    if (++p->depth > MAX_FORMULA_NESTING) {
        refuse_formula(p->r, p->node, offset, "too_deep", "the limit on nesting is %d",
                       MAX_FORMULA_NESTING);
    }
    if (take(p, '-')) {
        take_operand(p);
        emit(p, (formula_step){FORMULA_NEGATE, offset});
    } else if (take(p, '+')) {
        take_operand(p);
    } else if (take(p, '(')) {
        take_sum(p);
        if (!take(p, ')')) expected(p, "+, -, *, /, % or )");
    } else if (is_digit(*p->at) || *p->at == '.') {
        take_number(p);
    } else {
        take_named(p);
    }
    p->depth--;
}

// Operands with any of `marks` between them, which stand for the operations from `first` on.
static void take_chain(parser *p, const char *marks, formula_operation first,
                       void (*take_part)(parser *p)) {
    take_part(p);
    for (skip_space(p); *p->at && strchr(marks, *p->at); skip_space(p)) {
        formula_step step = {first + (strchr(marks, *p->at) - marks), offset_of(p)};
        p->at++;
        take_part(p);
        emit(p, step);
    }
}

static void take_product(parser *p) {
    take_chain(p, "*/%", FORMULA_MULTIPLY, take_operand);
}

static void take_sum(parser *p) {
    take_chain(p, "+-", FORMULA_ADD, take_product);
}

const formula *parse_formula(reader *r, cJSON *node) {
    parser p = {r, node, reader_word(r, node, "a formula") + 1};
    take_operand(&p);
    if (*p.at) expected(&p, "the end, since all of it goes inside $( ),");
    formula *sum = pool_alloc(r->memory, sizeof *sum);
    size_t size = (size_t)p.count * sizeof *p.steps;
    *sum = (formula){memcpy(pool_alloc(r->memory, size), p.steps, size), p.count};
    return sum;
}
