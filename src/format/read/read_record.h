// Reads JSON objects as the catalogue's records, and whatever their fields hold.
#pragma once

#include "format/values/read_value.h"

enum { MAX_RECORD_FIELDS = 48 };

// An object's members, sorted by the field that each gives. A family's common fields come last.
typedef struct members {
    cJSON *object;
    const record *type;
    int count;
    const field *fields[MAX_RECORD_FIELDS];
    cJSON *nodes[MAX_RECORD_FIELDS]; // NULL for what is left out
} members;

// The index of a field; -1 where the record has none of that name.
int members_index(const members *given, const char *name);

// `def` is as large as the record says. "$name" may stand for its own numbers if `bindable`.
void read_record(reader *r, cJSON *node, void *def, const record *type, bool bindable);
// Reads the member of the family that the node's "type" names, into the reader's pool.
const void *read_family_member(reader *r, cJSON *node, const family *group);
// Reads one field, and marks it as given.
void read_field(reader *r, cJSON *node, destination to);
// Reads the fields that are given, then checks the definition as a whole.
void read_members(reader *r, members *given, void *def, bool bindable);
