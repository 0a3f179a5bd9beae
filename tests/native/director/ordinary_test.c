// Ordinary orders work, and look right, in seeded scenes such as people build.
//
// A long run names its seeds, and may keep the scenes that went wrong in a folder:
//     build/native/ordinary_test FIRST COUNT [FOLDER]
#include "support/cast.h"
#include "support/ordinary_scene.h"

#include <stdio.h>
#include <stdlib.h>

// Under 1 order in 1,000 may fail, and under 2 scenes in 100 have a fault. A run that is too short
// to measure the first is allowed one mishap, which can fail two orders.
enum { ORDERS_PER_FAILURE = 1000, SCENES_PER_FAULT = 50, ONE_MISHAP = 2 };
enum { LONGEST_TICKS = 240 * TICKS_PER_SECOND };

static int first_seed = 1;
static int scene_count = 80;
static const char *folder;

typedef struct tally {
    int orders, failures, faulty_scenes;
} tally;

static void keep(const char *scene, int seed) {
    FILE *file = folder ? fopen(host_format("%s/%d.json", folder, seed), "w") : NULL;
    if (!file) return;
    assert_true(fputs(host_json(scene), file) >= 0);
    assert_int_equal(fclose(file), 0);
}

// Returns how far their number is from what the story means it to be.
static int report(rehearsal *r, int seed, const char *pattern, int meant) {
    int count = count_of(r, pattern);
    for (int i = 0; i < count && count != meant; i++)
        printf("seed %d: %s\n", seed, nth_event(r, pattern, i).json);
    if (count < meant) printf("seed %d: too few of %s\n", seed, pattern);
    return abs(count - meant);
}

static void play_scene(void **state, int seed, tally *sum) {
    ordinary_story story = ordinary_scene(seed);
    const char *scene = story.scene;
    int orders = story.orders;
    rehearsal *r = rehearse(state, "%s", scene);
    note_motion_faults(r);
    while (count_of(r, "action_finished") < orders && tick_of(r) < LONGEST_TICKS)
        play_seconds(r, 1);
    int failures = report(r, seed, "action_finished * * status=failed",
                          count_of(r, "action_finished * * id=foiled")) +
                   report(r, seed, "prop_dropped * * cause=snagged", 0) +
                   report(r, seed, "ragdolled * * cause=impact", story.knockdowns) +
                   report(r, seed, "ragdolled * * cause=fall", 0);
    if (count_of(r, "action_finished") < orders) {
        printf("seed %d: an order never ended\n", seed);
        failures++;
    }
    if (first_motion_fault(r)) printf("seed %d: %s\n", seed, first_motion_fault(r));
    if (failures || first_motion_fault(r)) keep(scene, seed);
    sum->orders += orders;
    sum->failures += failures;
    sum->faulty_scenes += first_motion_fault(r) != NULL;
}

static void ordinary_orders_work_and_look_right(void **state) {
    tally sum = {0};
    for (int i = 0; i < scene_count; i++) play_scene(state, first_seed + i, &sum);
    printf("%d of %d orders failed; %d of %d scenes had a motion fault\n", sum.failures, sum.orders,
           sum.faulty_scenes, scene_count);
    assert_true(ORDERS_PER_FAILURE * sum.failures < sum.orders || sum.failures <= ONE_MISHAP);
    assert_true(SCENES_PER_FAULT * sum.faulty_scenes < scene_count);
}

int main(int argc, char **argv) {
    if (argc > 2) {
        first_seed = (int)strtol(argv[1], NULL, 10);
        scene_count = (int)strtol(argv[2], NULL, 10);
        folder = argv[3];
    }
    const struct CMUnitTest tests[] = {REHEARSAL_TEST(ordinary_orders_work_and_look_right)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
