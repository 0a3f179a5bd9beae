// The script language. Each line becomes the JSON command that it stands for, which is then read
// like any other.
#pragma once

#include "format/values/reader.h"

// `node` is the script's text, or a list of its lines. Returns a list of `command`.
def_list read_script(reader *r, cJSON *node);
