// Approaching a prop, reaching for it and locking on.
#include "support/cast.h"
#include "support/rehearsal.h"

#include <string.h>

static const char *held_by_ann(rehearsal *r, side hand) {
    return figure_named(r, "ann").holding[hand];
}

static const char *ann_tries(rehearsal *r, const char *words) {
    return play_out(r, give_script(r, "ann: pick_up_prop %s", words));
}

static void a_far_prop_is_approached_crouched_for_and_reached_in_150_ms(void **state) {
    rehearsal *r = rehearse(state, "{" ANN ", " BALL_AT(3) "}");
    give_script(r, "ann: pick_up_prop ball");
    const char *phases = "";
    const char *last = "";
    int reaching = 0;
    while (!prop_named(r, "ball").held_by && tick_of(r) < 600) {
        CHECK_AT(r, prop_named(r, "ball").center, v2(3, 0.12F), 0.01);
        play_ticks(r, 1);
        if (strcmp(last, phase_of(r, "ann")) != 0) {
            last = phase_of(r, "ann");
            phases = host_format("%s%s ", phases, last);
        }
        reaching += strcmp(last, "reach") == 0;
    }
    CHECK(r, strncmp(phases, "approach ", 9) == 0 && strstr(phases, " crouch reach "));
    CHECK_EQUAL(r, reaching, 9);
    CHECK_EQUAL(r, first_event(r, "prop_picked_up ann ball").tick, tick_of(r));
    CHECK_BETWEEN(r, figure_named(r, "ann").position.x, 2.2, 2.9);
    CHECK_BETWEEN(r, figure_named(r, "ann").joints[JOINT_PELVIS].y, 0.2, 0.75);
    play_seconds(r, 2);
    CHECK_TEXT(r, fields_of(r, "action_finished ann ball", "action"), "pick_up_prop");
    CHECK_EQUAL(r, count_of(r, "action_finished") + count_of(r, "arrived"), 1);
}

static void within_reach_it_takes_no_step(void **state) {
    static const float PLACES[] = {0, 0.15F, 0.35F, 0.59F, -0.1F, -0.35F, -0.59F};
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        rehearsal *r = rehearse(
            state, "{" ANN ", 'props': [{'id': 'ball', 'kind': 'ball', 'position': [%g, 0.12]}]}",
            PLACES[i]);
        give_script(r, "ann: pick_up_prop ball");
        while (!prop_named(r, "ball").held_by) {
            play_ticks(r, 1);
            CHECK(r, tick_of(r) < 120 && strcmp(phase_of(r, "ann"), "approach") != 0);
            CHECK_NEAR(r, figure_named(r, "ann").position.x, 0, 0.01);
        }
    }
}

static void a_shorter_reach_radius_makes_it_walk(void **state) {
    rehearsal *r = rehearse(
        state, "{'stickmen': [{'id': 'ann', 'position': [0, 0], 'reach_radius': 0.3}], " BALL_AT(
                   0.58) "}");
    stickstage_ticket fetch = give_script(r, "ann: pick_up_prop ball");
    play_ticks(r, 1);
    CHECK_TEXT(r, phase_of(r, "ann"), "approach");
    CHECK_TEXT(r, play_out(r, fetch), "succeeded");
}

static void any_kind_is_picked_up_from_any_side_at_any_angle(void **state) {
    random_source rng = {2};
    for (int i = 0; i < 60; i++) {
        float x = random_between(&rng, -3, 3);
        float angle = random_between(&rng, -180, 180);
        rehearsal *r = rehearse(state,
                                "{" ANN ", 'props': [{'id': 'it', 'kind': '%s', 'position': "
                                "[%g, 0.3], 'rotation_deg': %g}]}",
                                HANDY_KINDS[i % COUNT_OF(HANDY_KINDS)], x, angle);
        perform(r, "wait 2\nann: pick_up_prop it\nann: walk_to %g", -x);
        CHECK_TEXT(r, prop_named(r, "it").held_by, "ann");
    }
}

static void it_follows_a_prop_that_moves(void **state) {
    static const float VELOCITIES[] = {1, 2.5F, -1, -2.5F};
    for (int i = 0; i < COUNT_OF(VELOCITIES); i++) {
        rehearsal *r = rehearse(state, "{" ANN ", " BALL_AT(3) "}");
        perform(r, "ann: pick_up_prop ball &\nwait 0.5\nball: push (%g, 0)", VELOCITIES[i]);
        CHECK_TEXT(r, prop_named(r, "ball").held_by, "ann");
    }
    rehearsal *r = rehearse(state, "{" ANN ", " BALL_AT(3) "}");
    perform(r, "ann: pick_up_prop ball &\nwait 1\nball: teleport -4");
    CHECK_NEAR(r, figure_named(r, "ann").position.x, -4, 0.8);
}

