#include "format/script/script_line.h"

#include "catalogue/catalogue.h"
#include "format/script/typography.h"
#include "format/values/colors.h"
#include "format/values/read_formula.h"
#include "format/values/read_name.h"

#include <stdio.h>
#include <string.h>

typedef struct line_parser {
    script_cursor *cursor;
    cJSON *line;
    const record *type;
    int slot; // the index of the field that the next positional argument is for
    bool after_bare_text;
} line_parser;

static void take_actor(script_cursor *cursor) {
    script_cursor ahead = *cursor;
    cJSON *line = cursor->frame->line;
    if (script_at_quote(cursor)) {
        script_log_value(cursor, ROLE_ACTOR, NULL, 0);
        script_take_value(&ahead, script_add_node(cursor, line, "actor"));
        script_skip_space(&ahead);
        if (*ahead.at != ':') script_refuse(&ahead, "syntax", "expected a colon after the actor");
    } else {
        // The last colon, because an actor such as kind:ball has one of its own.
        text_span word = script_peek_word(cursor);
        ahead.at += word.length;
        script_skip_space(&ahead);
        if (*ahead.at != ':') {
            while (word.length && word.start[word.length - 1] != ':') word.length--;
            if (!word.length) return;
            ahead.at = word.start + --word.length;
        }
        reader_need(cursor->r, json_set_text(script_add_node(cursor, line, "actor"), word));
        token_log_add(cursor->log, (script_token){word, FORM_WORD, ROLE_ACTOR});
    }
    cursor->at = ahead.at;
    script_take_mark(cursor);
}

static bool is_numeric(const field *member) {
    return member->type == FIELD_NUMBER || member->type == FIELD_INTEGER ||
           member->type == FIELD_PLACE;
}

static bool looks_numeric(const char *word) {
    static const char *const STAND_INS[] = {"$source", "$target", "$spawned", NULL};
    double number = 0;
    if (*word == '$') return word_index(word, STAND_INS) < 0;
    return json_number_in(word_trim(word), &number) || !word[strspn(word, "0123456789-,")];
}

static bool suits(const field *member, const cJSON *node, bool bare) {
    bool point = member->type == FIELD_POINT || member->type == FIELD_PLACE;
    bool several = member->type == FIELD_REFERENCES;
    // A list is a point unless it starts with a name.
    if (cJSON_IsArray(node) && cJSON_IsString(node->child) &&
        !looks_numeric(node->child->valuestring))
        return several;
    if (!cJSON_IsString(node)) return point;
    if ((bare || is_formula(node)) && looks_numeric(node->valuestring)) return is_numeric(member);
    if (member->type == FIELD_CHOICE) return word_index(node->valuestring, member->choices) >= 0;
    return member->type == FIELD_REFERENCE || several;
}

static int slot_end(const record *type, int first) {
    int end = first + 1;
    while (end < type->field_count && type->fields[end].flags & FIELD_ALTERNATIVE) end++;
    return end;
}

static bool slot_is_filled(const line_parser *parser) {
    const cJSON *actor = json_member(parser->line, "actor");
    bool actor_is_target = ((const command_type *)parser->type)->actor == ACTOR_AS_TARGET &&
                           actor && !word_is(actor->valuestring, "stage");
    for (int i = parser->slot; i < slot_end(parser->type, parser->slot); i++) {
        const char *name = parser->type->fields[i].name;
        if (json_member(parser->line, name)) return true;
        if (actor_is_target && strcmp(name, "target_id") == 0) return true;
    }
    return false;
}

// The first field of the next free slot, or NULL.
static const field *next_slot(line_parser *parser) {
    const record *type = parser->type;
    while (parser->slot < type->field_count && slot_is_filled(parser)) {
        parser->slot = slot_end(type, parser->slot);
    }
    return parser->slot < type->field_count ? &type->fields[parser->slot] : NULL;
}

static void doubt(script_cursor *cursor, const cJSON *node, const char *advice) {
    cJSON *line = cursor->frame->line;
    if (json_member(line, DOUBT_KEY)) return;
    char message[256];
    (void)snprintf(message, sizeof message, "%s %s", QUOTED(node->valuestring), advice);
    reader_set_text(cursor->r, script_add_node(cursor, line, DOUBT_KEY), message);
}

