// How names and rules will stand once the commands that wait for the next step have applied: what
// a host's next command is checked against. It is made on demand, in an arena of its own, and
// must be cleared whenever the stage moves. A zeroed one is clear.
#pragma once

#include "stage/performance.h"

typedef struct outlook {
    arena *memory;
    directory names;
    list rules;   // of `rule_def`
    size_t noted; // the index of the first input that it does not reflect yet
} outlook;

bool outlook_update(outlook *ahead, const performance *show, refusal *why);
// The rule's place in `rules`, or -1. The id is matched exactly.
int outlook_rule_index(const outlook *ahead, const char *id);
void outlook_clear(outlook *ahead);
