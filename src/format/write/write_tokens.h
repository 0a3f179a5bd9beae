// A script taken apart by its own parser, for editors.
#pragma once

#include "format/script/token_log.h"
#include "format/values/reader.h"

// Writes the reader's document, which is the script's text, as a JSON line for each command or
// comment: {"command", "tokens"}. A line with a fault has its tokens as far as the one at fault.
// `log` is working space, which the caller frees.
void write_tokens(buffer *out, reader *r, token_log *log);
