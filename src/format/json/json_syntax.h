// Checks that text is strict JSON before cJSON sees it, because cJSON lets much through and does
// not say what is wrong with the rest.
#pragma once

#include "format/json/refusal.h"
#include "format/json/words.h"

enum { MAX_NESTING = 32 };
enum { MAX_NUMBER_LENGTH = 60 }; // cJSON misreads what is much longer

// `depth` is how many lists and objects the text counts as being inside already.
bool json_check_syntax(const char *text, int depth, refusal *why);

// Reads a number as people type it: "+1", ".5" and a typographic minus sign are fine.
bool json_number_in(text_span typed, double *number);
