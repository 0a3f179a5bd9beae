// A stage that runs by the wall clock, or in lockstep, for `serve` and `play`.
#pragma once

#include "hosts/rpc/rpc.h"

typedef struct live_stage {
    rpc_server server;
    const char *script_path; // NULL where there is none
    bool paused;
    // Optional: runs after each tick that follows the clock.
    void (*after_tick)(void *context);
    void *context;
    double due; // when the next tick is, by the stopwatch
} live_stage;

// Reads the scene and the script, afresh. A failure has been reported.
bool live_load(live_stage *show);
// Says where it listens, and starts the clock.
void live_start(live_stage *show);
// Serves the clients for up to `seconds`, and plays the ticks that are due. Returns false once a
// client or a signal has asked it to stop.
bool live_turn(live_stage *show, double seconds);
// How far the clock is from the last tick to the next, as a viewport's `between`.
float live_between(const live_stage *show);
