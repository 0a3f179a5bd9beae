#include "format/write/write_tokens.h"

#include "format/json/json.h"
#include "format/json/text.h"
#include "format/script/script_line.h"
#include "format/script/script_mend.h"
#include "format/write/writer.h"

#include <string.h>

static const char *const FORM_NAMES[] = {
    [FORM_WORD] = "word", [FORM_QUOTED] = "quoted", [FORM_POINT] = "point",
    [FORM_JSON] = "json", [FORM_MARK] = "mark",     [FORM_COMMENT] = "comment"};
static const char *const ROLE_NAMES[] = {
    [ROLE_ACTOR] = "actor", [ROLE_COMMAND] = "command", [ROLE_KEY] = "key", [ROLE_VALUE] = "value"};

// Goes forward through the text, counting in UTF-16 units, as a JavaScript string does.
typedef struct position {
    const char *at;
    int units;
} position;

static int advance(position *place, const char *to) {
    for (; place->at < to; place->at++) {
        place->units += !utf8_continues(*place->at) + ((unsigned char)*place->at >= 0xf0);
    }
    return place->units;
}

static const char *text_of(reader *r, const script_token *token) {
    if (token->meaning) return token->meaning;
    buffer_clear(&r->scratch);
    buffer_add(&r->scratch, token->span.start, token->span.length);
    reader_need(r, !r->scratch.failed);
    return r->scratch.bytes;
}

static void write_token(buffer *out, reader *r, const script_token *token, position *place) {
    double number = 0;
    bool is_number = token->form == FORM_WORD && json_number_in(token->span, &number);
    open_object(out, NULL);
    put_number(out, "from", advance(place, token->span.start));
    put_number(out, "to", advance(place, token->span.start + token->span.length));
    put_text(out, "text", text_of(r, token));
    put_text(out, "form", is_number ? "number" : FORM_NAMES[token->form]);
    if (token->role != ROLE_NONE) put_text(out, "role", ROLE_NAMES[token->role]);
    open_list(out, "fields");
    for (int i = 0; i < token->field_count; i++) put_text(out, NULL, token->fields[i].name);
    close_list(out);
    close_object(out);
}

static void write_line(buffer *out, reader *r, const token_log *log, position *place,
                       cJSON *order) {
    const script_token *last = token_log_last(log);
    reader_need(r, !log->tokens.failed);
    if (!last) return;
    open_object(out, NULL);
    put_text(out, "command", log->command ? log->command->name : NULL);
    put_raw(out, "order", order ? "" : "null");
    if (order) json_print(out, order);
    open_list(out, "tokens");
    for (const script_token *token = (const void *)log->tokens.bytes; token <= last; token++) {
        write_token(out, r, token, place);
    }
    close_list(out);
    close_line(out);
}

static void parse_line(reader *r, void *cursor) {
    (void)r;
    script_parse_line(cursor);
}

static void parse_mended(reader *r, void *cursor) {
    (void)r;
    script_take_mended(cursor, parse_line, cursor);
}

// Leaves the cursor at the end of the line. Returns whether the line came to a command.
static bool log_line(script_cursor *cursor) {
    const char *start = cursor->at;
    bool parsed = *start != '#' && reader_attempt(cursor->r, parse_mended, cursor);
    if (*start != '#' && !parsed) {
        reader_need(cursor->r, cursor->r->blamed);
        const script_token *last = token_log_last(cursor->log);
        cursor->at = last ? last->span.start + last->span.length : start;
        script_skip_space(cursor);
    }
    const char *rest = cursor->at;
    if (*rest == '#') {
        script_skip_comment(cursor);
        token_log_add(cursor->log,
                      (script_token){{rest, (size_t)(cursor->at - rest)}, FORM_COMMENT});
    }
    cursor->ends_at_soft_break = true;
    while (!script_at_line_end(cursor)) cursor->at++;
    return parsed;
}

void write_tokens(buffer *out, reader *r, token_log *log) {
    script_frame *frame = &r->scripts[0];
    buffer_add_text(&frame->text, r->root->valuestring);
    reader_need(r, !frame->text.failed);
    script_cursor cursor = {r, frame, frame->text.bytes, log};
    position place = {cursor.at, 0};
    for (script_skip_space(&cursor); *cursor.at; script_skip_space(&cursor)) {
        if (script_at_line_end(&cursor)) {
            cursor.at += space_length(cursor.at);
            continue;
        }
        buffer_clear(&log->tokens);
        log->command = NULL;
        bool parsed = log_line(&cursor);
        write_line(out, r, log, &place, parsed ? frame->line : NULL);
    }
}
