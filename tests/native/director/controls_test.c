// A figure played from the keyboard, held to the motion limits throughout.
#include "support/rehearsal.h"

#define PLAYER "{'id':'ann','position':[0,0],'controls':true}"
#define CAST "'stickmen':[" PLAYER "]"

static void hold(rehearsal *r, const char *key, bool down) {
    give_script(r, "key %s %s", key, down ? "true" : "false");
}

static void tap(rehearsal *r, const char *key) {
    give_script(r, "key %s\nkey %s false", key, key);
}

static stickman_report ann(rehearsal *r) {
    return figure_named(r, "ann");
}

static float highest_within(rehearsal *r, int ticks) {
    float highest = -INFINITY;
    for (int i = 0; i < ticks; i++) {
        play_ticks(r, 1);
        highest = greater(highest, ann(r).position.y);
    }
    return highest;
}

static void it_starts_reverses_and_stops_within_12_ticks_at_any_point_of_its_stride(void **state) {
    for (int wait = 0; wait < 40; wait++) {
        rehearsal *r = rehearse(state, "{" CAST "}");
        static const struct {
            const char *key;
            bool down;
            float speed;
        } STEPS[] = {{"ArrowLeft", true, -4}, {"d", true, 4},  {"d", false, -4},
                     {"ArrowLeft", false, 0}, {"a", true, -4}, {"a", false, 0}};
        for (int i = 0; i < COUNT_OF(STEPS); i++) {
            hold(r, STEPS[i].key, STEPS[i].down);
            play_ticks(r, 12);
            CHECK_NEAR(r, ann(r).velocity.x, STEPS[i].speed, 0.01);
            if (STEPS[i].speed != 0)
                CHECK_EQUAL(r, ann(r).facing, STEPS[i].speed < 0 ? FACING_LEFT : FACING_RIGHT);
            play_ticks(r, wait);
        }
    }
}

static void it_is_off_the_ground_within_4_ticks_and_higher_for_a_longer_press(void **state) {
    float last = 0.3F;
    for (int held = 4; held <= 34; held += 6) {
        rehearsal *r = rehearse(state, "{" CAST "}");
        hold(r, "Space", true);
        CHECK(r, highest_within(r, 4) > 0.1F);
        float highest = highest_within(r, held - 4);
        hold(r, "Space", false);
        highest = greater(highest, highest_within(r, 90));
        CHECK(r, highest > last);
        last = highest;
    }
    assert_float_equal(last, 1.2, 0.02);
}

static void its_jump_is_as_high_as_asked_and_safe_in_any_gravity(void **state) {
    for (int gravity = 5; gravity <= 30; gravity += 25) {
        rehearsal *r = rehearse(state,
                                "{'world':{'gravity':%d},'stickmen':[{'id':'ann','position':[0,0],'"
                                "controls':{'jump_height':3.5}}]}",
                                gravity);
        allow_any_motion(r);
        hold(r, "ArrowUp", true);
        CHECK_NEAR(r, highest_within(r, 200), 3.5, 0.03);
        CHECK_EQUAL(r, count_of(r, "ragdolled"), 0);
        CHECK_NEAR(r, highest_within(r, 60), 0, 0.01);
    }
}

static void presses_in_the_air_queue_no_jumps_but_the_last_moment_counts(void **state) {
    // A held jump of 1.2 m lands after 2 × √(2.4 / 9.81) s, which is 59 ticks, and 3 to take off.
    for (int last = 44; last <= 58; last += 14) {
        rehearsal *r = rehearse(state, "{" CAST "}");
        hold(r, "Space", true);
        play_ticks(r, last - 35);
        for (int i = 0; i < 7; i++) {
            play_ticks(r, 5);
            tap(r, "ArrowUp");
        }
        play_ticks(r, 70 - last);
        CHECK(r, (highest_within(r, 70) > 0.3F) == (last == 58));
        CHECK_NEAR(r, highest_within(r, 120), 0, 0.01);
    }
}

static void it_may_jump_a_moment_after_an_edge_and_no_later(void **state) {
    for (int late = 4; late <= 12; late += 8) {
        rehearsal *r =
            rehearse(state, "{'solids':[{'id':'ledge','position':[0,1],'size':[4,2]}],'stickmen':[{"
                            "'id':'ann','position':[0,2],'controls':true}]}");
        hold(r, "ArrowRight", true);
        while (ann(r).velocity.y > -0.1F) play_ticks(r, 1);
        play_ticks(r, late);
        hold(r, "Space", true);
        CHECK(r, (highest_within(r, 40) > 3) == (late == 4));
    }
}

