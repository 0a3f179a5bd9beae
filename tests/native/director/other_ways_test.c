// Where the first way to carry out an order is barred, a figure finds another.
#include "support/cast.h"

#include <glob.h>
#include <stdio.h>

static const char *const FIGURES[] = {"child", "giant", "ape", "robot", "wizard"};

// Each scene of tests/orders is a small one in which an ordinary order is easy to get wrong.
static void awkward_scenes_are_played_through(void **state) {
    glob_t found;
    assert_int_equal(glob(SOURCE_DIR "/tests/orders/*.json", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        char scene[8192] = {0};
        FILE *file = fopen(found.gl_pathv[i], "r");
        assert_true(fread(scene, 1, sizeof scene - 1, file) > 0);
        assert_int_equal(fclose(file), 0);
        rehearsal *r = rehearse(state, "%s", scene);
        play_seconds(r, 25);
        CHECK(r, count_of(r, "action_finished * * status=succeeded") > 0);
        CHECK_EQUAL(r, count_of(r, "action_finished * * status=failed"), 0);
        CHECK_EQUAL(r, count_of(r, "prop_dropped * * cause=snagged"), 0);
    }
    globfree(&found);
}

static void any_figure_gives_to_any_other(void **state) {
    for (int i = 0; i < COUNT_OF(FIGURES) * COUNT_OF(FIGURES); i++) {
        rehearsal *r = rehearse(state,
                                "{'stickmen': [{'id': 'ann', 'figure': '%s', 'position': [0, 0]},"
                                "{'id': 'bob', 'figure': '%s', 'position': [4, 0]}],"
                                "'props': [{'id': 'it', 'kind': '%s', 'position': [0.7, 0.25]}]}",
                                FIGURES[i / COUNT_OF(FIGURES)], FIGURES[i % COUNT_OF(FIGURES)],
                                HANDY_KINDS[i % 6]);
        perform(r, "wait 0.6\nann: pick_up_prop it\nann: give_prop bob");
        CHECK_TEXT(r, prop_named(r, "it").held_by, "bob");
    }
}

static void a_gift_comes_from_the_side_that_has_room(void **state) {
    rehearsal *r = rehearse(
        state,
        "{'stickmen': [{'id': 'ann', 'position': [0, 0]}, {'id': 'bob', 'position': [3.6, "
        "0]}], 'solids': [{'id': 'wall', 'position': [3, 0.6], 'size': [0.4, 1.2]}], " BALL_AT(
            0.5) "}");
    perform(r, "ann: pick_up_prop ball\nann: give_prop bob");
    CHECK_TEXT(r, prop_named(r, "ball").held_by, "bob");
}

static void things_are_handled_on_a_moving_floor(void **state) {
    for (int way = -1; way <= 1; way += 2) {
        rehearsal *r = rehearse(
            state, "{'solids': [{'id': 'raft', 'position': [0, 0.1], 'size': [14, 0.2]}], "
                   "'stickmen': [{'id': 'ann', 'position': [0, 0.2]}, {'id': 'bob', 'position': "
                   "[2.5, 0.2]}], 'props': [{'id': 'box', 'kind': 'box', 'position': [-1.5, 0.4]}, "
                   "{'id': 'table', 'kind': 'table', 'position': [5.5, 0.2]}]}");
        allow_any_motion(r);
        perform(r,
                "raft: animate position (%d, 0.1) 16 &\nwait 3\nann: pick_up_prop box\nann: "
                "give_prop bob\nbob: place_prop table",
                17 * way);
    }
}

static void a_load_is_pushed_and_pulled_on_a_moving_floor(void **state) {
    for (int i = 0; i < 4; i++) {
        rehearsal *r = rehearse(
            state, "{'solids': [{'id': 'raft', 'position': [0, 0.1], 'size': [30, 0.2]}], "
                   "'stickmen': [{'id': 'ann', 'position': [-2, 0.2]}], 'props': [{'id': 'it', "
                   "'kind': 'crate', 'position': [0, 0.45]}]}");
        allow_any_motion(r);
        give_script(r, "raft: animate position (%d, 0.1) 30 linear", i % 2 ? 9 : -9);
        perform(r, "wait 1\nann: %s_prop it 2.5", i / 2 ? "push" : "pull");
        // The floor takes it on by 0.3 m/s while she straightens up.
        CHECK_NEAR(r, prop_named(r, "it").position.x, i % 2 ? 2.63 : 2.37, 0.1);
    }
}

#define FALLEN_SEAT(kind, degrees)                                                                 \
    "'props': [{'id': 'it', 'kind': '" kind "', 'position': [2, 1], 'rotation_deg': " degrees "}]"

static void a_fallen_seat_is_stood_up_and_sat_on(void **state) {
    for (int i = 0; i < 2 * COUNT_OF(FIGURES); i++) {
        rehearsal *r = rehearse(
            state,
            "{'stickmen': [{'id': 'ann', 'figure': '%s', 'position': [0, 0]}]," FALLEN_SEAT(
                "%s", "%d") "}",
            FIGURES[i / 2], i % 2 ? "chair" : "stool", i % 3 ? 90 : -90);
        perform(r, "ann: sit_on it");
        CHECK_EQUAL(r, count_of(r, "sat_down ann it"), 1);
        CHECK_EQUAL(r, count_of(r, "action_finished ann"), 1);
        CHECK_NEAR(r, prop_named(r, "it").rotation_deg, 0, 1);
    }
    rehearsal *r = rehearse(state, "{" ANN ", " FALLEN_SEAT("bench", "180") "}");
    CHECK_TEXT(r, attempt(r, "ann: sit_on it"), "blocked");
}

static void standing_a_seat_up_can_be_cut_short_at_any_moment(void **state) {
    static const char *const UPSETS[] = {"it: remove", "ann: remove", "ann: ragdoll",
                                         "ann: walk_to -1 mode=now"};
    for (int i = 0; i < 7 * COUNT_OF(UPSETS); i++) {
        rehearsal *r = rehearse(state, "{" ANN ", " FALLEN_SEAT("chair", "90") "}");
        stickstage_ticket sitting = give_script(r, "ann: sit_on it");
        play_ticks(r, 70 + 22 * (i / COUNT_OF(UPSETS)));
        give_script(r, "%s", UPSETS[i % COUNT_OF(UPSETS)]);
        play_out(r, sitting);
        CHECK_EQUAL(r, count_of(r, "action_finished ann it action=sit_on status=failed"), 1);
    }
}

static void a_child_lays_on_a_table_what_it_cannot_stand_there(void **state) {
    static const char *const KINDS[] = {"crate", "chair", "stool", "umbrella", "pole"};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        rehearsal *r = rehearse(state,
                                "{'stickmen': [{'id': 'ann', 'figure': 'child', 'position': [0, "
                                "0]}], 'props': [{'id': 'it', 'kind': '%s', 'position': [0.6, "
                                "0.7]}, {'id': 'table', 'kind': 'table', 'position': [2.6, 0]}]}",
                                KINDS[i]);
        perform(r, "wait 1.2\nann: pick_up_prop it\nann: place_prop table\nwait 2");
        CHECK_BETWEEN(r, prop_named(r, "it").center.y, 0.76, 1.3);
    }
}

