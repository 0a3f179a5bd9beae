// Plays scenes for their durations, checking the invariants, and prints each tick's hash.
// Usage: audit SCENE...
#include "hosts/console/console.h"
#include "invariants.h"

#include <inttypes.h>
#include <math.h>

// The other checks cost more than the tick. An odd number sees every phase of a short cycle.
enum { TICKS_BETWEEN_LOOKS = 7, TICKS_BETWEEN_SEARCHES = 97 };

static void play(stickstage *stage) {
    long ticks = lround(stickstage_duration(stage) * STICKSTAGE_TICKS_PER_SECOND);
    for (long tick = 0; tick <= ticks; tick++) {
        MUST(tick == 0 || stickstage_step(stage), stickstage_last_error(stage)->message);
        printf("%016" PRIx64 "\n", stickstage_hash(stage));
        check_world(stage);
        check_json_lines(stickstage_events(stage));
        if (tick % TICKS_BETWEEN_LOOKS == 0) check_outputs(stage);
        if (tick % TICKS_BETWEEN_SEARCHES == 0 || tick == ticks) check_no_leaks(stage);
    }
}

int main(int argc, char **argv) {
    if (argc < 2) return (int)complain("usage: audit SCENE...");
    // A sanitizer does not flush, and the last line tells on which tick it stopped.
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    stickstage_options options = stickstage_default_options();
    options.record = false;
    stickstage *stage = stickstage_create(&options);
    MUST(stage, "a stage");
    bool loaded = true;
    for (int i = 1; i < argc && loaded; i++) {
        if (argc > 2) puts(argv[i]);
        loaded = feed_scene(stage, argv[i], NULL);
        if (loaded) play(stage);
    }
    stickstage_destroy(stage);
    return loaded ? EXIT_FINE : EXIT_TROUBLE;
}
