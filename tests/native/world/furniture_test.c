// Surfaces, seats, pivots and links.
#include "support/cast.h"

#include <string.h>

#define PROP(id, kind, x, y) "{'id': '" id "', 'kind': '" kind "', 'position': [" #x ", " #y "]}"
#define CHAIR "'props': [" PROP("chair", "chair", 2, 0) "]"

static vec2 on_prop(rehearsal *r, const char *id, vec2 local) {
    prop_report item = prop_named(r, id);
    return placement_to_world((placement){item.position, item.rotation_deg * DEGREES}, local);
}

static void what_is_placed_on_a_table_stays_perfectly_still(void **state) {
    static const char *const KINDS[] = {"ball", "sword", "bat", "crate", "pin", "gem", "barrel"};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        rehearsal *r =
            rehearse(state,
                     "{" ANN ", 'props': [{'id': 'it', 'kind': '%s', 'position': [0.5, 0]}, " PROP(
                         "table", "table", 3, 0) "]}",
                     KINDS[i]);
        perform(r, "ann: pick_up_prop it\nann: place_prop table");
        CHECK_EQUAL(r, count_of(r, "prop_dropped ann it cause=placed"), 1);
        prop_report placed = prop_named(r, "it");
        CHECK_NEAR(r, placed.center.x, 3, 0.6);
        CHECK_BETWEEN(r, placed.center.y, 0.77, 1.16);
        play_seconds(r, 5);
        CHECK_AT(r, prop_named(r, "it").position, placed.position, 0.001);
        CHECK_NEAR(r, prop_named(r, "it").rotation_deg, placed.rotation_deg, 0.1);
        perform(r, "stage: remove table\nwait 1");
        CHECK_BETWEEN(r, prop_named(r, "it").center.y, 0, 0.45);
    }
}

static void a_long_prop_lies_on_a_table_as_it_does_on_the_floor(void **state) {
    static const char *const KINDS[] = {"broom", "hammer", "guitar", "pan"};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        rehearsal *r =
            rehearse(state,
                     "{" ANN ", 'props': [{'id': 'it', 'kind': '%s', 'position': [0.8, 0]}, " PROP(
                         "table", "table", 3, 0) "]}",
                     KINDS[i]);
        play_seconds(r, 3);
        float tilt = fabsf(prop_named(r, "it").rotation_deg);
        CHECK_BETWEEN(r, tilt, 3, 40);
        perform(r, "ann: pick_up_prop it\nann: place_prop table");
        CHECK_NEAR(r, fabsf(remainderf(prop_named(r, "it").rotation_deg, 180)), tilt, 1);
    }
}

static void a_placed_prop_can_be_knocked_off_or_set_on_the_floor(void **state) {
    rehearsal *r =
        rehearse(state, "{" ANN ", 'props': [" PROP("a", "can", 0.5, 0.1) ", " PROP(
                            "b", "can", -0.5, 0.1) ", " PROP("table", "table", 3, 0) "]}");
    CHECK_TEXT(r, attempt(r, "ann: place_prop table"), "not_holding");
    perform(
        r,
        "ann: pick_up_prop a\nann: pick_up_prop b\nann: place_prop table\nann: place_prop table");
    CHECK_BETWEEN(r, fabsf(prop_named(r, "a").position.x - prop_named(r, "b").position.x), 0.1, 1);
    perform(r, "a: push (-3, 1)\nwait 2\nann: pick_up_prop b\nann: place_prop -2\nwait 1");
    CHECK_BETWEEN(r, prop_named(r, "a").position.y, 0, 0.12);
    CHECK_AT(r, prop_named(r, "b").position, v2(-2, 0.095F), 0.01);
    CHECK_NEAR(r, prop_named(r, "b").rotation_deg, 0, 0.5);
}

static void a_sitter_is_tied_to_the_seat_and_keeps_it(void **state) {
    rehearsal *r = rehearse(state, "{" ANN_AND_BOB ", " CHAIR "}");
    perform(r, "ann: sit_on chair\nann: play wave\nann: say Hi");
    CHECK_EQUAL(r, count_of(r, "sat_down ann chair"), 1);
    CHECK_TEXT(r, figure_named(r, "ann").seat, "chair");
    CHECK_AT(r, joint_of(r, JOINT_PELVIS), on_prop(r, "chair", v2(-0.09F, 0.49F)), 0.001);
    CHECK_AT(r, prop_named(r, "chair").position, v2(2, 0), 0.01);
    CHECK_TEXT(r, attempt(r, "bob: sit_on chair"), "occupied");
    CHECK_TEXT(r, attempt(r, "bob: pick_up_prop chair"), "occupied");
    perform(r, "ann: walk_to -1\nbob: sit_on chair");
    CHECK_TEXT(r, figure_named(r, "ann").seat, NULL);
    perform(r, "bob: stand_up");
    CHECK_BETWEEN(r, figure_named(r, "bob").joints[JOINT_PELVIS].y, 0.88, 0.95);
}

