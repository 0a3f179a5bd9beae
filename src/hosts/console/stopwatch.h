// The host's clock, which the simulation never sees.
#pragma once

#include "stage/stickstage.h"

#include <time.h>

static inline double stopwatch_seconds(void) {
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

// stickstage_step, keeping a running mean of what a step takes. That starts from 0.
static inline bool stopwatch_step(stickstage *stage, float *mean_ms) {
    double start = stopwatch_seconds();
    bool stepped = stickstage_step(stage);
    float taken = (float)((stopwatch_seconds() - start) * 1000);
    *mean_ms += (taken - *mean_ms) * (*mean_ms > 0 ? 0.05F : 1);
    return stepped;
}
