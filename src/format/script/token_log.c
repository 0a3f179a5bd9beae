#include "format/script/token_log.h"

void token_log_add(token_log *log, script_token token) {
    if (log && token.span.length) buffer_add(&log->tokens, &token, sizeof token);
}

script_token *token_log_last(const token_log *log) {
    if (!log || !log->tokens.size) return NULL;
    return (script_token *)(void *)(log->tokens.bytes + log->tokens.size) - 1;
}
