// Between figures: giving, catching, leading a throw, swinging, and what two hands can hold.
#include "support/cast.h"

#define IT(kind) "{'id': 'it', 'kind': '" kind "', 'position': [0.5, 0]}"

static void a_prop_is_handed_across(void **state) {
    static const char *const TAKERS[] = {"", ", 'figure': 'child'",
                                         ", 'facing': 'left', 'height': 2.6"};
    for (int i = 0; i < COUNT_OF(HANDY_KINDS); i++) {
        rehearsal *r =
            rehearse(state,
                     "{'stickmen': [{'id': 'ann', 'position': [0, 0]}, {'id': 'bob', 'position': "
                     "[%d, 0]%s}], 'props': [{'id': 'it', 'kind': '%s', 'position': [0.5, 0]}]}",
                     i % 2 ? 4 : -3, TAKERS[i % 3], HANDY_KINDS[i]);
        perform(r, "ann: pick_up_prop it\nann: give_prop bob");
        CHECK_TEXT(r, prop_named(r, "it").held_by, "bob");
        CHECK_EQUAL(r, first_event(r, "prop_dropped ann it cause=given").tick,
                    first_event(r, "prop_picked_up bob it").tick);
        CHECK_EQUAL(r, count_of(r, "prop_landed"), 0);
    }
}

static void giving_says_why_it_fails(void **state) {
    rehearsal *r =
        rehearse(state, "{" ANN_AND_BOB ", 'props': [" IT(
                            "ball") ", {'id': 'keg', 'kind': 'barrel', 'position': [4.5, 0.38]}]}");
    CHECK_TEXT(r, attempt(r, "ann: give_prop bob"), "not_holding");
    CHECK_TEXT(r, attempt(r, "ann: pick_up_prop it\nbob: pick_up_prop keg\nann: give_prop bob"),
               "hands_full");
    CHECK_TEXT(r, attempt(r, "bob: drop_prop\nann: give_prop -9"), "target_gone");
    perform(r, "ann: give_prop 4");
    CHECK_TEXT(r, prop_named(r, "it").held_by, "bob");
}

static void mass_decides_how_many_hands(void **state) {
    rehearsal *r = rehearse_holding(state, "'kind': 'crate', 'mass': 8", "");
    CHECK_TEXT(r, figure_named(r, "ann").holding[SIDE_LEFT], NULL);
    r = rehearse_holding(state, "'kind': 'crate', 'mass': 40", "");
    perform(r, "ann: walk_to -2\nann: face right\nann: wait 0.3");
    for (side which = 0; which < SIDE_COUNT; which++) {
        CHECK_TEXT(r, figure_named(r, "ann").holding[which], "it");
        CHECK_AT(r, joint_of(r, (joint)hand_of(which)), prop_named(r, "it").grip, 0.12);
    }
    perform(r, "ann: throw_prop 0\nwait 1");
    CHECK_TEXT(r, figure_named(r, "ann").holding[SIDE_LEFT], NULL);
    CHECK_TEXT(r, attempt(r, "it: set mass 40.5\nann: pick_up_prop it"), "too_heavy");
    CHECK_TEXT(r,
               attempt(r,
                       "it: set mass 8.5\nstage: spawn prop={\"id\": \"ball\", \"kind\": \"ball\", "
                       "\"position\": [-3, 0.2]}\nann: pick_up_prop ball\nann: pick_up_prop it"),
               "hands_full");
}

static void a_catcher_moves_to_meet_the_flight(void **state) {
    random_source rng = {11};
    for (int i = 0; i < 30; i++) {
        float x = random_between(&rng, 6, 12);
        float off = random_between(&rng, -2, 2.5F);
        rehearsal *r = rehearse(
            state,
            "{'stickmen': [{'id': 'ann', 'position': [0, 0]}, {'id': 'bob', 'position': [%g, 0], "
            "'facing': '%s'}], 'props': [{'id': 'it', 'kind': '%s', 'position': [0.5, 0]}]}",
            x, i % 2 ? "left" : "right", HANDY_KINDS[i % 3]);
        perform(r, "ann: pick_up_prop it\nann: throw_prop %g arc=high &\nbob: catch_prop it",
                x + off);
        CHECK_TEXT(r, prop_named(r, "it").held_by, "bob");
        CHECK_EQUAL(r, count_of(r, "prop_landed"), 0);
    }
}

static void a_catch_that_cannot_be_made_is_missed(void **state) {
    rehearsal *r = rehearse(state, "{" ANN_AND_BOB ", 'props': [" IT("ball") "]}");
    CHECK_TEXT(r, attempt(r, "bob: catch_prop timeout=1"), "missed");
    CHECK_NEAR(r, tick_of(r), 61, 1);
    CHECK_TEXT(r, attempt(r, "ann: pick_up_prop it\nann: throw_prop -8 &\nbob: catch_prop it"),
               "missed");
    CHECK_NEAR(r, tick_of(r), first_event(r, "prop_landed").tick, 2);
}

static void a_figure_catches_its_own_toss(void **state) {
    rehearsal *r = rehearse_holding(state, of_kind("ball"), "");
    perform(r, "ann: throw_prop angle_deg=88 force=8\nann: catch_prop");
    CHECK_BETWEEN(r, nth_event(r, "prop_picked_up", 1).tick - first_event(r, "prop_thrown").tick,
                  80, 110);
}

