// What word processors and East Asian keyboards put in place of plain characters.
#pragma once

#include "format/json/words.h"

// The ASCII character that the one here stands for, else 0.
char plain_character(const char *text);
// The length of the soft line break that starts `text`, else 0.
size_t soft_break_length(const char *text);

typedef enum typed_number { TYPED_TEXT, TYPED_NUMBER, TYPED_DOUBTFUL } typed_number;

// Reads a word with any dash, full-width digits, a decimal comma or a closing full stop.
// 1,000 is doubtful, since it is one in some countries and a thousand in others.
typed_number typed_number_in(text_span word, double *number);
// The word without its closing full stop, if it has just one.
text_span without_full_stop(text_span word);
// Its offset in the word.
size_t last_character(text_span word);
