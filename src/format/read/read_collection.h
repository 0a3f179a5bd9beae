// Reads the fields that hold other definitions: one, a list of them, or a map by name.
#pragma once

#include "format/values/reader.h"

const void *read_object(reader *r, cJSON *node, const field *member, bool bindable);
// `holder` is the definition that the list belongs to.
def_list read_list(reader *r, cJSON *node, const field *member, const void *holder);
// Of named_def for FIELD_MAP, and of named_value for FIELD_VARIABLES.
def_list read_map(reader *r, cJSON *node, const field *member);

// Adds the item's key to `seen`, and refuses it if it is there already.
void note_key(reader *r, name_table *seen, cJSON *item);
_Noreturn void refuse_duplicate_key(reader *r, const cJSON *item);
