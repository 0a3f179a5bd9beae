// Reads a line as it was typed or, failing that, as it was meant: with plain dashes, digits, quotes
// and punctuation, no closing full stop, and an end at a soft line break.
#pragma once

#include "format/script/script_tokens.h"

// Runs `take` on the line at the cursor. A line that needs mending is rewritten in the frame's
// text, where every character keeps its column.
void script_take_mended(script_cursor *cursor, void (*take)(reader *r, void *context),
                        void *context);
