#include "base/work.h"

enum { A_FEW = 16, MOST_WADED = 50000 };

static _Thread_local struct {
    uint64_t done;
    uint64_t careful_until; // or 0
    int waded;
} count;

void work_begin(void) {
    count.done = count.careful_until = 0;
    count.waded = 0;
}

void work_spend(uint64_t units) {
    count.done += units;
}

uint64_t work_done(void) {
    return count.done;
}

void work_allow_care(uint64_t units) {
    count.careful_until = count.done + units;
}

bool work_may_take_care(void) {
    return !count.careful_until || count.done < count.careful_until;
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
