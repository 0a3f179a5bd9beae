// Falling and getting up leaves nothing behind, however often it is done.
#include "figure/figure.h"
#include "stage/stage.h"
#include "support/host.h"
#include "world/state/variables.h"
#include "world/things/stickman.h"

// Box2D's buffers grow to fit the most tangled fall so far, and never shrink.
enum { CYCLES = 10000, SETTLING_CYCLES = 1000 };

typedef struct tally {
    int bodies;
    size_t bytes;
} tally;

static const char SCENE[] = "{'stickmen': [{'id': 'ann', 'position': [0, 0], 'rest_timeout': 0}], "
                            "'variables': {'rises': 0},"
                            " 'rules': [{'when': {'type': 'recovered'}, 'then': [{'type': "
                            "'add_variable', 'name': 'rises'}]}]}";

// She is asked up at once, but for every hundredth time, when she waits to come to rest.
static tally fall_and_rise(stickstage *stage, int cycle) {
    const struct world *set = director_world(stage->simulation->director);
    const stickman *ann = (const stickman *)world_find(set, "ann");
    host_command(stage, figure_joint(ann->body, JOINT_PELVIS).x < 0
                            ? "{'actor': 'ann', 'type': 'ragdoll', 'velocity': [0.8, 0]}"
                            : "{'actor': 'ann', 'type': 'ragdoll', 'velocity': [-0.8, 0]}");
    assert_true(stickstage_step(stage));
    assert_int_equal(physics_body_count(set->physics), 1 + BONE_COUNT);
    if (cycle % 100) host_command(stage, "{'actor': 'ann', 'type': 'recover'}");
    for (int i = 0; figure_state_of(ann->body) != FIGURE_ANIMATED; i++) {
        if (i == 10 * TICKS_PER_SECOND)
            fail_msg("down in cycle %d: %s", cycle, stickstage_state(stage));
        assert_true(stickstage_step(stage));
    }
    // The rule runs, and then its events are forgotten.
    for (int i = 0; i < 2; i++) assert_true(stickstage_step(stage));
    return (tally){physics_body_count(set->physics), arena_bytes_in_use(stage->simulation->memory)};
}

static void memory_stops_growing_and_no_body_is_left_over(void **state) {
    stickstage_options options = stickstage_default_options();
    options.record = false;
    stickstage_destroy(*state);
    stickstage *stage = *state = stickstage_create(&options);
    host_load(stage, SCENE);
    size_t most_bytes = 0;
    for (int cycle = 0; cycle < CYCLES; cycle++) {
        tally left = fall_and_rise(stage, cycle);
        assert_int_equal(left.bodies, 2);
        if (left.bytes <= most_bytes) continue;
        if (cycle >= SETTLING_CYCLES)
            fail_msg("%zu bytes more in cycle %d", left.bytes - most_bytes, cycle);
        most_bytes = left.bytes;
    }
    assert_int_equal(variable_value(director_world(stage->simulation->director), "rises").number,
                     CYCLES);
}

int main(void) {
    const struct CMUnitTest tests[] = {HOST_TEST(memory_stops_growing_and_no_body_is_left_over)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
