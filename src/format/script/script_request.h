// One line of the RPC protocol: an optional id, then a script line, a JSON command, or a request
// to the server itself.
#pragma once

#include "format/json/buffer.h"
#include "format/json/refusal.h"

typedef enum request_verb {
    VERB_STATE,
    VERB_STATUS,
    VERB_SUBSCRIBE,
    VERB_UNSUBSCRIBE,
    VERB_STEP,
    VERB_LOAD,
    VERB_SNAPSHOT,
    VERB_RESTORE,
    VERB_AUTH,
    VERB_QUIT,
    VERB_SCRIPT_LINE,
    VERB_JSON_COMMAND,
    VERB_NOTHING, // a blank line or a comment
} request_verb;

// Start from a zeroed one. It can be read into again and again.
typedef struct script_request {
    request_verb verb;
    buffer id;       // as JSON; empty where there is none
    buffer line;     // with spaces in place of the id, so that columns hold
    buffer argument; // of a request to the server, as text; empty where there is none
} script_request;

// Even a refused line may have given an id.
bool request_read(script_request *asked, const char *bytes, size_t size, refusal *why);
// Takes just the id, from the start of a line that will not be read.
void request_read_id(script_request *asked, const char *bytes, size_t size);
// Makes `line` this JSON command, with the request's id. Where only the command has an id, the
// request takes that.
bool request_set_command(script_request *asked, const char *json, refusal *why);
// For a line whose first word is no command: refuses it with the nearest command or request.
// Returns false, and does nothing, where that word is an actor.
bool request_suggest(const script_request *asked, refusal *why);
void request_free(script_request *asked);
