// The script language. Each line becomes the JSON command that it stands for, which is then read
// like any other.
#pragma once

#include "format/values/reader.h"

// `node` is the script's text, or a list of its lines. Returns a list of `command`.
def_list read_script(reader *r, cJSON *node);

// For text in a list of commands. There are at most this many commands in it.
int count_lines_among_commands(const cJSON *node);
// Returns how many went into `orders`. Once the names are known, the node holds their JSON.
int read_lines_among_commands(reader *r, cJSON *node, const command **orders);
// Puts that JSON in its place. It waits until a whole list is read, so that an error in it is
// placed as it was written.
void replace_lines_by_commands(cJSON *commands);
