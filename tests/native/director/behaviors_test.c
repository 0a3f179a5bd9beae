// The behaviours that only go places, and which of several wins.
#include "support/roaming.h"

#define SHOT "spawn {'id': 'shot', 'kind': 'ball', 'position': [%g, 1.3], 'velocity': [%g, 0]}"

static void with_none_listed_it_stays_where_it_is_put(void **state) {
    rehearsal *r = rehearse(
        state,
        "{" ANN_WHO("") BOB_AT(-1, ", 'valence': -1") "], 'props': [{'id': 'it', 'kind': 'ball', "
                                                      "'position': [3, 0.12], 'valence': 1}]}");
    roaming seen = watch_ann(r, 5);
    CHECK_EQUAL(r, seen.still_ticks, 300);
    CHECK_EQUAL(r, seen.turns, 0);
    CHECK_TEXT(r, behavior_of(r, "ann"), "freeze");
}

static void pain_is_a_short_recoil_away_from_the_blow(void **state) {
    for (int from = -1; from <= 1; from += 2) {
        rehearsal *r = rehearse(state, "{" ANN "}");
        give_script(r, SHOT, 1.5 * from, -12.0 * from);
        play_until(r, "hit shot ann", 1);
        play_ticks(r, 1);
        CHECK_TEXT(r, behavior_of(r, "ann"), "pain");
        CHECK_EQUAL(r, watch_ann(r, 1.5F).turns, 0);
        CHECK_BETWEEN(r, -from * x_of(r, "ann"), 0.15, 0.5);
        CHECK_TEXT(r, behavior_of(r, "ann"), "freeze");
    }
}

static void pain_beats_an_order_which_then_goes_on(void **state) {
    rehearsal *r = rehearse(state, "{" ANN "}");
    stickstage_ticket walking = give_script(r, "ann: walk_to 5 speed=0.6");
    give_script(r, "wait 1\n" SHOT, 3.0, -12.0);
    play_until(r, "hit shot ann", 2);
    play_ticks(r, 16);
    CHECK_BETWEEN(r, figure_named(r, "ann").velocity.x, -1.2, -0.1);
    CHECK_TEXT(r, play_out(r, walking), "succeeded");
}

static void neither_pain_nor_a_behaviour_takes_it_over_an_edge(void **state) {
    static const char *const LISTS[] = {"", "'wander'", "'flee'", "'freeze'"};
    for (int i = 0; i < COUNT_OF(LISTS); i++) {
        rehearsal *r =
            rehearse(state,
                     "{'solids': [{'id': 'roof', 'position': [-1.9, 1], 'size': [4.2, 2]}], "
                     "'stickmen': [{'id': 'ann', 'position': [0, 2], 'behaviors': [%s]},"
                     "{'id': 'bob', 'position': [-1.5, 2], 'valence': %d}], 'props': [{'id': "
                     "'shot', 'kind': 'ball', 'position': [-0.6, 3.3], 'velocity': [12, 0]}]}",
                     LISTS[i], i > 1 ? -1 : 0);
        play_seconds(r, 30);
        CHECK_NEAR(r, figure_named(r, "ann").position.y, 2, 0.01);
    }
}

static void a_wanderer_strolls_and_pauses_near_home_in_silence(void **state) {
    for (int seed = 1; seed <= 3; seed++) {
        rehearsal *r = rehearse(state, "{'seed': %d, " ANN_WHO("' Wander'") "]}", seed);
        roaming seen = watch_ann(r, 60);
        CHECK_BETWEEN(r, seen.high - seen.low, 3, 8.1);
        CHECK_BETWEEN(r, seen.still_ticks, 600, 2400);
        CHECK_BETWEEN(r, seen.turns, 2, 15);
        CHECK_EQUAL(r, count_of(r, "action_finished") + count_of(r, "arrived"), 0);
    }
}

static void a_wanderer_keeps_to_its_zone_and_clear_of_what_it_dislikes(void **state) {
    rehearsal *r = rehearse(
        state,
        "{" ANN_WHO(
            "{'type': 'wander', 'target': 'pen'}") "], 'zones': [{'id': 'pen', 'position': [9, 1], "
                                                   "'size': [8, 2]}],"
                                                   "'props': [{'id': 'fire', 'kind': 'crate', "
                                                   "'position': [12, 0.25], 'valence': -1}]}");
    play_until(r, "zone_entered ann pen", 10);
    roaming seen = watch_ann(r, 60);
    CHECK_BETWEEN(r, seen.low, 4.9, 7);
    CHECK_BETWEEN(r, seen.high, 8, 12 - 2.4 + 0.05);
}

