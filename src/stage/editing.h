// What an editor asks of a stage, so that it need not know the engine's rules itself. None of it
// changes the stage. Each returns JSON as stickstage.h does, or NULL with the error set.
#pragma once

#include "stage/stickstage.h"

// For a `spawn` command, whose "type" may be left out: the thing as it would come on stage, with
// its defaults and all that it inherits.
const char *stickstage_resolve(stickstage *stage, const char *json, size_t size);
// See format/write/write_tokens.h.
const char *stickstage_tokenize(stickstage *stage, const void *bytes, size_t size);
// See format/write/write_uses.h. It counts the rule edits that wait for the next step.
const char *stickstage_uses(stickstage *stage);
// A file's bytes as the text that the stage would read in them, which is not JSON.
const char *stickstage_decode_text(stickstage *stage, const void *bytes, size_t size);
