#include "stage/checkpoints.h"

#include <stdlib.h>

enum { FIRST_SPACING_TICKS = 60 };
// Large images are spaced to last this long from the start, since most would soon be thinned out.
enum { LEAST_SPAN_TICKS = 30 * 60 };

static bool is_due(const checkpoints *all, uint32_t tick) {
    return tick % ((uint64_t)FIRST_SPACING_TICKS << all->thinnings) == 0;
}

static void release(checkpoints *all, const checkpoint *dropped) {
    all->bytes -= dropped->size;
    free(dropped->image);
}

static void thin(checkpoints *all) {
    all->thinnings++;
    int count = 0;
    for (int i = 0; i < all->count; i++) {
        if (is_due(all, all->kept[i].tick)) {
            all->kept[count++] = all->kept[i];
        } else {
            release(all, &all->kept[i]);
        }
    }
    all->count = count;
}

static bool is_crowded(const checkpoints *all, size_t size, size_t budget) {
    uint64_t in_least_span = (LEAST_SPAN_TICKS / FIRST_SPACING_TICKS) >> all->thinnings;
    return all->count == MAX_CHECKPOINTS || all->bytes + size > budget ||
           in_least_span * size > budget;
}

bool checkpoints_offer(checkpoints *all, arena *memory, uint32_t tick, size_t budget) {
    if (!is_due(all, tick) || (all->count && all->kept[all->count - 1].tick >= tick)) return true;
    size_t size = arena_image_size(memory);
    while (all->count && is_crowded(all, size, budget)) {
        if (all->count == 1 && all->bytes + size > budget) return true;
        thin(all);
        if (!is_due(all, tick)) return true;
    }
    void *image = malloc(size);
    if (!image) return false;
    arena_save(memory, image);
    all->kept[all->count++] = (checkpoint){tick, size, image};
    all->bytes += size;
    return true;
}

const checkpoint *checkpoints_before(const checkpoints *all, uint32_t tick) {
    int index = all->count - 1;
    while (index > 0 && all->kept[index].tick > tick) index--;
    return &all->kept[index];
}

void checkpoints_drop_after(checkpoints *all, uint32_t tick) {
    while (all->count && all->kept[all->count - 1].tick > tick) {
        release(all, &all->kept[--all->count]);
    }
    if (all->count <= 1) all->thinnings = 0;
}

void checkpoints_free(checkpoints *all) {
    while (all->count) release(all, &all->kept[--all->count]);
}