static void a_prop_on_a_shelf_needs_no_crouch(void **state) {
    rehearsal *r = rehearse(
        state, "{" ANN ", 'solids': [{'id': 'shelf', 'position': [2.3, 0.6], 'size': [1, 1.2]}],"
               "'props': [{'id': 'ball', 'kind': 'ball', 'position': [1.95, 1.32]}]}");
    give_script(r, "ann: pick_up_prop ball");
    play_until(r, "prop_picked_up", 5);
    CHECK_BETWEEN(r, figure_named(r, "ann").joints[JOINT_PELVIS].y, 0.8, 1.05);
}

static void the_grip_turns_the_prop_in_the_hand(void **state) {
    for (int turn = -60; turn <= 120; turn += 60) {
        const char *stick = host_format(
            "'shapes': [{'box': [0.3, 0.04]}], 'grip': {'x': -0.1, 'rotation_deg': %d}", turn);
        rehearsal *r = rehearse_holding(state, stick, "");
        play_seconds(r, 1);
        stickman_report ann = figure_named(r, "ann");
        prop_report it = prop_named(r, "it");
        float forearm = v2_angle(v2_sub(ann.joints[JOINT_HAND_R], ann.joints[JOINT_ELBOW_R]));
        CHECK_NEAR(r, angle_wrap((it.rotation_deg - turn) * DEGREES - forearm) / DEGREES, 0, 1);
        vec2 grip = v2_add_scaled(it.position, v2_heading(it.rotation_deg * DEGREES), -0.1F);
        CHECK_AT(r, grip, ann.joints[JOINT_HAND_R], 0.01);
    }
}

static void the_carrying_arm_keeps_its_stance(void **state) {
    rehearsal *r = rehearse_holding(state, of_kind("ball"), "");
    perform(r, "ann: walk 1.4\nwait 1.5");
    bounds swing[SIDE_COUNT];
    for (int tick = 0; tick < 120; tick++) {
        play_ticks(r, 1);
        stickman_report ann = figure_named(r, "ann");
        for (side hand = 0; hand < SIDE_COUNT; hand++) {
            bounds at = bounds_around(v2_sub(ann.joints[hand_of(hand)], ann.joints[JOINT_NECK]), 0);
            swing[hand] = tick ? bounds_union(swing[hand], at) : at;
        }
    }
    float free_swing = swing[SIDE_LEFT].high.x - swing[SIDE_LEFT].low.x;
    CHECK_BETWEEN(r, swing[SIDE_RIGHT].high.x - swing[SIDE_RIGHT].low.x, 0, free_swing / 2);
}

static void auto_takes_the_preferred_hand_then_the_free_one(void **state) {
    rehearsal *r = rehearse(
        state,
        "{" ANN ", 'props': [{'id': 'a', 'kind': 'ball', 'position': [1, 0], 'hand': 'left'},"
        "{'id': 'b', 'kind': 'ball', 'position': [2, 0], 'hand': 'left'},"
        "{'id': 'c', 'kind': 'ball', 'position': [3, 0]}]}");
    CHECK_TEXT(r, ann_tries(r, "a"), "succeeded");
    CHECK_TEXT(r, ann_tries(r, "b hand=left"), "hands_full");
    CHECK_TEXT(r, ann_tries(r, "b"), "succeeded");
    CHECK_TEXT(r, ann_tries(r, "c"), "hands_full");
    CHECK_TEXT(r, ann_tries(r, "a"), "already_held");
    CHECK_TEXT(r, held_by_ann(r, SIDE_LEFT), "a");
    CHECK_TEXT(r, held_by_ann(r, SIDE_RIGHT), "b");
    CHECK_TEXT(r, fields_of(r, "prop_picked_up", "hand"), "left right");
}

