#include "hosts/rpc/rpc_snapshots.h"

#include <stdio.h>
#include <string.h>

static void discard(snapshot_shelf *shelf, int index) {
    kept_snapshot *slot = &shelf->kept[index];
    buffer_free(&slot->image);
    memmove(slot, slot + 1, (size_t)(--shelf->count - index) * sizeof *slot);
}

static int index_of(const snapshot_shelf *shelf, const char *name) {
    int index = shelf->count - 1;
    while (index >= 0 && *name && strcmp(shelf->kept[index].name, name) != 0) index--;
    return index;
}

static size_t bytes_kept(const snapshot_shelf *shelf) {
    size_t total = 0;
    for (int i = 0; i < shelf->count; i++) total += shelf->kept[i].image.size;
    return total;
}

bool shelf_keep(snapshot_shelf *shelf, const char *name, const void *bytes, size_t size) {
    kept_snapshot made = {0};
    buffer_add(&made.image, bytes, size);
    if (made.image.failed) return false;
    (void)snprintf(made.name, sizeof made.name, "%s", name);
    if (index_of(shelf, name) >= 0) discard(shelf, index_of(shelf, name));
    while (shelf->count == MAX_SNAPSHOTS ||
           (shelf->count && bytes_kept(shelf) + size > MAX_SNAPSHOT_BYTES)) {
        discard(shelf, 0);
    }
    shelf->kept[shelf->count++] = made;
    return true;
}

const buffer *shelf_find(const snapshot_shelf *shelf, const char *name) {
    int index = index_of(shelf, name);
    return index < 0 ? NULL : &shelf->kept[index].image;
}

void shelf_clear(snapshot_shelf *shelf) {
    while (shelf->count) discard(shelf, shelf->count - 1);
}
