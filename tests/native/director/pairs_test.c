// Two figures as one: greetings, a helping hand, and lifting, carrying and throwing.
#include "support/cast.h"

#include <string.h>

#define PLAIN "'height': 1.8"
#define STAYS_DOWN "'auto_recover': false"
static const char *const BUILDS[] = {PLAIN,
                                     "'figure': 'child'",
                                     "'figure': 'giant'",
                                     "'figure': 'ape'",
                                     "'figure': 'robot'",
                                     "'figure': 'wizard'"};
enum { BUILD_COUNT = COUNT_OF(BUILDS) };

// Bob is to the right of Ann for an even `layout`, and each faces either way.
static rehearsal *rehearse_two(void **state, const char *ann, const char *bob, int layout,
                               const char *more) {
    return rehearse(state,
                    "{'stickmen': [{'id': 'ann', 'position': [0, 0], 'facing': '%s', %s}, {'id': "
                    "'bob', 'position': [%d, 0], 'facing': '%s', %s}]%s}",
                    layout & 2 ? "left" : "right", ann, layout & 1 ? -3 : 3,
                    layout & 4 ? "left" : "right", bob, more);
}

static rehearsal *rehearse_plain(void **state, const char *more) {
    return rehearse_two(state, PLAIN, PLAIN, 0, more);
}

static bool is_running(rehearsal *r, stickstage_ticket ticket) {
    return strcmp(outcome_of(r, ticket), "running") == 0;
}

static float between_hands(rehearsal *r) {
    return v2_distance(joint_of(r, JOINT_HAND_R), figure_named(r, "bob").joints[JOINT_HAND_R]);
}

// From Ann's right hand to the nearest of Bob's bones.
static float hand_to_body(rehearsal *r) {
    stickman_report bob = figure_named(r, "bob");
    hull hand = hull_disc(joint_of(r, JOINT_HAND_R), 0);
    float least = INFINITY;
    for (int bone = 0; bone < BONE_COUNT; bone++) {
        hull line = hull_capsule(bob.joints[BONES[bone].start], bob.joints[bone], 0);
        least = lesser(least, hull_gap(&hand, &line).distance);
    }
    return least;
}

// Plays a script out, which must succeed, and counts the ticks on which `apart` is under 5 cm.
static int ticks_touching(rehearsal *r, const char *lines, float (*apart)(rehearsal *r)) {
    stickstage_ticket ticket = give_script(r, "%s", lines);
    int ticks = 0;
    while (is_running(r, ticket)) {
        play_ticks(r, 1);
        ticks += apart(r) < 0.05F;
    }
    CHECK_TEXT(r, outcome_of(r, ticket), "succeeded");
    return ticks;
}

static void check_both_are_free(rehearsal *r) {
    CHECK_TEXT(r, figure_named(r, "ann").carrying, NULL);
    perform(r, "ann: walk_to -6 gait=run &\nbob: walk_to 8 gait=run\njoin");
    CHECK_AT(r, figure_named(r, "ann").position, v2(-6, 0), 0.05);
    CHECK_AT(r, figure_named(r, "bob").position, v2(8, 0), 0.05);
}

static void any_two_figures_greet_with_hands_that_meet(void **state) {
    for (int i = 0; i < BUILD_COUNT * BUILD_COUNT; i++) {
        rehearsal *r = rehearse_two(state, BUILDS[i / BUILD_COUNT], BUILDS[i % BUILD_COUNT], i, "");
        CHECK(r, ticks_touching(r, "ann: greet bob", between_hands) > 50);
        CHECK(r, figure_named(r, "ann").facing != figure_named(r, "bob").facing);
        CHECK_BETWEEN(r, ticks_touching(r, "ann: greet bob high_five", between_hands), 4, 16);
        CHECK(r, ticks_touching(r, "ann: greet bob hug", hand_to_body) > 10);
        CHECK_EQUAL(r, count_of(r, "hit"), 0);
    }
}

static void two_who_are_told_to_greet_each_other_do_it_once(void **state) {
    rehearsal *r = rehearse_plain(state, "");
    CHECK_BETWEEN(r, ticks_touching(r, "bob: greet ann &\nann: greet bob\njoin", between_hands), 50,
                  90);
    CHECK_EQUAL(r, count_of(r, "action_finished * * action=greet status=succeeded"), 2);
    check_both_are_free(r);
}