static void a_tethered_figure_gives_up_once(void **state) {
    rehearsal *r =
        rehearse(state, "{'stickmen': [{'id': 'ann', 'position': [0, 0]}], 'links': [{'type': "
                        "'rod', 'a': [-1, 0.9], 'b': 'ann'}], " BALL_AT(5) "}");
    allow_any_motion(r);
    CHECK_TEXT(r, attempt(r, "ann: pick_up_prop ball"), "unreachable");
}

static void whatever_is_carried_comes_up_a_climb(void **state) {
    static const char *const KINDS[] = {"pole", "sword", "crate", "chair", "can"};
    for (int i = 0; i < COUNT_OF(FIGURES) * COUNT_OF(KINDS) * 2; i++) {
        float top = 0.7F + 0.15F * (float)(i * 7 % 5);
        float depth = i % 2 ? top : 0.2F;
        rehearsal *r =
            rehearse(state,
                     "{'stickmen': [{'id': 'ann', 'figure': '%s', 'position': [0, 0]}],"
                     "'props': [{'id': 'it', 'kind': '%s', 'position': [0.9, 0.25]}],"
                     "'solids': [{'id': 'ledge', 'position': [4, %g], 'size': [4, %g]}]}",
                     FIGURES[i / 2 % COUNT_OF(FIGURES)], KINDS[i / 2 / COUNT_OF(FIGURES)],
                     top - depth / 2, depth);
        perform(r, "wait 0.6\nann: pick_up_prop it\nann: walk_to (4, %g)", top);
        CHECK_TEXT(r, prop_named(r, "it").held_by, "ann");
    }
}

static void a_crate_is_lifted_off_a_ledge_of_any_height(void **state) {
    for (int i = 0; i < 30; i++) {
        int row = i / 3;
        float top = 0.4F + 0.1F * (float)row;
        rehearsal *r =
            rehearse(state,
                     "{" ANN ", 'props': [{'id': 'it', 'kind': 'crate', 'position': [%g, %g]}],"
                     "'solids': [{'id': 'ledge', 'position': [4, %g], 'size': [4, %g]}]}",
                     2.2F + 0.15F * (float)(i % 3), top + 0.255F, top / 2, top);
        perform(r, "ann: pick_up_prop it\nann: walk_to 0");
        CHECK_TEXT(r, prop_named(r, "it").held_by, "ann");
    }
}