static void a_follower_keeps_pace_without_stopping_and_starting(void **state) {
    static const char *const GAITS[] = {"speed=0.6", "gait=walk", "gait=run"};
    for (int i = 0; i < COUNT_OF(GAITS); i++) {
        rehearsal *r = rehearse(state, "{" ANN_WHO("'follow'") BOB_AT(1.5, "") "]}");
        give_script(r, "bob: walk_to 200 %s", GAITS[i]);
        play_seconds(r, 6);
        roaming seen = watch_ann(r, 30);
        CHECK_EQUAL(r, seen.still_ticks + seen.turns, 0);
        CHECK_BETWEEN(r, x_of(r, "bob") - x_of(r, "ann"), 0.6, 2.5);
        perform(r, "bob: stop\nwait 4");
        CHECK_NEAR(r, fabsf(x_of(r, "bob") - x_of(r, "ann")), 1, 0.5);
        CHECK_EQUAL(r, watch_ann(r, 2).still_ticks, 120);
    }
}

static void followers_do_not_stand_on_one_spot(void **state) {
    rehearsal *r = rehearse(state, "{" ANN_WHO("{'type': 'follow', 'target': 'cy'}")
                                       BOB_AT(0, ", 'behaviors': [{'type': 'follow', 'target': "
                                                 "'cy'}]") ", {'id': 'cy', 'position': [6, 0]}]}");
    play_seconds(r, 5);
    // Cy shifts her weight by 5 cm.
    CHECK_NEAR(r, x_of(r, "ann"), 5, 0.1);
    CHECK_BETWEEN(r, x_of(r, "bob"), 3.9, 4.6);
}

static void those_left_on_one_spot_spread_out_and_then_keep_still(void **state) {
    rehearsal *r = rehearse(
        state, "{'stickmen': %s, {'id': 'ann', 'position': [0, 0]}]}",
        host_repeat(
            "[",
            "{'id': 'm%d', 'position': [0, 0], 'behaviors': [{'type': 'follow', 'target': 'ann'}]}",
            4, ""));
    play_seconds(r, 4);
    float x[5] = {[4] = x_of(r, "ann")};
    for (int i = 0; i < 4; i++) x[i] = x_of(r, host_format("m%d", i));
    play_seconds(r, 4);
    CHECK_EQUAL(r, x[4], 0);
    for (int i = 0; i < 4; i++) {
        CHECK_NEAR(r, x_of(r, host_format("m%d", i)), x[i], 0.001);
        for (int k = i + 1; k < 5; k++) CHECK_BETWEEN(r, fabsf(x[i] - x[k]), 0.44, 3);
    }
}

static void it_can_follow_the_pointer_or_approach_what_it_likes(void **state) {
    rehearsal *r = rehearse(
        state,
        "{" ANN_WHO("{'type': 'follow', 'target': 'pointer'}")
            BOB_AT(9, ", 'behaviors': ['approach']") "], 'props': ["
                                                     "{'id': 'dull', 'kind': 'crate', 'position': "
                                                     "[7, 0.25]}, {'id': 'cake', 'kind': 'crate', "
                                                     "'position': [14, 0.25], 'valence': 0.5}]}");
    perform(r, "pointer (-6, 2)\nwait 5");
    CHECK_NEAR(r, x_of(r, "ann"), -5.5, 0.1);
    CHECK_NEAR(r, x_of(r, "bob"), 12.5, 0.6);
}

static void it_flees_to_a_safe_distance_and_no_further(void **state) {
    rehearsal *r = rehearse(state, "{" ANN_WHO("{'type': 'flee', 'target': 'tag:wolf'}")
                                       BOB_AT(5, ", 'tags': ['wolf']") "]}");
    CHECK_EQUAL(r, watch_ann(r, 1).still_ticks, 60);
    perform(r, "bob: walk_to 2\nwait 4");
    CHECK_BETWEEN(r, x_of(r, "bob") - x_of(r, "ann"), 6, 7.5);
    CHECK_EQUAL(r, figure_named(r, "ann").facing, FACING_RIGHT);
}

static void an_order_beats_any_behaviour_at_any_moment(void **state) {
    static const char *const LISTS[] = {"'wander'", "'fetch'", "'play'",
                                        "'follow'", "'flee'",  "'rest'"};
    for (int i = 0; i < 8 * COUNT_OF(LISTS); i++) {
        rehearsal *r = rehearse(
            state,
            "{" ANN_WHO("%s") BOB_AT(
                -3, ", 'valence': %d") "], 'props': [{'id': 'ball', 'kind': 'ball', 'position': "
                                       "[1.5, 0.12]}," SEAT("stool", "stool", -0.8) "]}",
            LISTS[i / 8], i / 8 == 4 ? -1 : 0);
        play_ticks(r, 10 + 19 * (i % 8));
        perform(r, "ann: walk_to -2\nann: wait 2");
        CHECK_NEAR(r, x_of(r, "ann"), -2, 0.05);
        CHECK_TEXT(r, fields_of(r, "action_finished ann", "action"), "walk_to wait");
        CHECK_TEXT(r, behavior_of(r, "ann"), "order");
    }
}

