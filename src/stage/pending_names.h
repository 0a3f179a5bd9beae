// How names and rules will stand once the commands that wait for the next step have applied: what
// a host's next command is checked against. It is made on demand, in an arena of its own, and
// must be cleared whenever the stage moves. A zeroed one is clear.
#pragma once

#include "stage/simulation.h"

typedef struct pending_names {
    arena *memory;
    directory names;
    list rules;   // of `rule_def`
    size_t noted; // the index of the first input that it does not reflect yet
} pending_names;

bool pending_names_update(pending_names *ahead, const struct simulation *simulation, refusal *why);
// The rule's place in `rules`, or -1. The id is matched exactly.
int pending_names_rule_index(const pending_names *ahead, const char *id);
void pending_names_clear(pending_names *ahead);