static void a_greeting_finds_a_walker_a_jumper_a_wanderer_a_sitter_and_a_free_hand(void **state) {
    rehearsal *r = rehearse_plain(state, "");
    CHECK(r, ticks_touching(r, "bob: walk_to 7 &\nann: greet bob", between_hands) > 50);
    CHECK_NEAR(r, figure_named(r, "bob").position.x, 7, 0.05);

    r = rehearse_plain(state, "");
    CHECK(r, ticks_touching(r, "bob: jump &\nwait 0.6\nann: greet bob", between_hands) > 50);

    r = rehearse_two(state, PLAIN, "'behaviors': ['wander']", 0, "");
    CHECK(r, ticks_touching(r, "wait 3\nann: greet bob", between_hands) > 50);

    r = rehearse_plain(state, ", 'props': [{'id': 'chair', 'kind': 'chair', 'position': [4, 0]}]");
    CHECK(r, ticks_touching(r, "bob: sit_on chair\nann: greet bob", between_hands) > 50);
    CHECK_TEXT(r, figure_named(r, "bob").seat, "chair");

    r = rehearse_plain(state, ", " BALL_AT(1));
    perform(r, "ann: pick_up_prop ball hand=right\nann: greet bob high_five\nann: greet bob hug");
    CHECK_EQUAL(r, count_of(r, "prop_dropped"), 0);
}

static void any_figure_helps_any_other_up_by_the_hand(void **state) {
    for (int i = 0; i < BUILD_COUNT * BUILD_COUNT; i++) {
        rehearsal *r =
            rehearse_two(state, BUILDS[i / BUILD_COUNT],
                         host_format("%s, " STAYS_DOWN, BUILDS[i % BUILD_COUNT]), i + i / 8, "");
        perform(r, "bob: ragdoll (%d, 0)", i % 3 * 2 - 2);
        CHECK(r, ticks_touching(r, "ann: help_up bob", between_hands) > 30);
        CHECK_EQUAL(r, count_of(r, "recovered bob"), 1);
    }
}

static void one_that_would_get_up_waits_for_help_and_one_that_stands_needs_none(void **state) {
    rehearsal *r = rehearse_two(state, PLAIN, "'rest_timeout': 0.1", 0, "");
    CHECK(r, ticks_touching(r, "ann: walk_to -6\nbob: ragdoll (1, 7)\nwait 0.5\nann: help_up bob",
                            between_hands) > 30);
    int tick = tick_of(r);
    perform(r, "ann: help_up bob");
    CHECK_NEAR(r, tick_of(r), tick, 2);
    perform(r, "ann: walk_to -6\nbob: ragdoll");
    give_script(r, "ann: help_up bob");
    perform(r, "wait 2\nann: stop");
    play_until(r, "recovered bob", 4);
}

static void a_figure_is_lifted_carried_round_a_turn_and_put_down(void **state) {
    for (int i = 0; i < BUILD_COUNT * BUILD_COUNT * 2; i++) {
        bool is_down = i % 2;
        rehearsal *r =
            rehearse_two(state, host_format("%s, 'mass': 80", BUILDS[i / 2 / BUILD_COUNT]),
                         host_format("%s, 'mass': 60, " STAYS_DOWN, BUILDS[i / 2 % BUILD_COUNT]),
                         i / 2 + i / 16, "");
        // Only a giant keeps a giant's feet off the ground, and a child no grown-up's when it lays
        // one down.
        bool is_outsized = (i / 2 % BUILD_COUNT == 2 && i / 2 / BUILD_COUNT != 2) ||
                           (is_down && i / 2 / BUILD_COUNT == 1);
        if (is_outsized) allow_any_motion(r);
        if (is_down) perform(r, "bob: ragdoll (%d, 0)", i % 3 * 2 - 2);
        perform(r, "ann: lift bob\nann: walk_to 6");
        CHECK_TEXT(r, figure_named(r, "ann").carrying, "bob");
        CHECK_AT(r, figure_named(r, "bob").joints[JOINT_PELVIS], joint_of(r, JOINT_NECK), 0.12);
        CHECK(r, hand_to_body(r) < 0.05F);
        perform(r, "ann: walk_to 5\nann: put_down\nwait 1");
        stickman_report bob = figure_named(r, "bob");
        CHECK_EQUAL(r, bob.state, is_down ? FIGURE_RAGDOLL : FIGURE_ANIMATED);
        CHECK_AT(r, bob.position, v2(4.2F, 0), 0.8);
        CHECK_EQUAL(r, count_of(r, "ragdolled"), is_down);
    }
}

