// The take: every command that a stage has been given, in the order in which they apply. It lives
// on the C heap, outside the arena, so that it outlasts rewinding. A zeroed one is empty.
#pragma once

#include "format/json/buffer.h"

#include <stdint.h>

typedef struct input {
    uint32_t tick;   // it applies in the step that makes this tick
    uint32_t ticket; // 0 for one that came with the scene
    uint32_t order;  // breaks ties when sorting
    bool pending;    // a host gave it, and no step has applied it yet
    bool hover;      // it only moves the pointer
    char *json;      // the command, in canonical spelling
} input;

typedef struct take {
    input *inputs;
    size_t count, capacity;
} take;

// Copies `entry.json`. False for lack of memory.
bool take_insert(take *recorded, size_t index, input entry);
void take_remove(take *recorded, size_t from, size_t to);
// Keeps the order within each tick.
void take_sort(take *recorded);
// The index of the first input that applies later than `tick`.
size_t take_after(const take *recorded, uint32_t tick);
// As the members of a JSON list, one a line.
void take_write(const take *recorded, buffer *out);
void take_free(take *recorded);
