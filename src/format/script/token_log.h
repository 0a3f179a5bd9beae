// What the parser took each piece of a script line to be, for editors. Parsing keeps such a log
// only where its cursor has one.
#pragma once

#include "base/schema.h"
#include "format/json/json.h"

typedef enum token_form {
    FORM_WORD,
    FORM_QUOTED,
    FORM_POINT,
    FORM_JSON,
    FORM_MARK,
    FORM_COMMENT,
} token_form;

typedef enum token_role { ROLE_NONE, ROLE_ACTOR, ROLE_COMMAND, ROLE_KEY, ROLE_VALUE } token_role;

typedef struct script_token {
    text_span span;
    token_form form;
    token_role role;
    const char *meaning; // what a quoted text or a mark comes to; NULL where it is as typed
    const field *fields; // those that a value in this place can be for
    int field_count;
} script_token;

typedef struct token_log {
    buffer tokens;         // of script_token
    const record *command; // NULL until the line has named a known one
} token_log;

// These do nothing to a NULL log.
void token_log_add(token_log *log, script_token token);
// NULL where there is none.
script_token *token_log_last(const token_log *log);
