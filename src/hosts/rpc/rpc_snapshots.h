// The snapshots that a server keeps for its clients, by name. A zeroed shelf is empty.
#pragma once

#include "format/json/buffer.h"

enum { MAX_SNAPSHOTS = 64, MAX_SNAPSHOT_BYTES = 256 << 20, MAX_SNAPSHOT_NAME_BYTES = 64 };

typedef struct kept_snapshot {
    char name[MAX_SNAPSHOT_NAME_BYTES + 1];
    buffer image;
} kept_snapshot;

typedef struct snapshot_shelf {
    kept_snapshot kept[MAX_SNAPSHOTS]; // oldest first
    int count;
    unsigned last_number; // of those that were given no name
} snapshot_shelf;

// Replaces one of the same name. The oldest make room. False for lack of memory.
bool shelf_keep(snapshot_shelf *shelf, const char *name, const void *bytes, size_t size);
// An empty name means the latest. NULL where there is none.
const buffer *shelf_find(const snapshot_shelf *shelf, const char *name);
void shelf_clear(snapshot_shelf *shelf);