static void it_steers_and_turns_in_the_air(void **state) {
    for (int wait = 0; wait < 50; wait++) {
        rehearsal *r = rehearse(state, "{" CAST "}");
        hold(r, "ArrowRight", true);
        play_ticks(r, 20);
        hold(r, "Space", true);
        play_ticks(r, wait);
        hold(r, "ArrowLeft", true);
        play_ticks(r, 12);
        CHECK_NEAR(r, ann(r).velocity.x, -4, 0.01);
        CHECK_EQUAL(r, ann(r).facing, FACING_LEFT);
        play_ticks(r, 60);
    }
}

static void it_runs_up_to_a_step_and_jumps_on_to_it(void **state) {
    for (int tenths = 5; tenths <= 11; tenths++) {
        rehearsal *r =
            rehearse(state, "{" CAST ",'solids':[{'id':'step','position':[8,0],'size':[10,%g]}]}",
                     0.2 * tenths);
        hold(r, "ArrowRight", true);
        play_ticks(r, 54);
        CHECK_BETWEEN(r, ann(r).position.x, 2.6, 2.8);
        play_ticks(r, 30);
        hold(r, "Space", true);
        play_ticks(r, 80);
        CHECK_NEAR(r, ann(r).position.y, 0.1 * tenths, 0.01);
    }
}

static void a_walk_that_a_step_has_stopped_jumps_on_to_it_too(void **state) {
    for (int tenths = 5; tenths <= 9; tenths += 2) {
        rehearsal *r =
            rehearse(state,
                     "{'stickmen':[{'id':'ann','position':[0,0]}],'solids':[{'id':'step',"
                     "'position':[6,0],'size':[10,%g]}]}",
                     0.2 * tenths - 0.02);
        perform(r, "ann: walk 2\nwait 1.5\nann: jump\nwait 0.5");
        CHECK_NEAR(r, ann(r).position.y, tenths <= 7 ? 0.1 * tenths - 0.01 : 0, 0.01);
    }
}

static void two_players_share_a_keyboard(void **state) {
    rehearsal *r = rehearse(state, "{'stickmen':[" PLAYER ",{'id':'bob','position':[0,0]}]}");
    perform(r, "bob: set controls {'left':'a','right':'d','jump':'w','speed':2}");
    hold(r, "a", true);
    play_ticks(r, 30);
    CHECK_EQUAL(r, ann(r).position.x, 0);
    hold(r, "ArrowRight", true);
    hold(r, "w", true);
    play_ticks(r, 20);
    CHECK_AT(r, ann(r).velocity, v2(4, 0), 0.01);
    CHECK_NEAR(r, figure_named(r, "bob").velocity.x, -2, 0.01);
    CHECK(r, figure_named(r, "bob").position.y > 0.5F);
}

static void orders_falls_seats_and_shoves_take_over_and_hand_back(void **state) {
    static const char *const ORDERS[] = {
        "ann: walk_to -2", "ann: ragdoll\nwait_for {'type':'recovered'}", "ann: play crouch",
        "ann: set controls false\nwait 2\nann: set controls true", "ann: sit_on chair"};
    for (int i = 0; i < COUNT_OF(ORDERS); i++) {
        rehearsal *r = rehearse(
            state, "{" CAST ",'props':[{'id':'chair','kind':'chair','position':[-3,0.5]}]}");
        hold(r, "ArrowRight", true);
        play_ticks(r, 30);
        perform(r, "%s", ORDERS[i]);
        CHECK(r, ann(r).velocity.x < 2);
        play_seconds(r, 2.5F);
        CHECK_NEAR(r, ann(r).velocity.x, 4, 0.01);
    }
    rehearsal *r = rehearse(state, "{" CAST "}");
    perform(r, "wait 0.1\nann: push (-3, 2)\nwait 1");
    CHECK_BETWEEN(r, ann(r).position.x, -1.3, -0.9);
}

static void an_order_takes_over_from_a_player_who_goes_on_crawling(void **state) {
    rehearsal *r = rehearse(state, "{" CAST "}");
    hold(r, "ArrowRight", true);
    hold(r, "ArrowDown", true);
    play_seconds(r, 2);
    CHECK(r, ann(r).joints[JOINT_HEAD].y < 0.9F);
    give_script(r, "ann: play bow");
    play_seconds(r, 8);
    CHECK_EQUAL(r, count_of(r, "action_finished ann * action=play"), 1);
    CHECK(r, ann(r).joints[JOINT_HEAD].y < 0.9F);
}

static void mash(rehearsal *r, uint64_t seed, int ticks) {
    static const char *const KEYS[] = {"ArrowLeft", "ArrowRight", "Space"};
    random_source rng = {seed};
    bool down[COUNT_OF(KEYS)] = {0};
    for (int until = tick_of(r) + ticks; tick_of(r) < until;) {
        size_t which = random_bits(&rng) % COUNT_OF(KEYS);
        down[which] = !down[which];
        hold(r, KEYS[which], down[which]);
        play_ticks(r, 1 + (int)(random_bits(&rng) % 20));
    }
    for (int i = 0; i < COUNT_OF(KEYS); i++) hold(r, KEYS[i], false);
}

