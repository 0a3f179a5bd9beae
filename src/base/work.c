#include "base/work.h"

enum { A_FEW = 16, MOST_WADED = 50000 };

static _Thread_local struct {
    uint64_t done;
    int waded;
} count;

void work_begin(void) {
    count.done = 0;
    count.waded = 0;
}

void work_spend(uint64_t units) {
    count.done += units;
}

uint64_t work_done(void) {
    return count.done;
}

bool work_may_wade(int found) {
    count.done += WORK_LOOK;
    if (found < A_FEW) return true;
    count.waded += count.waded < MOST_WADED;
    return count.waded < MOST_WADED;
}

bool work_has_cut_a_search(void) {
    return count.waded == MOST_WADED;
}
