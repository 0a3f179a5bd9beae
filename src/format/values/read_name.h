// Reads ids, kinds and references to them. Each result is in the reader's pool, spelled as it was
// declared.
#pragma once

#include "format/values/reader.h"

const char *read_id(reader *r, cJSON *node);
// Of a prop kind, or of a figure.
const char *read_kind(reader *r, cJSON *node, name_space space);
const char *read_clip(reader *r, cJSON *node, name_space space);
// A name on one of the shelves that a FIELD_ENTRY can have.
const char *read_entry(reader *r, cJSON *node, const char *shelf);
const char *read_reference(reader *r, cJSON *node, unsigned accepts);

// What a reference that has been read may turn out to name, as reference_flag.
unsigned reference_sorts(const reader *r, const char *reference);
// The word for each reference_flag, by the number of its bit. It ends with NULL.
extern const char *const REFERENCE_NAMES[];
// The member of the family that the node names.
const record *read_type(reader *r, cJSON *node, const family *group);
