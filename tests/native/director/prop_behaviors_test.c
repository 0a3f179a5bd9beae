// The behaviours that do something with a prop: fetch, play and rest.
#include "support/roaming.h"

static void it_fetches_to_the_thrower_once_for_each_throw(void **state) {
    rehearsal *r = rehearse(state, "{" ANN_WHO("") BOB_AT(-3, "") "], " BALL_AT(-2.6) "}");
    perform(r, "bob: pick_up_prop ball\nann: set behaviors ['fetch']");
    for (int i = 1; i <= 2; i++) {
        perform(r, "bob: throw_prop 2 arc=high");
        play_until(r, "prop_dropped ann ball", 20);
        play_seconds(r, 4);
        CHECK_NEAR(r, prop_named(r, "ball").center.x, x_of(r, "bob"), 1.2);
        CHECK_EQUAL(r, count_of(r, "prop_picked_up ann"), i);
        perform(r, "bob: pick_up_prop ball");
    }
    CHECK_EQUAL(r, count_of(r, "action_finished ann"), 0);
}

static void it_fetches_home_what_it_can_and_gets_over_what_it_cannot(void **state) {
    rehearsal *r = rehearse(
        state,
        "{" ANN_WHO("{'type': 'fetch', 'target': 'kind:crate'}") "], 'props': ["
                                                                 "{'id': 'anvil', 'kind': 'crate', "
                                                                 "'position': [2, 0.25], 'mass': "
                                                                 "99}, {'id': 'box', 'kind': "
                                                                 "'crate', 'position': [-6, 0.25]},"
                                                                 "{'id': 'ball', 'kind': 'ball', "
                                                                 "'position': [-3, 0.12]}]}");
    play_until(r, "prop_dropped ann box", 20);
    CHECK_NEAR(r, prop_named(r, "box").center.x, 0, 0.8);
    play_seconds(r, 10);
    CHECK_TEXT(r, fields_of(r, "prop_picked_up", "target"), "box");
}

static void every_figure_chases_and_kicks_a_ball_and_keeps_it_near_home(void **state) {
    static const char *const FIGURES[] = {"wizard", "child", "giant", "ape"};
    for (int i = 0; i < COUNT_OF(FIGURES); i++) {
        rehearsal *r = rehearse(state,
                                "{'stickmen': [{'id': 'ann', 'position': [0, 0], 'figure': '%s', "
                                "'behaviors': ['play']}], " BALL_AT(-3) "}",
                                FIGURES[i]);
        roaming seen = watch_ann(r, 40);
        CHECK_BETWEEN(r, count_of(r, "hit ann ball"), 5, 20);
        CHECK_BETWEEN(r, seen.high - seen.low, 3, 20);
    }
}

static void players_take_turns_and_nobody_is_kicked(void **state) {
    rehearsal *r = rehearse(state, "{" ANN_WHO("'play'")
                                       BOB_AT(4, ", 'behaviors': ['play']") "], " BALL_AT(2) "}");
    play_seconds(r, 40);
    CHECK_BETWEEN(r, count_of(r, "hit ann ball"), 3, 15);
    CHECK_NEAR(r, count_of(r, "hit bob ball"), count_of(r, "hit ann ball"), 2);
    CHECK_EQUAL(r, count_of(r, "ragdolled"), 0);
}

static void resters_find_a_free_seat_each_and_stay_there(void **state) {
    rehearsal *r = rehearse(
        state,
        "{'stickmen': %s, 'props': [" SEAT("bench", "bench", 3) "," SEAT("stool", "stool", -6) "]}",
        host_repeat("[", "{'id': 'm%1$d', 'position': [0.%1$d, 0], 'behaviors': ['rest']}", 4,
                    "]"));
    play_seconds(r, 40);
    CHECK_TEXT(r, fields_of(r, "sat_down", "target"), "bench bench stool");
    perform(r, "spawn " SEAT("chair", "chair", -2) "\nwait 8");
    CHECK_TEXT(r, fields_of(r, "sat_down", "target"), "bench bench stool chair");
    CHECK_EQUAL(r, count_of(r, "action_finished"), 0);
}