static void a_sitter_goes_with_a_seat_that_is_pushed(void **state) {
    rehearsal *r = rehearse(state, "{" ANN ", " CHAIR "}");
    perform(r, "ann: sit_on chair\nchair: push (3, 0)\nwait 2");
    CHECK_BETWEEN(r, prop_named(r, "chair").position.x, 2.4, 3);
    CHECK_AT(r, joint_of(r, JOINT_PELVIS), on_prop(r, "chair", v2(-0.09F, 0.49F)), 0.001);
}

static void of_two_that_race_for_a_chair_one_fails(void **state) {
    rehearsal *r =
        rehearse(state, "{" ANN_AND_BOB ", 'props': [" PROP("chair", "chair", 2, 0) ", " PROP(
                            "bench", "bench", -4, 0) ", " PROP("ball", "ball", 6, 0.12) "]}");
    give_script(r, "ann: sit_on chair &\nbob: sit_on chair");
    play_seconds(r, 5);
    CHECK_EQUAL(r, count_of(r, "sat_down"), 1);
    CHECK_EQUAL(r, count_of(r, "action_finished * chair reason=occupied"), 1);
    CHECK_TEXT(r, attempt(r, "ann: sit_on ball"), "no_seat");
    perform(r, "ann: sit_on bench &\nbob: sit_on bench &\njoin");
    CHECK_NEAR(r,
               fabsf(joint_of(r, JOINT_PELVIS).x - figure_named(r, "bob").joints[JOINT_PELVIS].x),
               1.24, 0.01);
}

static void one_who_lands_by_the_arm_of_a_bench_can_walk_off(void **state) {
    for (int i = 0; i < 2 * 16; i++) {
        int centimetres = 76 + i / 2;
        float goal = i % 2 ? -3 : 3;
        rehearsal *r = rehearse(state,
                                "{'stickmen': [{'id': 'ann', 'position': [%g, 0]}], 'props': "
                                "[" PROP("bench", "bench", 0, 0) "]}",
                                centimetres / 100.0);
        perform(r, "wait 0.7\nann: jump\nann: walk_to (%g, 0)", goal);
        CHECK_AT(r, figure_named(r, "ann").position, v2(goal, 0), 0.05);
    }
}

static void a_fall_or_the_seats_removal_frees_the_tie(void **state) {
    static const char *const ENDS[] = {"ann: ragdoll", "stage: remove chair", "chair: push (0, 9)"};
    for (int i = 0; i < COUNT_OF(ENDS); i++) {
        rehearsal *r = rehearse(state, "{" ANN ", " CHAIR "}");
        perform(r, "ann: sit_on chair\n%s\nwait 0.1", ENDS[i]);
        CHECK_TEXT(r, figure_named(r, "ann").seat, NULL);
        perform(r, "ann: walk_to -2");
        CHECK_AT(r, figure_named(r, "ann").position, v2(-2, 0), 0.05);
    }
}

static void the_seesaw_tips_under_weight_and_launches(void **state) {
    rehearsal *r = rehearse(
        state, "{'stickmen': [{'id': 'ann', 'position': [0, 0]}, {'id': 'bob', 'position': [6, 0], "
               "'mass': 100}], 'props': [" PROP("seesaw", "seesaw", 3, 0.5) "]}");
    CHECK_TEXT(r, attempt(r, "ann: pick_up_prop seesaw"), "not_grabbable");
    perform(r, "ann: sit_on seesaw\nwait 1");
    CHECK_BETWEEN(r, prop_named(r, "seesaw").rotation_deg, 15, 20);
    perform(r, "bob: sit_on seesaw\nwait 2");
    CHECK_BETWEEN(r, prop_named(r, "seesaw").rotation_deg, -20, -15);
    CHECK_AT(r, prop_named(r, "seesaw").position, v2(3, 0.5F), 0.005);

    r = rehearse(state, "{'props': [{'id': 'seesaw', 'kind': 'seesaw', 'position': [0, 0.5], "
                        "'rotation_deg': 17}, " PROP("ball", "ball", -1.3, 0.28) ", " PROP(
                            "anvil", "anvil", 1.1, 4) "]}");
    float highest = 0;
    for (; tick_of(r) < 120; play_ticks(r, 1))
        highest = greater(highest, prop_named(r, "ball").position.y);
    CHECK_BETWEEN(r, highest, 3, 8);
}

static void the_carousel_carries_its_riders_round(void **state) {
    rehearsal *r =
        rehearse(state, "{" ANN_AND_BOB ", 'props': [" PROP("wheel", "carousel", 2, 2) "]}");
    perform(r, "ann: sit_on wheel &\nbob: sit_on wheel &\njoin");
    float highest = 0;
    for (int i = 0; i < 15 * TICKS_PER_SECOND; i++) {
        play_ticks(r, 1);
        CHECK_NEAR(r, v2_distance(joint_of(r, JOINT_PELVIS), v2(2, 2)), 1.1, 0.005);
        CHECK_NEAR(r, prop_named(r, "wheel").spin_deg, 24, 1);
        highest = greater(highest, joint_of(r, JOINT_PELVIS).y);
    }
    CHECK_NEAR(r, highest, 3.1, 0.01);
    perform(r, "ann: walk_to -1");
    CHECK_EQUAL(r, count_of(r, "ragdolled"), 0);
}