static void the_weight_shows_in_the_carrier(void **state) {
    stickman_report seen[2];
    for (int heavy = 0; heavy < 2; heavy++) {
        rehearsal *r = rehearse_two(state, PLAIN, heavy ? "'mass': 100" : "'mass': 15", 0, "");
        perform(r, "ann: lift bob\nann: walk 1.4\nwait 2");
        seen[heavy] = figure_named(r, "ann");
    }
    assert_true(seen[0].velocity.x > 1.39F && seen[1].velocity.x < 1);
    assert_true(seen[1].joints[JOINT_NECK].y < seen[0].joints[JOINT_NECK].y - 0.07F);
}

static void a_load_goes_up_steps_and_a_ledge_and_is_put_down_clear_of_a_wall(void **state) {
    rehearsal *r =
        rehearse_plain(state, ", 'solids': [{'id': 'step', 'position': [6, 0.1], 'size': [2, "
                              "0.2]}, {'id': 'ledge', 'position': [9, 0.55], 'size': [4, 1.1]}, "
                              "{'id': 'wall', 'position': [11, 2], 'size': [1, 4]}]");
    perform(r, "ann: lift bob\nann: walk_to (10.2, 1.1)\nann: put_down");
    CHECK_AT(r, figure_named(r, "bob").position, v2(9.7F, 1.1F), 0.2);
    CHECK_EQUAL(r, count_of(r, "ragdolled"), 0);
}

static void a_thrown_figure_comes_down_near_the_target_and_gets_up(void **state) {
    static const float TARGETS[] = {5, 7, 0, -2};
    for (int i = 0; i < 2 * COUNT_OF(TARGETS); i++) {
        rehearsal *r = rehearse_two(state, i % 2 ? BUILDS[2] : PLAIN, PLAIN, 0, "");
        perform(r, "ann: lift bob\nann: throw_figure %g", TARGETS[i / 2]);
        CHECK_EQUAL(r, count_of(r, "ragdolled bob * cause=thrown"), 1);
        play_until(r, "recovery_started bob", 10);
        CHECK_NEAR(r, figure_named(r, "bob").joints[JOINT_PELVIS].x, TARGETS[i / 2], 0.8);
        CHECK_EQUAL(r, count_of(r, "ragdolled ann"), 0);
        check_both_are_free(r);
    }
    rehearsal *r = rehearse_plain(state, "");
    perform(
        r,
        "spawn stickman={'id': 'cat', 'position': [7, 0]}\nann: lift bob\nann: throw_figure cat");
    play_until(r, "hit bob cat", 2);
}