static void mashing_the_keys_on_open_ground_breaks_no_motion_limit(void **state) {
    for (uint64_t seed = 0; seed < 20; seed++) mash(rehearse(state, "{" CAST "}"), seed, 600);
}

// A hand or a foot may dip into a corner for a tick or two, so the limits are off.
static void mashing_them_among_ledges_never_leaves_it_hanging(void **state) {
    rehearsal *r = rehearse(
        state, "{" CAST ",'solids':[{'id':'a','position':[-2,2],'size':[2,4]},{'id':'b','position':"
               "[2,0.4],'size':[1,0.8]},{'id':'c','position':[4.5,2],'size':[1,4]}]}");
    allow_any_motion(r);
    for (uint64_t seed = 0; seed < 60; seed++) {
        mash(r, seed, 90);
        play_seconds(r, 1.5F);
        CHECK(r, ann(r).planted[SIDE_LEFT] || ann(r).planted[SIDE_RIGHT]);
        CHECK_NEAR(r, fabsf(ann(r).position.y - 0.4F), 0.4, 0.01);
    }
    CHECK_EQUAL(r, count_of(r, "ragdolled"), 0);
}

static void with_no_room_to_back_off_it_ducks_where_it_is(void **state) {
    // It starts under the roof, or between that and a ledge.
    static const double STARTS[] = {6, 4.25};
    for (int i = 0; i < COUNT_OF(STARTS); i++) {
        rehearsal *r =
            rehearse(state,
                     "{'stickmen': [{'id': 'ann', 'position': [%g, 0], 'controls': true}],"
                     "'solids': [{'id': 'ledge', 'position': [3, 0.4], 'size': [2, 0.8]},"
                     "{'id': 'roof', 'position': [5.5, 1.5], 'size': [2, 0.3]}]}",
                     STARTS[i]);
        give_script(r, "wait 0.5\nkey right true");
        play_seconds(r, 4);
        CHECK_BETWEEN(r, figure_named(r, "ann").position.x, 6.6, 20);
    }
}

static void with_its_back_to_a_wall_it_gets_its_head_under_a_roof_smoothly(void **state) {
    static const double ROOFS[] = {1, 1.2, 1.35, 1.5};
    for (int i = 0; i < 3 * COUNT_OF(ROOFS); i++) {
        double slot = 0.5 + 0.15 * (i % 3);
        rehearsal *r =
            rehearse(state,
                     "{'stickmen': [{'id': 'ann', 'position': [0.25, 0], 'controls': true}],"
                     "'solids': [{'id': 'wall', 'position': [-1, 1.5], 'size': [2, 3]},"
                     "{'id': 'roof', 'position': [%g, %g], 'size': [8, 2]}]}",
                     slot + 4, ROOFS[i / 3] + 1);
        give_script(r, i % 2 ? "key right true" : "ann: walk_to (3, 0)");
        vec2 moved = v2(0, 0);
        for (int tick = 0; tick < 150; tick++) {
            vec2 head = ann(r).joints[JOINT_HEAD];
            play_ticks(r, 1);
            CHECK_AT(r, ann(r).joints[JOINT_HEAD], v2_add(head, moved), 0.05);
            moved = v2_sub(ann(r).joints[JOINT_HEAD], head);
        }
        CHECK_BETWEEN(r, ann(r).position.x, slot, 8);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(it_starts_reverses_and_stops_within_12_ticks_at_any_point_of_its_stride),
        REHEARSAL_TEST(it_is_off_the_ground_within_4_ticks_and_higher_for_a_longer_press),
        REHEARSAL_TEST(its_jump_is_as_high_as_asked_and_safe_in_any_gravity),
        REHEARSAL_TEST(presses_in_the_air_queue_no_jumps_but_the_last_moment_counts),
        REHEARSAL_TEST(it_may_jump_a_moment_after_an_edge_and_no_later),
        REHEARSAL_TEST(it_steers_and_turns_in_the_air),
        REHEARSAL_TEST(it_runs_up_to_a_step_and_jumps_on_to_it),
        REHEARSAL_TEST(a_walk_that_a_step_has_stopped_jumps_on_to_it_too),
        REHEARSAL_TEST(two_players_share_a_keyboard),
        REHEARSAL_TEST(orders_falls_seats_and_shoves_take_over_and_hand_back),
        REHEARSAL_TEST(an_order_takes_over_from_a_player_who_goes_on_crawling),
        REHEARSAL_TEST(mashing_the_keys_on_open_ground_breaks_no_motion_limit),
        REHEARSAL_TEST(mashing_them_among_ledges_never_leaves_it_hanging),
        REHEARSAL_TEST(with_no_room_to_back_off_it_ducks_where_it_is),
        REHEARSAL_TEST(with_its_back_to_a_wall_it_gets_its_head_under_a_roof_smoothly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