static void interpret_value(script_cursor *cursor, cJSON *node) {
    text_span word = word_trim(node->valuestring);
    text_span stem = without_full_stop(word);
    double number = 0;
    typed_number found = typed_number_in(word, &number);
    if (found == TYPED_NUMBER) {
        json_set_number(node, number);
    } else if (found == TYPED_DOUBTFUL) {
        doubt(cursor, node, "is kept as text; write a number as in 1234.5, or text in quotes");
    } else if (*word.start == '$' || span_is(stem, "true") || span_is(stem, "false")) {
        reader_need(cursor->r, json_set_text(node, stem));
    }
}

// The reader takes most words as they are. These it would keep as text.
static void interpret_bare_word(script_cursor *cursor, cJSON *node, const field *member) {
    text_span word = word_trim(node->valuestring);
    double number = 0;
    if (span_is(word, "null")) {
        json_set_type(node, cJSON_NULL);
    } else if (word_is(node->string, "id")) {
        if (json_number_in(word, &number) && isfinite(number)) json_set_number(node, number);
    } else if (member && member->type == FIELD_VALUE) {
        interpret_value(cursor, node);
    } else if (without_full_stop(word).length == word.length) {
        return;
    } else if (*word.start == '$' && !(member && member->type == FIELD_TEXT)) {
        reader_need(cursor->r, json_set_text(node, without_full_stop(word)));
    } else if (member && member->type == FIELD_NAME) {
        doubt(cursor, node, "keeps its full stop; leave that out, or put the name in quotes");
    }
}

static void take_positional(line_parser *parser) {
    static const char SURPLUS[] = "one argument too many; text with spaces needs quotes";
    const field *chosen = next_slot(parser);
    script_cursor start = *parser->cursor;
    int end = chosen ? slot_end(parser->type, parser->slot) : parser->slot;
    script_log_value(&start, ROLE_VALUE, chosen, end - parser->slot);
    if (!chosen) script_refuse(&start, "too_many_arguments", SURPLUS);
    cJSON *node = script_add_node(parser->cursor, parser->line, chosen->name);
    bool bare = script_take_value(parser->cursor, node);
    for (int i = end - 1; i >= parser->slot; i--) {
        if (suits(&parser->type->fields[i], node, bare)) chosen = &parser->type->fields[i];
    }
    // As in `attack bob heavy` and `swing_prop bob thrust`, a choice may come a place early.
    const field *after = end < parser->type->field_count ? &parser->type->fields[end] : NULL;
    bool is_passed_over =
        chosen->choices && (chosen->type == FIELD_CLIP || !suits(chosen, node, bare));
    if (is_passed_over && after && after->type == FIELD_CHOICE && suits(after, node, bare)) {
        chosen = after;
        end++;
    }
    // The second word of `say Hello there` is not meant as a duration.
    if (parser->after_bare_text && bare && is_numeric(chosen) &&
        !strchr("$+-.0123456789", *start.at))
        script_refuse(&start, "too_many_arguments", SURPLUS);
    parser->after_bare_text = bare && chosen->type == FIELD_TEXT;
    json_set_key(node, chosen->name);
    if (bare) interpret_bare_word(parser->cursor, node, chosen);
    parser->slot = end;
}

static const field *field_named(const record *type, text_span key) {
    for (int i = 0; i < type->field_count; i++) {
        if (span_is(key, type->fields[i].name)) return &type->fields[i];
    }
    return type == COMMANDS.common ? NULL : field_named(COMMANDS.common, key);
}

static bool take_named(line_parser *parser) {
    script_cursor *cursor = parser->cursor;
    script_cursor ahead = *cursor;
    while (is_digit(*ahead.at) || *ahead.at == '_' || *ahead.at == '-' ||
           (ascii_lower(*ahead.at) >= 'a' && ascii_lower(*ahead.at) <= 'z')) {
        ahead.at++;
    }
    text_span key = {cursor->at, (size_t)(ahead.at - cursor->at)};
    script_skip_space(&ahead);
    if (!key.length || *ahead.at != '=') return false;

    cJSON *node = script_add_node(cursor, parser->line, NULL);
    reader_need(cursor->r, json_set_text(node, key));
    node->string = node->valuestring;
    node->valuestring = NULL;
    token_log_add(cursor->log, (script_token){key, FORM_WORD, ROLE_KEY});
    cursor->at = ahead.at;
    script_take_mark(cursor);
    const field *member = field_named(parser->type, key);
    script_log_value(cursor, ROLE_VALUE, member, member != NULL);
    if (script_take_value(cursor, node)) interpret_bare_word(cursor, node, member);
    return true;
}

