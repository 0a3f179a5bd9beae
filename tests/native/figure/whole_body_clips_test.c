// Clips that travel, spin, and flow into each other.
#include "support/cast.h"

#include <string.h>

#define LUNGE                                                                                      \
    "'lunge': {'keys': [{'at': 0.3, 'pelvis': [0, 0.8]}, {'at': 0.7, 'travel': 0.4, 'pelvis': "    \
    "[0, 0.72], 'foot_l': [0.45, 0], 'foot_r': [-0.51, 0]}]}"
#define DASH "'dash': {'keys': [{'at': 0.2, 'travel': 0}, {'at': 2, 'travel': 2.5}]}"
#define SHUFFLE                                                                                    \
    "'shuffle': {'repeat': [0.3, 1.1], 'keys': [{'at': 0.3, 'pelvis': [0, 0.8]}, {'at': 0.7, "     \
    "'travel': -0.15, 'foot_l': [0.26, 0], 'foot_r': [-0.26, 0]}, {'at': 1.1, 'travel': -0.3, "    \
    "'foot_l': [0.11, 0], 'foot_r': [-0.11, 0]}]}"
#define CLIPS "'clips': {" LUNGE ", " DASH ", " SHUFFLE "}"

static bool is_running(rehearsal *r, stickstage_ticket ticket) {
    return strcmp(outcome_of(r, ticket), "running") == 0;
}

static void travel_moves_a_figure_for_good_in_proportion_to_its_size(void **state) {
    static const struct {
        const char *clip;
        float metres;
    } CASES[] = {{"lunge", 0.4F}, {"dash", 2.5F}, {"shuffle", -0.3F}, {"roll", 1.9F}};
    for (int i = 0; i < 2 * COUNT_OF(CASES); i++) {
        float way = i % 2 ? -0.5F : 1;
        rehearsal *r = rehearse(
            state,
            "{" CLIPS
            ", 'stickmen': [{'id': 'ann', 'position': [0, 0], 'height': %g, 'facing': '%s'}]}",
            1.8 * fabsf(way), i % 2 ? "left" : "right");
        perform(r, "ann: play %s\nwait 1", CASES[i / 2].clip);
        CHECK_NEAR(r, figure_named(r, "ann").position.x, way * CASES[i / 2].metres, 0.02);
        CHECK_NEAR(r, joint_of(r, JOINT_PELVIS).x, way * CASES[i / 2].metres, 0.06);
    }
}

static void a_foot_that_keeps_its_spot_stays_planted_while_the_body_travels(void **state) {
    rehearsal *r = rehearse(state, "{" ANN ", " CLIPS "}");
    give_script(r, "ann: play lunge");
    for (int i = 0; i < 42; i++) {
        play_ticks(r, 1);
        CHECK(r, figure_named(r, "ann").planted[SIDE_RIGHT]);
        CHECK_NEAR(r, joint_of(r, JOINT_FOOT_R).x, -0.11, 0.002);
    }
    CHECK_NEAR(r, joint_of(r, JOINT_FOOT_L).x, 0.85, 0.01);
}

static void each_repeat_travels_further(void **state) {
    rehearsal *r = rehearse(state, "{" ANN ", " CLIPS "}");
    // Its way in and out take about 0.7 s, which leaves time for five cycles.
    perform(r, "ann: play shuffle 4.7");
    CHECK_NEAR(r, figure_named(r, "ann").position.x, -1.5, 0.02);
}

static void travel_stops_at_walls_and_edges(void **state) {
    static const char *const NAMES[] = {"dash", "roll", "cartwheel", "lunge"};
    static const char *const SETS[] = {
        "'solids': [{'id': 'wall', 'position': [1.7, 1.5], 'size': [0.4, 3]}]",
        "'world': {'floor': false}, 'solids': [{'id': 'roof', 'position': [-1.5, -0.5], 'size': "
        "[6, 1]}]"};
    for (int i = 0; i < 2 * COUNT_OF(NAMES); i++) {
        rehearsal *r = rehearse(state, "{" ANN ", " CLIPS ", %s}", SETS[i % 2]);
        for (int again = 0; again < 4; again++) perform(r, "ann: play %s\nwait 0.3", NAMES[i / 2]);
        // A cartwheel needs a body's length ahead of it.
        CHECK_BETWEEN(r, figure_named(r, "ann").position.x, i / 2 == 2 ? 0.3 : 0.7, 1.35);
        CHECK_NEAR(r, figure_named(r, "ann").position.y, 0, 0.001);
        CHECK_EQUAL(r, count_of(r, "ragdolled"), 0);
    }
}

static void nobody_tumbles_into_a_roof_that_hangs_beside_them(void **state) {
    static const char *const NAMES[] = {"cartwheel", "backflip", "roll"};
    for (int i = 0; i < 12 * COUNT_OF(NAMES); i++) {
        double edge = 0.6 + 0.25 * (i % 3);
        double way = i / 3 % 2 ? -1 : 1;
        rehearsal *r =
            rehearse(state,
                     "{'stickmen': [{'id': 'ann', 'position': [0, 0]%s}], 'solids': [{'id': "
                     "'roof', 'position': [%g, 2.44], 'size': [2, 2]}]}",
                     i / 6 % 2 ? ", 'figure': 'giant'" : "", way * (edge + 1));
        perform(r, "ann: play %s", NAMES[i / 12]);
    }
}

