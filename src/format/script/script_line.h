// Turns one script line, `actor: command arguments &`, into a JSON command.
#pragma once

#include "format/script/script_tokens.h"

// Fills the frame's `line`, an empty object. Stops at a comment or the end of the line.
void script_parse_line(script_cursor *cursor);
