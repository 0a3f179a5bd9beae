// The pointer's clicks, drags and flings, and the keys.
#include "support/cast.h"
#include "support/rehearsal.h"

static void move_pointer(rehearsal *r, vec2 to, bool down) {
    give_command(r, "{'type': 'pointer', 'position': [%g, %g], 'down': %s}", to.x, to.y,
                 down ? "true" : "false");
    play_ticks(r, 1);
}

static void drag(rehearsal *r, vec2 from, vec2 to, int ticks) {
    for (int i = 0; i <= ticks; i++) move_pointer(r, v2_lerp(from, to, (float)i / ticks), true);
}

static void a_click_names_what_is_under_it(void **state) {
    rehearsal *r = rehearse(
        state,
        "{" ANN ", " BALL_AT(2) ", 'solids': [{'id': 'rock', 'position': [4, 0.5]}],"
                                "'zones': [{'id': 'sky', 'position': [2, 2], 'size': [2, 4]}]}");
    static const vec2 POINTS[] = {{0, 1.3F}, {2, 0.1F}, {4, 0.5F}, {7, -1}, {2, 3}, {7, 5}};
    for (int i = 0; i < COUNT_OF(POINTS); i++) {
        move_pointer(r, POINTS[i], true);
        CHECK_EQUAL(r, count_of(r, "clicked"), i);
        move_pointer(r, POINTS[i], false);
        CHECK_AT(r, nth_event(r, "clicked", i).position, POINTS[i], 0);
    }
    CHECK_TEXT(r, fields_of(r, "clicked", "target"), "ann ball rock floor sky");
    CHECK_EQUAL(r, count_of(r, "ragdolled"), 0);
}

static void hovering_and_dragging_are_not_clicks(void **state) {
    rehearsal *r = rehearse(state, "{" BALL_AT(0) "}");
    move_pointer(r, v2(0, 0.1F), false);
    move_pointer(r, v2(3, 3), false);
    drag(r, v2(3, 3), v2(0, 0.1F), 10);
    move_pointer(r, v2(3, 3), false);
    CHECK_EQUAL(r, count_of(r, "clicked"), 0);
    CHECK_AT(r, prop_named(r, "ball").center, v2(0, 0.12F), 0.01);
}

static void a_dragged_prop_of_any_mass_follows_and_falls_when_let_go(void **state) {
    static const float MASSES[] = {0.01F, 1, 500};
    for (int i = 0; i < COUNT_OF(MASSES); i++) {
        rehearsal *r = rehearse(
            state, "{'props': [{'id': 'it', 'kind': 'ball', 'position': [0, 0], 'mass': %g}]}",
            MASSES[i]);
        drag(r, v2(0, 0.12F), v2(2, 3), 40);
        play_seconds(r, 2);
        CHECK_AT(r, prop_named(r, "it").center, v2(2, 3), 0.05);
        move_pointer(r, v2(2, 3), false);
        CHECK_NEAR(r, play_until(r, "hit it floor", 1).position.x, 2, 0.05);
    }
}

static void a_flung_prop_keeps_the_pointers_velocity(void **state) {
    rehearsal *r = rehearse(state, "{" BALL_AT(0) "}");
    drag(r, v2(0, 0.12F), v2(3, 2.12F), 30);
    move_pointer(r, v2(3, 2.12F), false);
    CHECK_AT(r, prop_named(r, "ball").velocity, v2(6, 4), 0.7);
}

static void nothing_is_dragged_through_a_wall(void **state) {
    rehearsal *r = rehearse(state, "{" ANN ", " BALL_AT(1) ", 'solids': [{'id': 'wall', 'position':"
                                                           " [3, 5], 'size': [0.04, 10]}]}");
    static const vec2 GRIPS[] = {{1, 0.12F}, {0, 1.3F}};
    for (int i = 0; i < COUNT_OF(GRIPS); i++) {
        drag(r, GRIPS[i], v2(30, 2), 3);
        play_seconds(r, 2);
        move_pointer(r, v2(30, 2), false);
    }
    CHECK_BETWEEN(r, prop_named(r, "ball").center.x, -9, 3);
    stickman_report ann = figure_named(r, "ann");
    for (int i = 0; i < JOINT_COUNT; i++) CHECK_BETWEEN(r, ann.joints[i].x, 1, 3.02);
}

static void a_dragged_figure_hangs_limp_until_let_go(void **state) {
    rehearsal *r = rehearse_holding(state, of_kind("sword"), "");
    drag(r, figure_named(r, "ann").joints[JOINT_HEAD], v2(-2, 4), 60);
    play_seconds(r, 9);
    CHECK_AT(r, figure_named(r, "ann").joints[JOINT_HEAD], v2(-2, 4), 0.15);
    CHECK(r, first_event(r, "prop_dropped cause=disarm").order <
                 first_event(r, "ragdolled ann cause=drag").order);
    CHECK_EQUAL(r, count_of(r, "recovery_started"), 0);
    move_pointer(r, v2(-2, 4), false);
    play_until(r, "recovered ann", 15);
}

static void a_prop_can_be_dragged_out_of_a_hand(void **state) {
    rehearsal *r = rehearse_holding(state, of_kind("sword"), "");
    drag(r, prop_named(r, "it").center, v2(3, 2), 40);
    CHECK_EQUAL(r, count_of(r, "prop_dropped ann it cause=disarm"), 1);
    CHECK_EQUAL(r, count_of(r, "ragdolled"), 0);
}

static void a_drag_outlasts_a_change_but_not_a_removal(void **state) {
    rehearsal *r = rehearse(state, "{" BALL_AT(0) "}");
    drag(r, v2(0, 0.12F), v2(0, 2), 20);
    perform(r, "ball: set bounce 0\nball: set mass 30\nwait 1");
    CHECK_AT(r, prop_named(r, "ball").center, v2(0, 2), 0.05);
    perform(r, "remove ball");
    drag(r, v2(0, 2), v2(1, 2), 5);
    move_pointer(r, v2(1, 2), false);
    CHECK_EQUAL(r, count_of(r, "clicked"), 0);
}

static void keys_fire_on_the_edge_with_no_repeat(void **state) {
    rehearsal *r = rehearse(state, "{}");
    perform(r, "key a\nkey KeyA\nwait 1\nkey left\nkey b false\nkey a false\nkey a false\nkey a");
    CHECK_TEXT(r, fields_of(r, "key_pressed", "key"), "KeyA ArrowLeft KeyA");
    CHECK_TEXT(r, fields_of(r, "key_released", "key"), "KeyA");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(a_click_names_what_is_under_it),
        REHEARSAL_TEST(hovering_and_dragging_are_not_clicks),
        REHEARSAL_TEST(a_dragged_prop_of_any_mass_follows_and_falls_when_let_go),
        REHEARSAL_TEST(a_flung_prop_keeps_the_pointers_velocity),
        REHEARSAL_TEST(nothing_is_dragged_through_a_wall),
        REHEARSAL_TEST(a_dragged_figure_hangs_limp_until_let_go),
        REHEARSAL_TEST(a_prop_can_be_dragged_out_of_a_hand),
        REHEARSAL_TEST(a_drag_outlasts_a_change_but_not_a_removal),
        REHEARSAL_TEST(keys_fire_on_the_edge_with_no_repeat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