static void travel_follows_a_slope_and_rides_a_moving_floor(void **state) {
    rehearsal *r = rehearse(
        state, "{" CLIPS ", 'stickmen': [{'id': 'ann', 'position': [0, 2.11]}], 'solids': [{'id': "
               "'ramp', 'position': [0, 2], 'size': [12, 0.2], 'rotation_deg': 10}]}");
    perform(r, "wait 0.5\nann: play roll");
    CHECK_AT(r, figure_named(r, "ann").position, v2(1.9F, 2.1F + 1.9F * 0.1763F), 0.03);

    r = rehearse(state, "{" CLIPS ", 'stickmen': [{'id': 'ann', 'position': [0, 1.1]}], 'solids': "
                        "[{'id': 'raft', 'position': [0, 1], 'size': [12, 0.2]}]}");
    allow_any_motion(r);
    perform(r, "animate raft position (3, 1) 4 linear &\nwait 0.5\nann: play roll\nwait 2");
    CHECK_NEAR(r, figure_named(r, "ann").position.x, 3 + 1.9, 0.08);
}

static void she_lies_down_along_a_slope(void **state) {
    for (int i = 0; i < 4; i++) {
        rehearsal *r =
            rehearse(state,
                     "{'stickmen': [{'id': 'ann', 'position': [0, 2.11]}], 'solids': [{'id': "
                     "'ramp', 'position': [0, 2], 'size': [12, 0.2], 'rotation_deg': %d}]}",
                     i % 2 ? 20 : -20);
        perform(r, "wait 0.5\nann: play %s 4", i < 2 ? "sleep" : "lie_down");
    }
}

// In turns, counter-clockwise.
static float turns_of_trunk(rehearsal *r, stickstage_ticket ticket) {
    float whole = 0;
    for (float last = PI / 2; is_running(r, ticket);) {
        play_ticks(r, 1);
        float now = v2_angle(v2_sub(joint_of(r, JOINT_NECK), joint_of(r, JOINT_PELVIS)));
        whole += angle_wrap(now - last);
        last = now;
    }
    return whole / (2 * PI);
}

static void a_spin_turns_the_whole_body_as_often_as_it_says(void **state) {
    static const struct {
        const char *clip;
        float turns;
    } CASES[] = {{"backflip", 1}, {"roll", -1}, {"cartwheel", -1}, {"double", -2}};
    static const char *const FIGURES[] = {"",
                                          ", 'figure': 'child'",
                                          ", 'figure': 'giant'",
                                          ", 'figure': 'ape'",
                                          ", 'figure': 'robot'",
                                          ", 'figure': 'wizard'"};
    for (int i = 0; i < COUNT_OF(FIGURES) * COUNT_OF(CASES); i++) {
        int which = i / COUNT_OF(FIGURES);
        bool left = (i + which) % 2;
        rehearsal *r =
            rehearse(state,
                     "{'clips': {'double': {'keys': [{'at': 0.3, 'pelvis': [0, 0.8]}, {'at': 0.7, "
                     "'pelvis': [0, 1.6], 'spin_deg': 90}, {'at': 1.8, 'spin_deg': 630}, {'at': "
                     "2.2, 'pelvis': [0, 0.8], 'spin_deg': 720}]}}, 'stickmen': [{'id': 'ann', "
                     "'position': [0, 0], 'facing': '%s'%s}]}",
                     left ? "left" : "right", FIGURES[i % COUNT_OF(FIGURES)]);
        CHECK_NEAR(r,
                   turns_of_trunk(r, give_script(r, "ann: play %s\nwait 0.5", CASES[which].clip)),
                   (left ? -1 : 1) * CASES[which].turns, 0.1);
        CHECK(r, figure_named(r, "ann").planted[SIDE_LEFT] &&
                     figure_named(r, "ann").planted[SIDE_RIGHT]);
    }
}

static void a_flip_that_is_cancelled_or_felled_at_any_moment_ends_on_the_ground(void **state) {
    static const char *const NAMES[] = {"backflip", "roll", "cartwheel"};
    for (int i = 0; i < 3 * 10; i++) {
        rehearsal *r = rehearse(state, "{" ANN "}");
        give_script(r, "ann: play %s", NAMES[i % 3]);
        play_ticks(r, 20 + i / 3 * 8);
        perform(r, i / 3 % 3 == 2 ? "ann: ragdoll\nwait 0.1\nann: walk_to -2"
                                  : "ann: walk_to -2 mode=now");
        CHECK_AT(r, figure_named(r, "ann").position, v2(-2, 0), 0.05);
    }
}

