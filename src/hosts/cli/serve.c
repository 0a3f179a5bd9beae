// `stickstage serve` and `stickstage play`: a live stage, without a window and with one.
#include "format/json/words.h"
#include "hosts/cli/arguments.h"
#include "hosts/picture/picture_window.h"

#include <string.h>

enum { FLAG_PORT, FLAG_HOST, FLAG_TOKEN, FLAG_LOCKSTEP, FLAG_SCRIPT, FLAG_SIZE, FLAG_OVERLAYS };
enum { DEFAULT_PORT = 7460, NO_PORT = -1 };
// A signal that comes just before a wait is noticed after this long.
static const double LONGEST_WAIT_SECONDS = 0.5;

static bool check_server_flags(const arguments *given, double port) {
    for (int i = FLAG_HOST; i <= FLAG_LOCKSTEP; i++) {
        if (port != NO_PORT || !given->values[i]) continue;
        complain("%s needs --port", given->called->flags[i].name);
        return false;
    }
    const char *token = given->values[FLAG_TOKEN];
    if (!token ||
        (*token && word_trim(token).length == strlen(token) && !strpbrk(token, "\"\r\n"))) {
        return true;
    }
    complain("--token needs some text, with no quote, line end or outer space");
    return false;
}

// Close the server even if this fails.
static bool open_stage(live_stage *show, stickstage *stage, const arguments *given, double port) {
    *show = (live_stage){.server = {.stage = stage,
                                    .scene_path = given->paths[0],
                                    .token = given->values[FLAG_TOKEN],
                                    .lockstep = given->values[FLAG_LOCKSTEP],
                                    .door.socket = -1},
                         .script_path = given->values[FLAG_SCRIPT]};
    if (!arguments_number(given, FLAG_PORT, (range){0, UINT16_MAX, true}, &port) ||
        !check_server_flags(given, port)) {
        return false;
    }
    const char *host = given->values[FLAG_HOST] ? given->values[FLAG_HOST] : "127.0.0.1";
    return listener_check(host, show->server.token) && live_load(show) &&
           (port == NO_PORT || listener_open(&show->server.door, host, (int)port));
}

static exit_status serve(stickstage *stage, const arguments *given) {
    live_stage show;
    bool opened = open_stage(&show, stage, given, DEFAULT_PORT);
    if (opened) live_start(&show);
    while (opened && live_turn(&show, LONGEST_WAIT_SECONDS)) {
    }
    rpc_close(&show.server);
    return opened ? EXIT_FINE : EXIT_TROUBLE;
}

static exit_status play(stickstage *stage, const arguments *given) {
    const range size_limits[] = {{64, 8192, true}, {64, 8192, true}};
    double size[] = {1120, 630};
    unsigned overlays = 0;
    if (!arguments_numbers(given, FLAG_SIZE, 'x', 2, size_limits, size) ||
        !arguments_overlays(given, FLAG_OVERLAYS, &overlays)) {
        return EXIT_TROUBLE;
    }
    live_stage show;
    exit_status ending = EXIT_TROUBLE;
    if (open_stage(&show, stage, given, NO_PORT)) {
#ifdef STICKSTAGE_CAN_DRAW
        const char *failure = picture_window_play(&show, (int)size[0], (int)size[1], overlays);
        ending = failure ? complain("cannot show a window: %s", failure) : EXIT_FINE;
#else
        complain(CANNOT_DRAW);
#endif
    }
    rpc_close(&show.server);
    return ending;
}

#define SERVER_FLAGS                                                                               \
    [FLAG_HOST] = {"--host", "ADDRESS",                                                            \
                   "Where to listen; else 127.0.0.1. Beyond loopback, give --token."},             \
    [FLAG_TOKEN] = {"--token", "TOKEN", "What each client must first give, as `auth TOKEN`."},     \
    [FLAG_LOCKSTEP] = {"--lockstep", NULL, "Time moves only when a client sends `step N`."},       \
    [FLAG_SCRIPT] = SCRIPT_FLAG

const subcommand SERVE_SUBCOMMAND = {
    .name = "serve",
    .usage = "serve SCENE [--port N] [--lockstep]",
    .help = "Plays a scene with no window, and takes commands over TCP.",
    .flags = {[FLAG_PORT] = {"--port", "N", "The port; else 7460. 0 picks a free one."},
              SERVER_FLAGS},
    .paths = 1,
    .run = serve,
};

const subcommand PLAY_SUBCOMMAND = {
    .name = "play",
    .usage = "play SCENE [--port N] [--lockstep]",
    .help = "Plays a scene in a window, with the pointer and keys. F1 lists the keys.",
    .flags = {[FLAG_PORT] = {"--port", "N", "Also take commands on this port. 0 picks a free one."},
              SERVER_FLAGS,
              [FLAG_SIZE] = {"--size", "WxH", "The window, in pixels."},
              [FLAG_OVERLAYS] = OVERLAYS_FLAG},
    .paths = 1,
    .run = play,
};