static void what_cannot_be_done_fails_with_its_reason(void **state) {
    static const char *const CASES[][2] = {
        {"bob: set mass 106\nann: lift bob", "too_heavy"},
        {"bob: set mass 105\nann: lift bob", "succeeded"},
        {"ann: put_down", "not_holding"},
        {"ann: throw_figure 3", "not_holding"},
        {"ann: lift ann", "bad_value"},
        {"ann: pick_up_prop ball\nann: lift bob", "hands_full"},
        {"ann: lift bob\nann: pick_up_prop ball", "hands_full"},
        {"ann: lift bob\nann: lift bob", "hands_full"},
        {"spawn stickman={'id': 'cat', 'position': [5, 0]}\ncat: lift bob\nann: lift bob",
         "already_held"},
        {"bob: play dance 60 &\nann: greet bob\nbob: stop", "blocked"},
        {"bob: teleport (20, 9)\nann: greet bob", "unreachable"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        rehearsal *r = rehearse_plain(
            state,
            ", " BALL_AT(1) ", 'solids': [{'id': 'sky', 'position': [20, 8.9], 'size': [3, 0.2]}]");
        allow_any_motion(r);
        CHECK_TEXT(r, attempt(r, CASES[i][0]), CASES[i][1]);
    }
}

static void
a_carried_figure_speaks_at_once_and_gets_down_for_an_order_that_has_waited(void **state) {
    rehearsal *r = rehearse_plain(state, "");
    perform(r, "ann: lift bob\nbob: say Help 1\nann: stop");
    stickstage_ticket walk = give_script(r, "bob: walk_to 6");
    play_seconds(r, 9);
    CHECK_TEXT(r, figure_named(r, "ann").carrying, "bob");
    CHECK_TEXT(r, play_out(r, walk), "succeeded");
    CHECK_EQUAL(r, count_of(r, "ragdolled"), 0);

    r = rehearse_two(state, "'behaviors': ['wander']", PLAIN, 0, "");
    perform(r, "ann: lift bob\nbob: walk_to 6");
}

// The rehearsal itself checks that no command ends twice.
static void both_come_free_whenever_either_falls_goes_or_is_ordered_away(void **state) {
    static const char *const ACTS[] = {"ann: greet bob hug", "bob: ragdoll\nann: help_up bob",
                                       "ann: lift bob\nann: put_down",
                                       "bob: ragdoll\nann: lift bob\nann: throw_figure 6"};
    static const char *const UPSETS[] = {": ragdoll", ": walk_to 1 mode=now", "",
                                         ": teleport (5, 0)"};
    for (int i = 0; i < 4 * 4 * 2 * 5; i++) {
        int upset = i / 4 % 4;
        const char *who = i / 16 % 2 ? "bob" : "ann";
        rehearsal *r = rehearse_plain(state, "");
        stickstage_ticket act = give_script(r, "%s", ACTS[i % 4]);
        play_ticks(r, 130 + i / 32 * 41 + i % 7);
        if (upset == 3) allow_any_motion(r);
        perform(r, "%s%s%s", upset == 2 ? "remove " : "", who, UPSETS[upset]);
        play_out(r, act);
        CHECK(r, !is_running(r, act));
        if (upset == 2) perform(r, "spawn stickman={'id': '%s', 'position': [0, 0]}", who);
        if (figure_named(r, "ann").carrying) perform(r, "ann: put_down");
        check_both_are_free(r);
    }
}

static void an_order_with_now_ends_a_carry_unless_it_is_for_the_load(void **state) {
    static const char *const ORDERS[] = {"ann: walk_to 1 mode=now", "bob: walk_to 6 mode=now",
                                         "ann: put_down mode=now"};
    for (int i = 0; i < COUNT_OF(ORDERS); i++) {
        rehearsal *r = rehearse_plain(state, "");
        perform(r, "ann: lift bob\n%s\nwait 1", ORDERS[i]);
        CHECK_EQUAL(r, count_of(r, "ragdolled"), 0);
        check_both_are_free(r);
    }
}

static void after_a_hug_they_have_room_to_talk(void **state) {
    rehearsal *r = rehearse(state, "{" ANN_AND_BOB "}");
    perform(r, "ann: greet bob hug");
    CHECK_BETWEEN(r, figure_named(r, "bob").position.x - figure_named(r, "ann").position.x, 0.7,
                  1.1);
    CHECK_EQUAL(r, figure_named(r, "ann").facing, FACING_RIGHT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(any_two_figures_greet_with_hands_that_meet),
        REHEARSAL_TEST(two_who_are_told_to_greet_each_other_do_it_once),
        REHEARSAL_TEST(a_greeting_finds_a_walker_a_jumper_a_wanderer_a_sitter_and_a_free_hand),
        REHEARSAL_TEST(any_figure_helps_any_other_up_by_the_hand),
        REHEARSAL_TEST(one_that_would_get_up_waits_for_help_and_one_that_stands_needs_none),
        REHEARSAL_TEST(a_figure_is_lifted_carried_round_a_turn_and_put_down),
        REHEARSAL_TEST(the_weight_shows_in_the_carrier),
        REHEARSAL_TEST(a_load_goes_up_steps_and_a_ledge_and_is_put_down_clear_of_a_wall),
        REHEARSAL_TEST(a_thrown_figure_comes_down_near_the_target_and_gets_up),
        REHEARSAL_TEST(what_cannot_be_done_fails_with_its_reason),
        REHEARSAL_TEST(a_carried_figure_speaks_at_once_and_gets_down_for_an_order_that_has_waited),
        REHEARSAL_TEST(both_come_free_whenever_either_falls_goes_or_is_ordered_away),
        REHEARSAL_TEST(an_order_with_now_ends_a_carry_unless_it_is_for_the_load),
        REHEARSAL_TEST(after_a_hug_they_have_room_to_talk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