static void on_a_stool_it_faces_its_company_and_forgets_the_stool(void **state) {
    rehearsal *r = rehearse(
        state, "{" ANN_WHO("") BOB_AT(4, "") "], 'props': [" SEAT("stool", "stool", 2) "]}");
    perform(r, "bob: say Sit 1\nann: set behaviors ['rest']\nwait 5");
    CHECK_EQUAL(r, count_of(r, "sat_down"), 1);
    CHECK_EQUAL(r, figure_named(r, "ann").facing, FACING_RIGHT);
    CHECK_TEXT(r, world_thing(world_of(r), figure_named(r, "ann").mind->focus)->id, "bob");
}

static void it_leaves_alone_a_seat_that_leans(void **state) {
    static const char SCENE[] = "{" ANN_WHO(
        "'rest'") "], 'solids': [{'id': 'ramp', 'position': [2, 0], 'size': [5, 0.1],"
                  "'rotation_deg': 20, 'friction': 2}], 'props': [{'id': 'askew', 'kind': 'bench',"
                  "'position': [3, 0.42], 'rotation_deg': 20}," SEAT("stool", "stool", -5) "]}";
    rehearsal *r = rehearse(state, SCENE);
    play_seconds(r, 8);
    CHECK_TEXT(r, fields_of(r, "sat_down", "target"), "stool");
}

static void it_climbs_to_follow_and_to_fetch(void **state) {
    static const char *const LISTS[] = {"'follow'", "'fetch'"};
    for (int i = 0; i < COUNT_OF(LISTS); i++) {
        rehearsal *r = rehearse(
            state,
            "{" ANN_WHO("%s") ", {'id': 'bob', 'position': [6, 1]}], 'solids': [{'id': 'dais', "
                              "'position': [5, 0.5], 'size': [5, 1]}],"
                              "'props': [{'id': 'ball', 'kind': 'ball', 'position': [4.5, 1.12]}]}",
            LISTS[i]);
        play_seconds(r, 14);
        if (i == 0) CHECK_AT(r, figure_named(r, "ann").position, v2(5, 1), 0.1);
        if (i == 1) CHECK_AT(r, prop_named(r, "ball").center, v2(0, 0), 1);
    }
}

static void a_wanderer_rests_from_time_to_time(void **state) {
    rehearsal *r = rehearse(
        state, "{" ANN_WHO("'wander', 'rest'") "], 'props': [" SEAT("chair", "chair", 2) "]}");
    play_until(r, "sat_down ann chair", 5);
    CHECK_EQUAL(r, watch_ann(r, 6).changes, 0);
    roaming seen = watch_ann(r, 34);
    CHECK_EQUAL(r, seen.changes, 3);
    CHECK_BETWEEN(r, seen.high - seen.low, 2, 8.1);
    CHECK_EQUAL(r, count_of(r, "sat_down"), 2);
}

static void a_rester_leaves_its_seat_for_a_threat_and_takes_only_its_target(void **state) {
    rehearsal *r = rehearse(
        state,
        "{" ANN_WHO("{'type': 'rest', 'target': 'kind:chair'}, {'type': 'flee', 'target': 'bob'}")
            BOB_AT(9, "") "], 'props': [" SEAT("stool", "stool", 1) "," SEAT("chair", "chair",
                                                                             3) "]}");
    play_until(r, "sat_down ann chair", 6);
    perform(r, "bob: walk_to 4\nwait 5");
    CHECK_BETWEEN(r, x_of(r, "ann"), -5, 0);
    give_script(r, "bob: walk_to 20 gait=run");
    play_until(r, "sat_down ann chair", 12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(it_fetches_to_the_thrower_once_for_each_throw),
        REHEARSAL_TEST(it_fetches_home_what_it_can_and_gets_over_what_it_cannot),
        REHEARSAL_TEST(every_figure_chases_and_kicks_a_ball_and_keeps_it_near_home),
        REHEARSAL_TEST(players_take_turns_and_nobody_is_kicked),
        REHEARSAL_TEST(resters_find_a_free_seat_each_and_stay_there),
        REHEARSAL_TEST(on_a_stool_it_faces_its_company_and_forgets_the_stool),
        REHEARSAL_TEST(it_leaves_alone_a_seat_that_leans),
        REHEARSAL_TEST(it_climbs_to_follow_and_to_fetch),
        REHEARSAL_TEST(a_wanderer_rests_from_time_to_time),
        REHEARSAL_TEST(a_rester_leaves_its_seat_for_a_threat_and_takes_only_its_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
