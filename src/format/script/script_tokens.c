#include "format/script/script_tokens.h"

#include "format/json/text.h"
#include "format/script/typography.h"

#include <string.h>

typedef enum quote_style { QUOTE_NONE, QUOTE_STRAIGHT, QUOTE_CURLY, QUOTE_SINGLE } quote_style;

static int offset_of(const script_cursor *cursor) {
    return (int)(cursor->at - cursor->frame->text.bytes);
}

void script_refuse(script_cursor *cursor, const char *code, const char *message) {
    cursor->frame->line->valueint = offset_of(cursor);
    reader_refuse(cursor->r, cursor->frame->line, code, "%s", message);
}

bool script_at_line_end(const script_cursor *cursor) {
    return !*cursor->at || *cursor->at == '\n' || *cursor->at == '\r' ||
           (cursor->ends_at_soft_break && soft_break_length(cursor->at));
}

bool script_has_soft_break(const char *text) {
    for (; *text && *text != '\n' && *text != '\r'; text++) {
        if (soft_break_length(text)) return true;
    }
    return false;
}

void script_skip_space(script_cursor *cursor) {
    while (!script_at_line_end(cursor) && space_length(cursor->at)) {
        cursor->at += space_length(cursor->at);
    }
}

static quote_style quote_at(const char *text) {
    uint32_t code = 0;
    utf8_read(text, &code);
    if (code == '"') return QUOTE_STRAIGHT;
    if ((code >= 0x201c && code <= 0x201e) || code == 0xab || code == 0xbb || code == 0xff02)
        return QUOTE_CURLY;
    return code == '\'' || (code >= 0x2018 && code <= 0x201a) ? QUOTE_SINGLE : QUOTE_NONE;
}

bool script_at_quote(const script_cursor *cursor) {
    return quote_at(cursor->at) != QUOTE_NONE;
}

static size_t character_length(const char *text) {
    uint32_t code = 0;
    return utf8_read(text, &code);
}

// Up to the bracket that closes it, or else to the end of the line.
static size_t formula_length(const char *text) {
    size_t length = 2;
    for (int depth = 1; depth > 0 && !strchr("\r\n", text[length]); length++) {
        depth += (text[length] == '(') - (text[length] == ')');
    }
    return length;
}

static text_span word_until(const char *text, const char *stops) {
    // The first character is always taken, so that a colour can start with #.
    size_t length = word_after(text, "$(") ? formula_length(text) : *text == '#';
    while (text[length] && !space_length(text + length) && !strchr(stops, text[length])) length++;
    return (text_span){text, length};
}

text_span script_peek_word(const script_cursor *cursor) {
    return word_until(cursor->at, "#&({[");
}

cJSON *script_add_node(script_cursor *cursor, cJSON *parent, const char *key) {
    cJSON *node = cJSON_CreateNull();
    reader_need(cursor->r, node);
    cJSON_AddItemToArray(parent, node);
    if (key) json_set_key(node, key);
    node->valueint = offset_of(cursor);
    return node;
}

static void take_word(script_cursor *cursor, cJSON *node, text_span word) {
    reader_need(cursor->r, json_set_text(node, word));
    cursor->at += word.length;
}

// Whether no straight quote is left on the line, so that a curly one must be meant to close it.
static bool no_straight_quote_follows(const char *text) {
    return text[strcspn(text, "\"\r\n")] != '"';
}

// Copies quoted text to the frame's `word` as a JSON string.
static void copy_quoted(script_cursor *cursor) {
    buffer *out = &cursor->frame->word;
    const char *start = cursor->at;
    quote_style style = quote_at(start);
    cursor->at += character_length(start);
    bool mixed = style == QUOTE_STRAIGHT && no_straight_quote_follows(cursor->at);
    buffer_add_text(out, "\"");
    for (bool escaped = false;; cursor->at += character_length(cursor->at)) {
        if (script_at_line_end(cursor)) {
            cursor->at = start;
            script_refuse(cursor, "syntax", "this quote is not closed on its line");
        }
        const char *next = cursor->at + character_length(cursor->at);
        quote_style found = escaped ? QUOTE_NONE : quote_at(cursor->at);
        bool apostrophe =
            found == QUOTE_SINGLE && ascii_lower(*next) >= 'a' && ascii_lower(*next) <= 'z';
        if ((found == style && !apostrophe) || (mixed && found == QUOTE_CURLY)) break;
        if (found == QUOTE_STRAIGHT) buffer_add_text(out, "\\");
        if (*cursor->at == '\t') {
            buffer_add_text(out, "\\t");
        } else {
            buffer_add(out, cursor->at, (size_t)(next - cursor->at));
        }
        escaped = !escaped && *cursor->at == '\\';
    }
    cursor->at += character_length(cursor->at);
    buffer_add_text(out, "\"");
}