static void it_talks_as_it_goes_and_carries_on_after_a_fall(void **state) {
    rehearsal *r = rehearse(state, "{" ANN_WHO("'follow'") BOB_AT(30, "") "]}");
    perform(r, "wait 1\nann: say Wait! 1");
    CHECK_BETWEEN(r, figure_named(r, "ann").velocity.x, 3, 4.1);
    perform(r, "ann: ragdoll\nwait 16");
    CHECK_NEAR(r, x_of(r, "ann"), 29, 0.1);
}

static void rivals_do_not_dither(void **state) {
    rehearsal *r = rehearse(
        state,
        "{" ANN_WHO("'wander', 'follow', 'play'") BOB_AT(
            -6, "") "], 'props': [{'id': 'ball', 'kind': 'ball', 'position': [6, 0.12]},"
                    "{'id': 'fire', 'kind': 'crate', 'position': [4, 0.25], 'valence': -0.5}]}");
    roaming seen = watch_ann(r, 30);
    CHECK_BETWEEN(r, seen.changes, 1, 4);
    CHECK_BETWEEN(r, seen.turns, 0, 4);
    CHECK_BETWEEN(r, seen.high, 1, 4 - 1.8 + 0.1);
}

static void one_that_follows_and_wanders_strolls_about_its_company(void **state) {
    rehearsal *r = rehearse(state, "{" ANN_WHO("'wander', 'follow'") BOB_AT(12, "") "]}");
    play_seconds(r, 8);
    roaming seen = watch_ann(r, 40);
    CHECK_EQUAL(r, seen.changes, 0);
    CHECK_BETWEEN(r, seen.low, 7.9, seen.high - 2);
    CHECK_BETWEEN(r, seen.high, 10, 16.1);
}

static void it_does_not_dither_between_a_goal_and_a_threat_beside_it(void **state) {
    rehearsal *r = rehearse(state, "{" ANN_WHO("'fetch', {'type': 'flee', 'target': 'bob'}")
                                       BOB_AT(9, "") "], " BALL_AT(8) "}");
    CHECK_BETWEEN(r, watch_ann(r, 30).changes, 1, 3);
}

static void set_changes_them_and_nothing_leaks(void **state) {
    rehearsal *r = rehearse(state, "{" ANN_AND_BOB "}");
    size_t bytes = 0;
    for (int i = 0; i < 4; i++) {
        perform(r, "ann: set behaviors [{'type': 'follow', 'target': 'bob'}, 'wander']\nwait "
                   "0.5\nann: set behaviors null\nwait 1");
        CHECK_TEXT(r, action_of(r, "ann"), "");
        if (i == 3) CHECK_EQUAL(r, bytes_in_use(r), bytes);
        bytes = bytes_in_use(r);
    }
    CHECK_BETWEEN(r, x_of(r, "ann"), 0.5, 3.1);
}

static void mistakes_are_refused_with_their_place(void **state) {
    assert_false(host_try_load(*state, "{" ANN_WHO("'flee', 'wonder'") "]}"));
    host_assert_error(*state, "unknown_choice", "stickmen[0].behaviors[1].type",
                      "did you mean 'wander'?");
    assert_false(host_try_load(*state, "{" ANN_WHO("{'type': 'fetch', 'target': 'pointer'}") "]}"));
    host_assert_error(*state, "invalid", "stickmen[0].behaviors[0].target", "only follow");
    host_load(*state, "{" ANN "}");
    assert_false(host_try_script(*state, "ann: set behaviors ['wonder']"));
    host_assert_error(*state, "unknown_choice", "1:20", "did you mean 'wander'?");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(with_none_listed_it_stays_where_it_is_put),
        REHEARSAL_TEST(pain_is_a_short_recoil_away_from_the_blow),
        REHEARSAL_TEST(pain_beats_an_order_which_then_goes_on),
        REHEARSAL_TEST(neither_pain_nor_a_behaviour_takes_it_over_an_edge),
        REHEARSAL_TEST(a_wanderer_strolls_and_pauses_near_home_in_silence),
        REHEARSAL_TEST(a_wanderer_keeps_to_its_zone_and_clear_of_what_it_dislikes),
        REHEARSAL_TEST(a_follower_keeps_pace_without_stopping_and_starting),
        REHEARSAL_TEST(followers_do_not_stand_on_one_spot),
        REHEARSAL_TEST(those_left_on_one_spot_spread_out_and_then_keep_still),
        REHEARSAL_TEST(it_can_follow_the_pointer_or_approach_what_it_likes),
        REHEARSAL_TEST(it_flees_to_a_safe_distance_and_no_further),
        REHEARSAL_TEST(an_order_beats_any_behaviour_at_any_moment),
        REHEARSAL_TEST(it_talks_as_it_goes_and_carries_on_after_a_fall),
        REHEARSAL_TEST(rivals_do_not_dither),
        REHEARSAL_TEST(one_that_follows_and_wanders_strolls_about_its_company),
        REHEARSAL_TEST(it_does_not_dither_between_a_goal_and_a_threat_beside_it),
        REHEARSAL_TEST(set_changes_them_and_nothing_leaks),
        HOST_TEST(mistakes_are_refused_with_their_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
