// Steps the scene on standard input, and prints the widest gap that any joint had, in metres.
#include "director/director.h"
#include "physics/debug_shapes.h"
#include "stage/stage.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static float widest;

static void skip_shape(const void *context, const hull *outline, bool awake) {
    (void)context, (void)outline, (void)awake;
}

static void measure_joint(const void *context, vec2 first, vec2 second) {
    (void)context;
    widest = greater(widest, v2_distance(first, second));
}

int main(int count, char **arguments) {
    static char scene[16 << 20];
    size_t size = fread(scene, 1, sizeof scene, stdin);
    long ticks = count == 2 ? strtol(arguments[1], NULL, 10) : 0;
    stickstage *stage = stickstage_create(NULL);
    if (!stage) return 1;
    bool going = stickstage_load(stage, scene, size);
    for (long tick = 0; going && tick < ticks; tick++) {
        going = stickstage_step(stage);
        physics_debug_shapes(director_world(stage->simulation->director)->physics, skip_shape,
                             measure_joint, NULL);
    }
    if (going) {
        printf("{\"gap\":%g,\"hash\":\"%016" PRIx64 "\"}\n", widest, stickstage_hash(stage));
    } else {
        fprintf(stderr, "%s\n", stickstage_last_error(stage)->message);
    }
    stickstage_destroy(stage);
    return !going;
}