static void of_two_who_want_one_prop_the_first_listed_gets_it(void **state) {
    static const char *const SCRIPTS[] = {"ann: pick_up_prop ball &\nbob: pick_up_prop ball",
                                          "bob: pick_up_prop ball &\nann: pick_up_prop ball"};
    for (int i = 0; i < COUNT_OF(SCRIPTS); i++) {
        rehearsal *r = rehearse(state, "{'stickmen': [{'id': 'ann', 'position': [0, 0]},"
                                       "{'id': 'bob', 'position': [0.8, 0], 'facing': 'left'}],"
                                       " " BALL_AT(0.4) "}");
        CHECK_TEXT(r, play_out(r, give_script(r, "%s", SCRIPTS[i])), "already_held");
        CHECK_TEXT(r, fields_of(r, "prop_picked_up", "source"), "ann");
        CHECK_EQUAL(r, count_of(r, "action_finished bob ball reason=already_held"), 1);
        play_seconds(r, 1);
    }
}

static void nothing_is_taken_through_a_wall_or_a_lid(void **state) {
    rehearsal *r = rehearse(
        state, "{" ANN ", " BALL_AT(0.5) ", 'solids': [{'id': 'wall', 'position': [0.33, 1.5],"
                                         " 'size': [0.02, 3]}]}");
    CHECK_TEXT(r, ann_tries(r, "ball"), "unreachable");
    r = rehearse(state,
                 "{" ANN
                 ", " BALL_AT(2) ", 'solids': ["
                                 "{'id': 'lid', 'position': [2, 0.28], 'size': [0.36, 0.02]},"
                                 "{'id': 'near', 'position': [1.83, 0.14], 'size': [0.02, 0.28]},"
                                 "{'id': 'far', 'position': [2.17, 0.14], 'size': [0.02, 0.28]}]}");
    CHECK_TEXT(r, ann_tries(r, "ball"), "unreachable");
    CHECK_AT(r, prop_named(r, "ball").center, v2(2, 0.12F), 0.01);
}

static void each_refusal_has_its_reason(void **state) {
    rehearsal *r = rehearse(
        state, "{" ANN ", 'solids': [{'id': 'loft', 'position': [0, 3], 'size': [1, 0.1]}],"
               "'props': [{'id': 'anvil', 'kind': 'crate', 'position': [1, 0], 'mass': 200},"
               "{'id': 'fixed', 'kind': 'ball', 'position': [2, 0], 'grabbable': false},"
               "{'id': 'high', 'kind': 'ball', 'position': [0, 3.17]},"
               "{'id': 'brief', 'kind': 'ball', 'position': [9, 0]}]}");
    CHECK_TEXT(r, ann_tries(r, "anvil"), "too_heavy");
    CHECK_TEXT(r, ann_tries(r, "fixed"), "not_grabbable");
    CHECK_TEXT(r, ann_tries(r, "high"), "unreachable");
    CHECK_TEXT(r, ann_tries(r, "brief &\nwait 1\nremove brief"), "target_gone");
    CHECK_EQUAL(r, count_of(r, "prop_picked_up"), 0);
}

static void the_hips_stay_out_of_a_wall_that_it_reaches_over(void **state) {
    rehearsal *r = rehearse(
        state, "{" ANN ", 'solids': [{'id': 'wall', 'position': [1.06, 0.935], 'size': [1.94, "
               "1.87]}], 'props': [{'id': 'ball', 'kind': 'ball', 'position': [0.5, 2]}]}");
    CHECK_TEXT(r, play_out(r, give_script(r, "ann: pick_up_prop ball")), "unreachable");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(the_hips_stay_out_of_a_wall_that_it_reaches_over),
        REHEARSAL_TEST(a_far_prop_is_approached_crouched_for_and_reached_in_150_ms),
        REHEARSAL_TEST(within_reach_it_takes_no_step),
        REHEARSAL_TEST(a_shorter_reach_radius_makes_it_walk),
        REHEARSAL_TEST(any_kind_is_picked_up_from_any_side_at_any_angle),
        REHEARSAL_TEST(it_follows_a_prop_that_moves),
        REHEARSAL_TEST(a_prop_on_a_shelf_needs_no_crouch),
        REHEARSAL_TEST(the_grip_turns_the_prop_in_the_hand),
        REHEARSAL_TEST(the_carrying_arm_keeps_its_stance),
        REHEARSAL_TEST(auto_takes_the_preferred_hand_then_the_free_one),
        REHEARSAL_TEST(of_two_who_want_one_prop_the_first_listed_gets_it),
        REHEARSAL_TEST(nothing_is_taken_through_a_wall_or_a_lid),
        REHEARSAL_TEST(each_refusal_has_its_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
