// Turns one script line, `actor: command arguments &`, into a JSON command.
#pragma once

#include "format/script/script_tokens.h"

// Replaces the frame's `line`. Stops at a comment or the end of the line.
void script_parse_line(script_cursor *cursor);
// To the end of its line, or to a soft line break that a command follows.
void script_skip_comment(script_cursor *cursor);
