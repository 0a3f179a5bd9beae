#include "hosts/rpc/live.h"

#include "hosts/console/console.h"
#include "hosts/console/stopwatch.h"
#include "stage/drawing.h"

#include <math.h>
#include <signal.h>

static const double TICK_SECONDS = 1.0 / STICKSTAGE_TICKS_PER_SECOND;
// A stage that falls further behind than this slows down rather than races to catch up.
static const double MOST_LAG_SECONDS = 0.25;

static volatile sig_atomic_t interrupted;

static void interrupt(int number) {
    (void)number;
    interrupted = 1;
}

bool live_load(live_stage *show) {
    rpc_server *server = &show->server;
    if (feed_file(server->stage, server->scene_path, stickstage_load)) return false;
    rpc_note_load(server);
    return feed_script(server->stage, server->scene_path, show->script_path);
}

void live_start(live_stage *show) {
    (void)signal(SIGINT, interrupt);
    (void)signal(SIGTERM, interrupt);
    if (show->server.door.socket >= 0) printf("listening on %s\n", show->server.door.address);
    // Nobody could learn its port, so it stops, and the failed write is reported at the exit.
    if (fflush(stdout) != 0) show->server.quitting = true;
    show->due = stopwatch_seconds() + TICK_SECONDS;
}

static bool follows_the_clock(const live_stage *show) {
    return !show->server.lockstep && !show->paused;
}

// Clients decide how long a scene that they drive lasts.
static bool has_just_ended(const rpc_server *server) {
    double ticks = stickstage_duration(server->stage) * STICKSTAGE_TICKS_PER_SECOND;
    return server->door.socket < 0 && stickstage_tick(server->stage) == lround(ticks);
}

bool live_turn(live_stage *show, double seconds) {
    if (follows_the_clock(show)) seconds = fmin(seconds, show->due - stopwatch_seconds());
    rpc_exchange(&show->server, seconds);
    double now = stopwatch_seconds();
    show->due = follows_the_clock(show) ? fmax(show->due, now - MOST_LAG_SECONDS) : now;
    // A heavy scene gives way after a tick's worth of time, so that clients are still heard.
    while (follows_the_clock(show) && show->due <= now && !show->server.quitting &&
           stopwatch_seconds() < now + TICK_SECONDS) {
        bool stepped = rpc_step(&show->server);
        if (stepped && show->after_tick) show->after_tick(show->context);
        show->paused = stepped && has_just_ended(&show->server);
        show->due += stickstage_screen_tick(show->server.stage);
    }
    return !interrupted && !show->server.quitting;
}

float live_between(const live_stage *show) {
    if (!follows_the_clock(show)) return 1;
    return (float)fmin(
        fmax(1 - (show->due - stopwatch_seconds()) / stickstage_screen_tick(show->server.stage), 0),
        1);
}
