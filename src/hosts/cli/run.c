// `stickstage run`: plays a scene and prints its events and state as JSON Lines.
#include "format/read/read_scene.h"
#include "hosts/cli/arguments.h"

enum { FLAG_SECONDS, FLAG_TICKS, FLAG_SCRIPT, FLAG_TRACE };
enum { DEFAULT_SECONDS = 10, MAX_SECONDS = 30000000 };

static bool print_text(const char *text, const char *ending) {
    if (text) printf("%s%s", text, ending);
    return text;
}

// Stops early once the output fails, which the caller reports.
static bool play(stickstage *stage, uint32_t ticks, bool trace) {
    while (stickstage_tick(stage) < ticks && !ferror(stdout)) {
        if (trace && !print_text(stickstage_state(stage), "\n")) return false;
        if (!stickstage_step(stage) || !print_text(stickstage_events(stage), "")) return false;
    }
    return print_text(stickstage_state(stage), "\n");
}

static exit_status run(stickstage *stage, const arguments *given) {
    const char *scene = given->paths[0];
    const char *script = given->values[FLAG_SCRIPT];
    double seconds = -1;
    double ticks = -1;
    if (!arguments_exclude(given, FLAG_SECONDS, FLAG_TICKS) ||
        !arguments_number(given, FLAG_SECONDS, (range){0, MAX_SECONDS, false}, &seconds) ||
        !arguments_number(given, FLAG_TICKS, (range){0, MAX_TICK, true}, &ticks)) {
        return EXIT_TROUBLE;
    }
    if (!feed_scene(stage, scene, script)) return EXIT_TROUBLE;

    double duration = stickstage_duration(stage);
    if (seconds < 0) seconds = duration > 0 ? duration : DEFAULT_SECONDS;
    if (ticks < 0) ticks = floor(seconds * STICKSTAGE_TICKS_PER_SECOND + 0.5);
    bool played = play(stage, (uint32_t)ticks, given->values[FLAG_TRACE]);
    return played ? EXIT_FINE : report_error(scene, stage);
}

const subcommand RUN_SUBCOMMAND = {
    .name = "run",
    .usage = "run SCENE [--seconds S | --ticks N] [--script FILE] [--trace]",
    .help = "Plays a scene; prints each event, then the last state, as JSON Lines.",
    .flags = {[FLAG_SECONDS] = {"--seconds", "S", "How long; else the scene's duration, else 10."},
              [FLAG_TICKS] = {"--ticks", "N", "How long, in sixtieths of a second."},
              [FLAG_SCRIPT] = SCRIPT_FLAG,
              [FLAG_TRACE] = {"--trace", NULL, "Print each tick's state, after its events."}},
    .paths = 1,
    .run = run,
};