static void a_pendulum_keeps_its_length_and_its_period(void **state) {
    rehearsal *r = rehearse(
        state, "{'props': [" PROP(
                   "bob", "ball", 0.3,
                   2.0226) "], 'links': [{'id': 'rod', 'type': 'rod', 'a': [0, 4], 'b': 'bob'}]}");
    int crossings = 0;
    for (float last = 1; tick_of(r) < 851;) {
        play_ticks(r, 1);
        vec2 at = prop_named(r, "bob").position;
        CHECK_NEAR(r, v2_distance(at, v2(0, 4)), 2, 0.005);
        crossings += at.x * last < 0;
        last = at.x;
    }
    // Five periods of 2.837 s.
    CHECK_EQUAL(r, crossings, 10);
    CHECK_NEAR(r, prop_named(r, "bob").position.x, 0.29, 0.015);
    perform(r, "stage: remove rod\nwait 3");
    CHECK_BETWEEN(r, prop_named(r, "bob").position.y, 0.1, 0.3);
}

static void a_chain_holds_a_heavy_end_and_goes_with_it(void **state) {
    const char *props = "{'id': 'p0', 'kind': 'ball', 'position': [0.4, 5]}";
    const char *links = "{'type': 'rope', 'a': [0, 5], 'b': 'p0'}";
    for (int i = 1; i < 6; i++) {
        props = host_format("%s, {'id': 'p%d', 'kind': 'ball', 'position': [%g, 5], 'mass': %g}",
                            props, i, 0.4 * (i + 1), i == 5 ? 5 : 0.5);
        links = host_format("%s, {'type': 'rope', 'a': 'p%d', 'b': 'p%d'}", links, i - 1, i);
    }
    rehearsal *r = rehearse(state, "{'props': [%s], 'links': [%s]}", props, links);
    for (; tick_of(r) < 300; play_ticks(r, 1))
        CHECK_BETWEEN(r, v2_distance(prop_named(r, "p5").position, v2(0, 5)), 0, 2.43);
    perform(r, "stage: remove p2\nwait 3");
    CHECK_EQUAL(r, world_of(r)->links.count, 4);
    CHECK_BETWEEN(r, prop_named(r, "p5").position.y, 0, 0.5);
}

static void a_cart_on_hinged_wheels_carries_a_figure(void **state) {
    rehearsal *r = rehearse(
        state, "{'stickmen': [{'id': 'ann', 'position': [0, 0.44]}], 'props': [" PROP(
                   "bed", "plank", 0,
                   0.4) ", " PROP("rear", "wheel", -0.7,
                                  0.25) ", " PROP("front", "wheel", 0.7,
                                                  0.25) "],"
                                                        "'links': [{'type': 'hinge', 'a': 'bed', "
                                                        "'b': 'rear', 'motor_deg': -180}, {'type': "
                                                        "'hinge', 'a': 'bed', 'b': 'front'}]}");
    play_seconds(r, 5);
    CHECK_NEAR(r, prop_named(r, "bed").position.x, 5 * PI * 0.25, 0.2);
    CHECK_AT(r, figure_named(r, "ann").position, on_prop(r, "bed", v2(0, 0.035F)), 0.05);
    CHECK_AT(r, prop_named(r, "front").position, on_prop(r, "bed", v2(0.7F, -0.15F)), 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(what_is_placed_on_a_table_stays_perfectly_still),
        REHEARSAL_TEST(a_long_prop_lies_on_a_table_as_it_does_on_the_floor),
        REHEARSAL_TEST(a_placed_prop_can_be_knocked_off_or_set_on_the_floor),
        REHEARSAL_TEST(a_sitter_is_tied_to_the_seat_and_keeps_it),
        REHEARSAL_TEST(a_sitter_goes_with_a_seat_that_is_pushed),
        REHEARSAL_TEST(of_two_that_race_for_a_chair_one_fails),
        REHEARSAL_TEST(one_who_lands_by_the_arm_of_a_bench_can_walk_off),
        REHEARSAL_TEST(a_fall_or_the_seats_removal_frees_the_tie),
        REHEARSAL_TEST(the_seesaw_tips_under_weight_and_launches),
        REHEARSAL_TEST(the_carousel_carries_its_riders_round),
        REHEARSAL_TEST(a_pendulum_keeps_its_length_and_its_period),
        REHEARSAL_TEST(a_chain_holds_a_heavy_end_and_goes_with_it),
        REHEARSAL_TEST(a_cart_on_hinged_wheels_carries_a_figure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