static void two_rules_make_an_endless_game_of_catch(void **state) {
    static const char RULE[] =
        "{'when': {'type': 'prop_thrown', 'source': '%s'}, 'then': [{'actor': '%s', 'type': "
        "'catch_prop'}, {'actor': '%s', 'type': 'throw_prop', 'target_id': '%s'}]}";
    rehearsal *r =
        rehearse(state, "{" ANN_AND_BOB ", 'props': [" IT("ball") "], 'rules': [%s, %s]}",
                 host_format(RULE, "ann", "bob", "bob", "ann"),
                 host_format(RULE, "bob", "ann", "ann", "bob"));
    perform(r, "ann: pick_up_prop it\nann: throw_prop bob");
    play_seconds(r, 120);
    CHECK_BETWEEN(r, count_of(r, "prop_picked_up"), 70, 120);
    CHECK_EQUAL(r, count_of(r, "prop_landed"), 0);
    CHECK_NEAR(r, figure_named(r, "bob").position.x - figure_named(r, "ann").position.x, 4, 0.7);
}

static void a_throw_leads_a_moving_target(void **state) {
    static const float SPEEDS[] = {-1.4F, 1.4F, 4};
    for (int i = 0; i < 6; i++) {
        rehearsal *r = rehearse(state, "{'stickmen': [{'id': 'ann', 'position': [0, 0]}, {'id': "
                                       "'bob', 'position': [8, 0]}], 'props': [" IT("ball") "]}");
        perform(r, "ann: pick_up_prop it\nbob: walk %g\nwait 0.7\nann: throw_prop bob arc=%s",
                SPEEDS[i % 3], i < 3 ? "low" : "high");
        play_until(r, "prop_landed it bob", 6);
    }
}

static void a_bat_sends_a_ball_flying_and_fells_a_figure(void **state) {
    rehearsal *r =
        rehearse(state, "{" ANN_AND_BOB ", 'props': [" IT(
                            "bat") ", {'id': 'ball', 'kind': 'ball', 'position': [-3, 0.12]}]}");
    CHECK_TEXT(r, attempt(r, "ann: swing_prop ball"), "not_holding");
    give_script(r, "ann: pick_up_prop it\nann: swing_prop ball\nann: swing_prop bob");
    play_until(r, "hit it ball", 6);
    CHECK_BETWEEN(r, prop_named(r, "ball").velocity.x, -22, -10);
    CHECK_BETWEEN(r, prop_named(r, "ball").velocity.y, 3, 15);
    // The hand has slid to the end of the handle.
    CHECK_NEAR(r, v2_distance(prop_named(r, "it").grip, prop_named(r, "it").position), 0.36, 0.001);
    play_until(r, "ragdolled bob * cause=impact", 9);
    CHECK_EQUAL(r, count_of(r, "hit it bob"), 1);
    play_seconds(r, 1);
    CHECK_NEAR(r, v2_distance(prop_named(r, "it").grip, prop_named(r, "it").position), 0.33, 0.001);
    CHECK_EQUAL(r, count_of(r, "action_finished * * status=failed action=swing_prop"), 1);
}

static void a_pitch_is_timed_and_a_blade_parried(void **state) {
    rehearsal *r = rehearse(
        state,
        "{'stickmen': [{'id': 'ann', 'position': [0, 0]}, {'id': 'bob', 'position': [9, 0]}], "
        "'props': [" IT("bat") ", {'id': 'ball', 'kind': 'ball', 'position': [9.5, 0.12]}],"
                               "'rules': [{'when': {'type': 'prop_thrown'}, 'then': [{'actor': "
                               "'ann', 'type': 'swing_prop', 'target_id': 'ball'}]}]}");
    give_script(r,
                "ann: pick_up_prop it\nbob: pick_up_prop ball\nbob: throw_prop (0.8, 1) force=11");
    play_until(r, "hit it ball", 6);
    CHECK_BETWEEN(r, prop_named(r, "ball").velocity.x, 8, 30);

    r = rehearse(state, "{'stickmen': [{'id': 'ann', 'position': [0, 0]}, {'id': 'bob', "
                        "'position': [4, 0], 'facing': 'left'}], 'props': [" IT(
                            "sword") ", {'id': 'other', 'kind': 'sword', 'position': [3.5, 0], "
                                     "'rotation_deg': 180}]}");
    perform(r, "ann: pick_up_prop it &\nbob: pick_up_prop other &\njoin");
    for (int i = 0; i < 8; i++) attempt(r, "ann: swing_prop bob &\nbob: swing_prop ann");
    CHECK_EQUAL(r, count_of(r, "action_finished * * action=swing_prop reason=blocked"), 16);
    CHECK_EQUAL(r, count_of(r, "ragdolled"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(a_prop_is_handed_across),
        REHEARSAL_TEST(giving_says_why_it_fails),
        REHEARSAL_TEST(mass_decides_how_many_hands),
        REHEARSAL_TEST(a_catcher_moves_to_meet_the_flight),
        REHEARSAL_TEST(a_catch_that_cannot_be_made_is_missed),
        REHEARSAL_TEST(a_figure_catches_its_own_toss),
        REHEARSAL_TEST(two_rules_make_an_endless_game_of_catch),
        REHEARSAL_TEST(a_throw_leads_a_moving_target),
        REHEARSAL_TEST(a_bat_sends_a_ball_flying_and_fells_a_figure),
        REHEARSAL_TEST(a_pitch_is_timed_and_a_blade_parried),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
