// Walks a figure three metres, and prints the events as JSON Lines.
#include <stdio.h>
#include <stickstage.h>
#include <string.h>

static const char SCENE[] = "{\"stickmen\": [{\"id\": \"ann\", \"position\": [0, 0]}]}";
static const char SCRIPT[] = "ann: walk_to 3";

int main(void) {
    stickstage *stage = stickstage_create(NULL);
    if (!stage) return 1;

    bool ok = stickstage_load(stage, SCENE, strlen(SCENE)) &&
              stickstage_run_script(stage, SCRIPT, strlen(SCRIPT));
    while (ok && stickstage_tick(stage) < 5 * STICKSTAGE_TICKS_PER_SECOND) {
        ok = stickstage_step(stage);
        if (ok) printf("%s", stickstage_events(stage));
    }
    if (!ok) {
        const stickstage_error *error = stickstage_last_error(stage);
        (void)fprintf(stderr, "%s: %s\n", error->path, error->message);
    }
    stickstage_destroy(stage);
    return ok ? 0 : 1;
}