#define THREE_IN_A_ROW                                                                             \
    "{'stickmen': [{'id': 'ann', 'position': [0, 0]}, {'id': 'cat', 'position': [3, 0]},"          \
    "{'id': 'bob', 'position': [6, 0]}], " BALL_AT(0.5) "}"

static void a_throw_is_lobbed_over_a_bystander_unless_told_how(void **state) {
    rehearsal *r = rehearse(state, THREE_IN_A_ROW);
    perform(r, "ann: pick_up_prop ball\nann: throw_prop bob");
    CHECK_NEAR(r, play_until(r, "hit ball", 3).position.x, 6, 0.3);
    r = rehearse(state, THREE_IN_A_ROW);
    perform(r, "ann: pick_up_prop ball\nann: throw_prop bob force=25\nwait 0.5");
    CHECK_NEAR(r, first_event(r, "hit ball").position.x, 3, 0.3);
}

static void a_walk_stops_beside_a_fallen_figure(void **state) {
    static const char *const ORDERS[] = {"ann", "ann side=left", "0.8"};
    for (int i = 0; i < COUNT_OF(ORDERS); i++) {
        rehearsal *r = rehearse(state, "{" ANN_AND_BOB "}");
        perform(r, "ann: set auto_recover false\nann: ragdoll (1.5, 0)\nwait 3\nbob: walk_to %s",
                ORDERS[i]);
        bounds lying = bounds_around(joint_of(r, JOINT_PELVIS), 0);
        for (int k = 0; k < JOINT_COUNT; k++)
            lying = bounds_union(lying, bounds_around(joint_of(r, (joint)k), 0));
        float x = figure_named(r, "bob").position.x;
        CHECK_BETWEEN(r, greater(lying.low.x - x, x - lying.high.x), 0.12, 0.8);
    }
}

#define ON_A_DECK(x)                                                                               \
    "{'stickmen': [{'id': 'ann', 'position': [" #x ", 1]}], 'solids': [{'id': 'deck', "            \
    "'position': [0, 0.5], 'size': [4, 1]}], 'props': [{'id': 'can', 'kind': 'can', "              \
    "'position': [0, 1.09]}]}"

static void a_clip_is_played_where_it_has_room_and_a_blow_where_it_is(void **state) {
    rehearsal *r = rehearse(state, ON_A_DECK(-1.85));
    perform(r, "ann: play kick");
    CHECK_NEAR(r, figure_named(r, "ann").position.x, -1.85, 0.001);
    give_script(r, "ann: play lie_down 6");
    play_seconds(r, 5.5F);
    CHECK_BETWEEN(r, joint_of(r, JOINT_HEAD).x, -2, -1.5);
    CHECK_BETWEEN(r, joint_of(r, JOINT_HEAD).y, 1, 1.3);
    CHECK_EQUAL(r, figure_named(r, "ann").facing, FACING_RIGHT);
}

static void a_prop_is_not_put_down_over_an_edge(void **state) {
    rehearsal *r = rehearse(state, ON_A_DECK(-0.5));
    perform(r, "ann: pick_up_prop can\nann: walk_to 1.8\nann: place_prop\nwait 1");
    CHECK_NEAR(r, prop_named(r, "can").position.y, 1.09, 0.02);
    CHECK_BETWEEN(r, prop_named(r, "can").position.x, 1, 1.95);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(awkward_scenes_are_played_through),
        REHEARSAL_TEST(any_figure_gives_to_any_other),
        REHEARSAL_TEST(a_gift_comes_from_the_side_that_has_room),
        REHEARSAL_TEST(things_are_handled_on_a_moving_floor),
        REHEARSAL_TEST(a_load_is_pushed_and_pulled_on_a_moving_floor),
        REHEARSAL_TEST(a_fallen_seat_is_stood_up_and_sat_on),
        REHEARSAL_TEST(standing_a_seat_up_can_be_cut_short_at_any_moment),
        REHEARSAL_TEST(a_child_lays_on_a_table_what_it_cannot_stand_there),
        REHEARSAL_TEST(a_tethered_figure_gives_up_once),
        REHEARSAL_TEST(whatever_is_carried_comes_up_a_climb),
        REHEARSAL_TEST(a_crate_is_lifted_off_a_ledge_of_any_height),
        REHEARSAL_TEST(a_throw_is_lobbed_over_a_bystander_unless_told_how),
        REHEARSAL_TEST(a_walk_stops_beside_a_fallen_figure),
        REHEARSAL_TEST(a_clip_is_played_where_it_has_room_and_a_blow_where_it_is),
        REHEARSAL_TEST(a_prop_is_not_put_down_over_an_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
