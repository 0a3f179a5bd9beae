// Reads the fields that hold plain values: numbers, flags, choices, text, colours, keys, points.
#pragma once

#include "format/values/reader.h"

// Where a field's value goes. "$name" may stand for a number in it if it is `bindable`.
typedef struct destination {
    void *def;
    const field *member;
    bool bindable;
} destination;

static inline void *destination_address(destination to) {
    return (char *)to.def + to.member->offset;
}

void read_plain_field(reader *r, cJSON *node, destination to);
// A whole number within the range of `member`.
uint32_t read_integer(reader *r, cJSON *node, const field *member);
// With `bindable`, "$name" is a variable.
value read_value(reader *r, cJSON *node, bool bindable);

// Whether the key is one of those that are kept and never read: "note", "$..." and "x-...".
bool key_is_kept(const char *key);
// The length of a list, which must be within the limit of `member`.
int read_length(reader *r, const cJSON *node, const field *member);
// Refuses if `count` is over the limit of `member`.
void check_count(reader *r, const cJSON *node, const field *member, int count);
