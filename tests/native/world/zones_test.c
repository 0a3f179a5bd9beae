// Entering and leaving zones.
#include "support/cast.h"
#include "support/rehearsal.h"

#define GATE "'zones': [{'id': 'gate', 'position': [3, 1], 'size': [2, 2.2]}]"

static void a_zone_fires_once_a_figure_as_its_pelvis_crosses(void **state) {
    rehearsal *r = rehearse(state, "{" ANN ", " GATE ", 'script': 'ann: walk_to 6'}");
    play_until(r, "zone_entered ann gate", 3);
    CHECK_BETWEEN(r, figure_named(r, "ann").joints[JOINT_PELVIS].x, 2, 2.03);
    play_until(r, "zone_left ann gate", 3);
    CHECK_BETWEEN(r, figure_named(r, "ann").joints[JOINT_PELVIS].x, 4, 4.05);
    perform(r, "ann: wait 0\nann: ragdoll (-6, 2)\nwait 3");
    CHECK_TEXT(r, fields_of(r, "zone_entered", "source"), "ann ann");
}

static void a_held_prop_counts_by_its_own_centre(void **state) {
    rehearsal *r = rehearse_holding(state, of_kind("sword"), ", " GATE);
    perform(r, "ann: walk_to 6");
    CHECK_TEXT(r, fields_of(r, "zone_entered", "source"), "it ann");
    CHECK_TEXT(r, fields_of(r, "zone_left", "source"), "it ann");
}

static void standing_on_the_edge_does_not_flutter(void **state) {
    rehearsal *r = rehearse(state, "{" ANN "}");
    play_seconds(r, 0.7F);
    vec2 pelvis = figure_named(r, "ann").joints[JOINT_PELVIS];
    perform(r, "spawn zone={'position': [%g, %g]}\nwait 10", pelvis.x, pelvis.y - 0.4999);
    CHECK_BETWEEN(r, count_of(r, "zone_entered"), 0, 1);
    CHECK_EQUAL(r, count_of(r, "zone_left"), 0);
}

static void starting_inside_is_no_entry_and_removal_no_exit(void **state) {
    rehearsal *r = rehearse(state, "{" BALL_AT(3) ", " GATE "}");
    perform(r, "wait 0.1\nspawn {'id': 'new', 'kind': 'ball', 'position': [3.5, 0]}\nwait 0.1\n"
               "remove ball\nwait 0.1\ngate: teleport 9\nwait 0.1");
    CHECK_TEXT(r, fields_of(r, "zone_entered", "source"), "new");
    CHECK_TEXT(r, fields_of(r, "zone_left", "source"), "new");
}

static void a_fast_prop_does_not_skip_a_thin_zone(void **state) {
    for (int speed = 10; speed <= 100; speed += 9) {
        rehearsal *r = rehearse(
            state,
            "{'zones': [{'id': 'line', 'position': [2, 2], 'size': [0.05, 1]},"
            " {'id': 'above', 'position': [2, 3], 'size': [0.05, 1]}], 'props': [{'id': 'ball',"
            " 'kind': 'ball', 'position': [0, 2], 'velocity': [%d, 0]}]}",
            speed);
        play_seconds(r, 0.4F);
        CHECK_TEXT(r, fields_of(r, "zone_entered", "target"), "line");
        CHECK_TEXT(r, fields_of(r, "zone_left", "target"), "line");
        CHECK(r, first_event(r, "zone_entered").order < first_event(r, "zone_left").order);
    }
}

static void a_teleport_passes_through_no_zone(void **state) {
    rehearsal *r =
        rehearse(state, "{" ANN_AND_BOB ", " BALL_AT(1) ", 'zones': [{'id': 'gate',"
                                                        " 'position': [6, 1], 'size': [1, 4]}]}");
    perform(r, "bob: ragdoll\nwait 0.5");
    allow_a_jump(r);
    perform(r, "ann: teleport 9\nball: teleport 11\nbob: teleport 13\nwait 0.2");
    CHECK_EQUAL(r, count_of(r, "zone_entered"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(a_zone_fires_once_a_figure_as_its_pelvis_crosses),
        REHEARSAL_TEST(a_held_prop_counts_by_its_own_centre),
        REHEARSAL_TEST(standing_on_the_edge_does_not_flutter),
        REHEARSAL_TEST(starting_inside_is_no_entry_and_removal_no_exit),
        REHEARSAL_TEST(a_fast_prop_does_not_skip_a_thin_zone),
        REHEARSAL_TEST(a_teleport_passes_through_no_zone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