// A # starts a comment, unless it starts a colour where a command is waiting for one.
static bool at_last_argument(line_parser *parser) {
    const script_cursor *cursor = parser->cursor;
    if (*cursor->at != '#') return script_at_line_end(cursor) || *cursor->at == '&';
    const field *slot = next_slot(parser);
    rgba color = 0;
    return !slot || (slot->type != FIELD_CHANGE && slot->type != FIELD_COLOR) ||
           !color_parse(without_full_stop(script_peek_word(cursor)), &color);
}

static bool is_command(text_span word) {
    for (int i = 0; i < COMMANDS.member_count; i++) {
        if (span_is(word, COMMANDS.members[i]->name)) return true;
    }
    return false;
}

// Three slips that the nearest command would be no help with.
static void check_line_start(script_cursor *cursor) {
    if (word_after(cursor->at, "//")) script_refuse(cursor, "comment", "a comment starts with #");
    text_span first = script_peek_word(cursor);
    script_cursor ahead = {cursor->r, cursor->frame, first.start + first.length};
    script_skip_space(&ahead);
    if (span_is(first, "walk") && span_is(script_peek_word(&ahead), "to"))
        script_refuse(cursor, "unknown_type", "no command \"walk to\"; did you mean \"walk_to\"?");
    if (cursor->frame->line->child || is_command(first) || !is_command(script_peek_word(&ahead))) {
        return;
    }
    cursor->at += first.length;
    script_refuse(cursor, "syntax", "expected a colon after the actor");
}

static void take_arguments(script_cursor *cursor) {
    line_parser parser = {.cursor = cursor, .line = cursor->frame->line};
    text_span name = script_peek_word(cursor);
    if (!name.length || *name.start == '#') script_refuse(cursor, "syntax", "expected a command");
    cJSON *type = script_add_node(cursor, parser.line, "type");
    reader_need(cursor->r, json_set_text(type, name));
    parser.type = read_type(cursor->r, type, &COMMANDS);
    if (cursor->log) cursor->log->command = parser.type;
    cursor->at += name.length;
    for (script_skip_space(cursor); !at_last_argument(&parser); script_skip_space(cursor)) {
        if (!take_named(&parser)) take_positional(&parser);
    }
}

static bool starts_like_a_command(script_cursor ahead) {
    script_skip_space(&ahead);
    text_span first = script_peek_word(&ahead);
    if (is_command(without_full_stop(first)) || *first.start == '#' || *first.start == '{')
        return true;
    if (!first.length || plain_character(first.start + last_character(first)) != ':') return false;
    ahead.at += first.length;
    script_skip_space(&ahead);
    return is_command(without_full_stop(script_peek_word(&ahead)));
}

void script_skip_comment(script_cursor *cursor) {
    script_cursor ahead = {.at = cursor->at, .ends_at_soft_break = true};
    for (cursor->ends_at_soft_break = false; !script_at_line_end(cursor); cursor->at++) {
        ahead.at = cursor->at + soft_break_length(cursor->at);
        if (ahead.at > cursor->at && starts_like_a_command(ahead)) return;
    }
}

void script_parse_line(script_cursor *cursor) {
    if (cursor->log) buffer_clear(&cursor->log->tokens);
    cJSON_Delete(cursor->frame->line);
    cJSON *line = cursor->frame->line = cJSON_CreateObject();
    reader_need(cursor->r, line);
    line->valueint = (int)(cursor->at - cursor->frame->text.bytes);
    if (*cursor->at == '{') {
        script_log_value(cursor, ROLE_NONE, NULL, 0);
        script_take_value(cursor, line);
        script_skip_space(cursor);
    } else {
        take_actor(cursor);
        if (*cursor->at != '#') script_log_value(cursor, ROLE_COMMAND, NULL, 0);
        check_line_start(cursor);
        take_arguments(cursor);
    }
    if (*cursor->at == '&') {
        json_set_type(script_add_node(cursor, line, "parallel"), cJSON_True);
        script_take_mark(cursor);
    }
    if (*cursor->at != '#' && !script_at_line_end(cursor)) {
        script_refuse(cursor, "syntax", "expected the end of the line; each command has its own");
    }
}
