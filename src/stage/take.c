#include "stage/take.h"

#include "format/write/writer.h"

#include <stdlib.h>
#include <string.h>

static bool make_room(take *recorded) {
    if (recorded->count < recorded->capacity) return true;
    size_t capacity = recorded->capacity * 2 + 16;
    input *grown = realloc(recorded->inputs, capacity * sizeof *grown);
    if (!grown) return false;
    recorded->inputs = grown;
    recorded->capacity = capacity;
    return true;
}

bool take_insert(take *recorded, size_t index, input entry) {
    size_t size = strlen(entry.json) + 1;
    char *copy = make_room(recorded) ? malloc(size) : NULL;
    if (!copy) return false;
    entry.json = memcpy(copy, entry.json, size);
    input *slot = recorded->inputs + index;
    memmove(slot + 1, slot, (recorded->count++ - index) * sizeof *slot);
    *slot = entry;
    return true;
}

void take_remove(take *recorded, size_t from, size_t to) {
    if (from == to) return;
    for (size_t i = from; i < to; i++) free(recorded->inputs[i].json);
    memmove(recorded->inputs + from, recorded->inputs + to, (recorded->count - to) * sizeof(input));
    recorded->count -= to - from;
}

static int compare_inputs(const void *left, const void *right) {
    const input *a = left;
    const input *b = right;
    if (a->tick != b->tick) return a->tick < b->tick ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

void take_sort(take *recorded) {
    for (size_t i = 0; i < recorded->count; i++) recorded->inputs[i].order = (uint32_t)i;
    if (recorded->count) qsort(recorded->inputs, recorded->count, sizeof(input), compare_inputs);
}

size_t take_after(const take *recorded, uint32_t tick) {
    size_t low = 0;
    size_t high = recorded->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (recorded->inputs[middle].tick <= tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void take_write(const take *recorded, buffer *out) {
    for (size_t i = 0; i < recorded->count; i++) {
        buffer_add_text(out, i ? ",\n{" : "\n{");
        put_number(out, "tick", recorded->inputs[i].tick);
        put_raw(out, NULL, recorded->inputs[i].json + 1);
    }
}

void take_free(take *recorded) {
    take_remove(recorded, 0, recorded->count);
    free(recorded->inputs);
    *recorded = (take){0};
}
