// Images of a stage's arena, evenly spaced in time. When they outgrow their budget, every other
// one goes and the spacing doubles. The first, of tick 0, always stays. A zeroed set is empty.
#pragma once

#include "base/arena.h"

#include <stdint.h>

enum { MAX_CHECKPOINTS = 48 };

typedef struct checkpoint {
    uint32_t tick;
    size_t size;
    void *image;
} checkpoint;

typedef struct checkpoints {
    checkpoint kept[MAX_CHECKPOINTS]; // in order of time
    int count;
    int thinnings;
    size_t bytes;
} checkpoints;

// Takes an image if one is due at `tick` and fits. False for lack of memory.
bool checkpoints_offer(checkpoints *all, arena *memory, uint32_t tick, size_t budget);
// The last one that is no later than `tick`.
const checkpoint *checkpoints_before(const checkpoints *all, uint32_t tick);
void checkpoints_drop_after(checkpoints *all, uint32_t tick);
void checkpoints_free(checkpoints *all);