static float highest_pelvis_between(rehearsal *r, float from, float to) {
    float highest = 0;
    play_seconds(r, from);
    for (int i = 0; i < ticks_in(to - from); i++) {
        play_ticks(r, 1);
        highest = greater(highest, joint_of(r, JOINT_PELVIS).y);
    }
    return highest;
}

static void one_low_clip_flows_into_the_next_however_they_are_ordered(void **state) {
    for (int way = 0; way < 3; way++) {
        rehearsal *r = rehearse(state, "{" ANN "}");
        give_script(r, way == 0 ? "ann: play crouch 2\nann: say Oh &\nann: play kneel 2"
                                : "ann: play crouch 2");
        if (way == 2) play_ticks(r, 30);
        if (way > 0) give_script(r, "ann: play kneel 2");
        CHECK(r, highest_pelvis_between(r, 1, 2.2F) < 0.55F);
        play_seconds(r, 3);
        CHECK_NEAR(r, nth_event(r, "action_finished ann * action=play", 1).tick, 240, 2);
        CHECK(r, joint_of(r, JOINT_PELVIS).y > 0.9F);
    }
    rehearsal *r = rehearse(state, "{" ANN "}");
    give_script(r, "ann: play lie_down\nann: play sleep\nann: play sit_up");
    CHECK(r, highest_pelvis_between(r, 2, 13.5F) < 0.1F);
}

static void a_raised_arm_goes_straight_on_into_the_next_gesture(void **state) {
    rehearsal *r = rehearse(state, "{" ANN "}");
    give_script(r, "ann: play wave 2\nann: play point 2");
    play_seconds(r, 1);
    for (int i = 0; i < 2 * TICKS_PER_SECOND; i++) {
        play_ticks(r, 1);
        CHECK(r, joint_of(r, JOINT_HAND_R).y > 1.4F);
    }
}

static void it_stands_up_between_two_bows_and_before_a_wave_or_a_walk(void **state) {
    static const char *const SCRIPTS[] = {"ann: play crouch 2\nann: play wave",
                                          "ann: play crouch 2\nann: walk_to 1\nann: play crouch"};
    for (int i = 0; i < COUNT_OF(SCRIPTS); i++) {
        rehearsal *r = rehearse(state, "{" ANN "}");
        give_script(r, "%s", SCRIPTS[i]);
        CHECK(r, highest_pelvis_between(r, 1.9F, 2) > 0.9F);
    }
    rehearsal *r = rehearse(state, "{" ANN "}");
    stickstage_ticket ticket = give_script(r, "ann: play bow\nann: play bow");
    int bows = 0;
    for (bool down = false; is_running(r, ticket); down = joint_of(r, JOINT_HEAD).y < 1.4F) {
        play_ticks(r, 1);
        bows += !down && joint_of(r, JOINT_HEAD).y < 1.4F;
    }
    CHECK_EQUAL(r, bows, 2);
}

static void it_gets_up_by_itself_if_the_next_clip_never_comes(void **state) {
    for (int ticks = 100; ticks <= 120; ticks += 4) {
        rehearsal *r = rehearse(state, "{" ANN "}");
        give_script(r, "ann: play crouch 2");
        give_script(r, "ann: play cower 2");
        play_ticks(r, ticks);
        perform(r, "ann: walk_to 1 mode=now");
        CHECK(r, joint_of(r, JOINT_PELVIS).y > 0.85F);
    }
}

static void only_a_gesture_may_travel_or_spin(void **state) {
    stickstage *stage = stage_of(rehearse(state, "{" ANN "}"));
    assert_false(host_try_load(
        stage,
        "{'clips': {'a': {'profile': 'idle', 'duration': 1, 'keys': [{'at': 0, 'travel': 1}]}}}"));
    host_assert_holds(stickstage_last_error(stage)->message, "only a gesture");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(travel_moves_a_figure_for_good_in_proportion_to_its_size),
        REHEARSAL_TEST(a_foot_that_keeps_its_spot_stays_planted_while_the_body_travels),
        REHEARSAL_TEST(each_repeat_travels_further),
        REHEARSAL_TEST(travel_stops_at_walls_and_edges),
        REHEARSAL_TEST(nobody_tumbles_into_a_roof_that_hangs_beside_them),
        REHEARSAL_TEST(she_lies_down_along_a_slope),
        REHEARSAL_TEST(travel_follows_a_slope_and_rides_a_moving_floor),
        REHEARSAL_TEST(a_spin_turns_the_whole_body_as_often_as_it_says),
        REHEARSAL_TEST(a_flip_that_is_cancelled_or_felled_at_any_moment_ends_on_the_ground),
        REHEARSAL_TEST(one_low_clip_flows_into_the_next_however_they_are_ordered),
        REHEARSAL_TEST(a_raised_arm_goes_straight_on_into_the_next_gesture),
        REHEARSAL_TEST(it_stands_up_between_two_bows_and_before_a_wave_or_a_walk),
        REHEARSAL_TEST(it_gets_up_by_itself_if_the_next_clip_never_comes),
        REHEARSAL_TEST(only_a_gesture_may_travel_or_spin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
