// The pieces of a script line: words, quoted text, points and inline JSON.
#pragma once

#include "format/script/token_log.h"
#include "format/values/reader.h"

typedef struct script_cursor {
    reader *r;
    script_frame *frame;
    const char *at;
    token_log *log;          // may be NULL
    bool ends_at_soft_break; // which is otherwise a space
} script_cursor;

// Stays on the line.
void script_skip_space(script_cursor *cursor);
bool script_at_line_end(const script_cursor *cursor);
// Whether the rest of the line holds one.
bool script_has_soft_break(const char *text);
bool script_at_quote(const script_cursor *cursor);
// The bare word that starts here, which may be empty.
text_span script_peek_word(const script_cursor *cursor);

// Adds a null node to a list or, with a key, to an object. It is placed at the cursor.
cJSON *script_add_node(script_cursor *cursor, cJSON *parent, const char *key);
// Takes the value that starts here into `node`. Returns whether it was a bare word, which is left
// as text.
bool script_take_value(script_cursor *cursor, cJSON *node);
// Logs the value that starts here, before it is taken, so that a faulty one is logged too.
void script_log_value(const script_cursor *cursor, token_role role, const field *fields, int count);
// Takes the mark that is here, such as the colon after an actor, and the space after it.
void script_take_mark(script_cursor *cursor);
_Noreturn void script_refuse(script_cursor *cursor, const char *code, const char *message);
