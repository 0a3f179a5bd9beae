// The keys of a keyboard, by their KeyboardEvent.code.
#pragma once

#include "format/json/words.h"

typedef struct key_code {
    char text[24];
} key_code;

// Takes a code in any case, a character such as "a" or "1", or a common name such as "left".
bool key_parse(const char *typed, key_code *code);
void key_offer_names(suggestion *search);
