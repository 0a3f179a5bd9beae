// Checks that text is strict JSON before cJSON sees it, because cJSON lets much through and does
// not say what is wrong with the rest.
#pragma once

#include "format/json/refusal.h"

enum { MAX_NESTING = 32 };

// `depth` is how many lists and objects the text counts as being inside already.
bool json_check_syntax(const char *text, int depth, refusal *why);
