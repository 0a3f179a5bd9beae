// What the catalogue's rows cannot say about reading commands and rules: who the actor is, what
// `set` may change, and which id a rule gets.
#pragma once

#include "director/commands/commands.h"
#include "format/read/read_record.h"

// Makes the open document the first parameter of a new command. For lack of memory, it closes the
// reader instead.
void wrap_in_command(reader *r, const command_type *type);
// Gives the document this "type" unless it has one.
void assume_command_type(reader *r, const command_type *type);

// A whole command, in the reader's pool.
const command *read_command(reader *r, cJSON *node);
void read_command_members(reader *r, members *given, command *order);
// Reads the `value` of a `set` whose target and property have been read.
const change *read_change(reader *r, cJSON *node, set_command *order);
// Gives a rule that has been read its id, if it has none, and its `json`.
void finish_rule(reader *r, cJSON *node, rule_def *rule);