// Copies up to the bracket that closes the one here, which may be on a later line.
static void copy_bracketed(script_cursor *cursor) {
    int depth = 0;
    do {
        if (script_at_quote(cursor)) {
            copy_quoted(cursor);
            continue;
        }
        depth +=
            (*cursor->at == '{' || *cursor->at == '[') - (*cursor->at == '}' || *cursor->at == ']');
        size_t length = character_length(cursor->at);
        bool wide_space = (length > 1 || *cursor->at == '\v') && space_length(cursor->at);
        buffer_add(&cursor->frame->word, wide_space ? " " : cursor->at, wide_space ? 1 : length);
        cursor->at += length;
    } while (depth > 0 && *cursor->at);
}

static void place_tree(cJSON *node, int offset) {
    node->valueint = offset;
    for (cJSON *item = node->child; item; item = item->next) place_tree(item, offset);
}

// Passes on a refusal of the JSON that starts at the cursor, at the same place in the script.
static _Noreturn void refuse_inline(script_cursor *cursor, const refusal *why) {
    for (int line = 1; line < why->line; line++) {
        cursor->at += strcspn(cursor->at, "\r\n");
        cursor->at += word_after(cursor->at, "\r\n") ? 2 : *cursor->at != '\0';
    }
    for (int column = 1; column < why->column && !script_at_line_end(cursor); column++) {
        cursor->at += character_length(cursor->at);
    }
    script_refuse(cursor, why->code, why->message);
}

static void take_json(script_cursor *cursor, cJSON *node) {
    script_cursor start = *cursor;
    buffer *text = &cursor->frame->word;
    buffer_clear(text);
    if (script_at_quote(cursor)) {
        copy_quoted(cursor);
    } else {
        copy_bracketed(cursor);
    }
    reader_need(cursor->r, !text->failed);
    refusal why;
    cJSON *parsed = json_parse(text->bytes, node != cursor->frame->line, &why);
    if (!parsed) refuse_inline(&start, &why);
    json_set_type(node, parsed->type);
    node->child = parsed->child;
    node->valuestring = parsed->valuestring;
    cJSON_free(parsed);
    place_tree(node, node->valueint);
}

static void take_point(script_cursor *cursor, cJSON *node) {
    json_set_type(node, cJSON_Array);
    cursor->at++;
    script_skip_space(cursor);
    for (int parts = 0; *cursor->at != ')'; parts++) {
        if (parts && *cursor->at == ',') cursor->at++;
        script_skip_space(cursor);
        text_span word = word_until(cursor->at, "#&,()");
        if (!word.length || parts > 4)
            script_refuse(cursor, "syntax", "expected a point such as (1, 2)");
        take_word(cursor, script_add_node(cursor, node, NULL), word);
        script_skip_space(cursor);
    }
    cursor->at++;
}

static token_form form_here(const script_cursor *cursor) {
    if (*cursor->at == '(') return FORM_POINT;
    if (*cursor->at == '{' || *cursor->at == '[') return FORM_JSON;
    return script_at_quote(cursor) ? FORM_QUOTED : FORM_WORD;
}

bool script_take_value(script_cursor *cursor, cJSON *node) {
    token_form form = form_here(cursor);
    if (form == FORM_WORD) {
        text_span word = script_peek_word(cursor);
        if (!word.length) script_refuse(cursor, "syntax", "expected a value");
        take_word(cursor, node, word);
        return true;
    }
    (form == FORM_POINT ? take_point : take_json)(cursor, node);
    script_token *logged = token_log_last(cursor->log);
    if (logged) {
        logged->span.length = (size_t)(cursor->at - logged->span.start);
        logged->meaning = node->valuestring;
    }
    return false;
}

void script_log_value(const script_cursor *cursor, token_role role, const field *fields,
                      int count) {
    if (!cursor->log) return;
    token_form form = form_here(cursor);
    // Until its end is found, any other runs to the end of the line.
    text_span span = form == FORM_WORD ? script_peek_word(cursor)
                                       : (text_span){cursor->at, strcspn(cursor->at, "\r\n")};
    token_log_add(cursor->log, (script_token){span, form, role, NULL, fields, count});
}

void script_take_mark(script_cursor *cursor) {
    token_log_add(cursor->log, (script_token){{cursor->at, 1}, FORM_MARK});
    cursor->at++;
    script_skip_space(cursor);
}
