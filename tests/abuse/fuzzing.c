#include "fuzzing.h"

#include "hosts/console/console.h"

#include <string.h>
#include <time.h>

enum { TICKS = 75, MEMORY_LIMIT = 128 << 20 };
static const clock_t PATIENCE = CLOCKS_PER_SEC / 10;

stickstage *fuzzing_stage(void) {
    stickstage_options options = stickstage_default_options();
    options.memory_limit = MEMORY_LIMIT;
    stickstage *stage = stickstage_create(&options);
    MUST(stage, "a stage");
    return stage;
}

// Loading takes far longer than restoring, so it is done only where an input has loaded another.
stickstage *fuzzing_yard(void) {
    static stickstage *stage;
    static buffer start;
    if (!stage) stage = fuzzing_stage();
    if (stickstage_restore(stage, start.bytes, start.size)) return stage;
    MUST(feed_scene(stage, YARD_PATH, NULL), "the yard");
    size_t size = 0;
    const void *snapshot = stickstage_snapshot(stage, &size);
    buffer_clear(&start);
    buffer_add(&start, snapshot, size);
    return stage;
}

static void check_save(stickstage *stage) {
    static stickstage *other;
    if (!other) other = fuzzing_stage();
    const char *saved = stickstage_save(stage);
    MUST(saved, stickstage_last_error(stage)->message);
    MUST(stickstage_load(other, saved, strlen(saved)), stickstage_last_error(other)->message);
}

void fuzzing_play(stickstage *stage) {
    check_world(stage);
    clock_t until = clock() + PATIENCE;
    for (int i = 0; i < TICKS && (i == 0 || clock() < until); i++) {
        if (!stickstage_step(stage)) {
            check_refusal(stage);
            return;
        }
        check_world(stage);
        check_json_lines(stickstage_events(stage));
    }
    check_outputs(stage);
    check_no_leaks(stage);

    uint32_t tick = stickstage_tick(stage);
    uint64_t hash = stickstage_hash(stage);
    MUST(stickstage_seek(stage, tick - 1) && stickstage_step(stage), "a rewind");
    MUST(stickstage_hash(stage) == hash, "a rewind");
    check_save(stage);
}
