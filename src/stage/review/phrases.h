// Commands and events in plain words, from the catalogue's phrases.
#pragma once

#include "director/run/command.h"
#include "format/json/buffer.h"

// `def` is a struct of that record, or an event of its type.
void phrase_add(buffer *out, const record *type, const void *def);
// With its actor in front.
void phrase_add_command(buffer *out, const command *order);
