// Pushing and pulling props along the ground.
#include "support/cast.h"
#include "world/things/prop.h"

static const char *const BUILDS[] = {"'height': 1.8", "'figure': 'child'", "'figure': 'giant'",
                                     "'figure': 'ape'"};

static rehearsal *with_prop(void **state, const char *keys, const char *more) {
    return rehearse(state, "{" ANN ", 'props': [{'id': 'it', 'position': [2, 0.25], %s}]%s}", keys,
                    more);
}

static void any_figure_moves_any_load_either_way_with_its_hands_on_it(void **state) {
    static const char *const LOADS[] = {"'kind': 'crate'",
                                        "'kind': 'crate', 'mass': 150, 'obstacle': true",
                                        "'kind': 'table'", "'kind': 'boulder'", "'kind': 'barrel'"};
    for (int i = 0; i < COUNT_OF(LOADS) * COUNT_OF(BUILDS); i++) {
        rehearsal *r = rehearse(state,
                                "{'stickmen': [{'id': 'ann', 'position': [0, 0], %s}],"
                                "'props': [{'id': 'it', 'position': [2, 0], %s}]}",
                                BUILDS[i % COUNT_OF(BUILDS)], LOADS[i / COUNT_OF(BUILDS)]);
        for (int pulls = 0; pulls < 2; pulls++) {
            float from = prop_named(r, "it").position.x;
            float way = (i + pulls) % 3 ? 1 : -1;
            stickstage_ticket order =
                give_script(r, "ann: %s_prop it %g", pulls ? "pull" : "push", from + way);
            while (tick_of(r) < 3000 && fabsf(prop_named(r, "it").position.x - from) < 0.5F)
                play_ticks(r, 1);
            const prop *item = (const prop *)world_find(world_of(r), "it");
            for (side hand = 0; hand < SIDE_COUNT; hand++) {
                hull point = hull_disc(joint_of(r, hand_of(hand)), 0);
                CHECK_NEAR(r, prop_gap(item, prop_placement(item), &point).distance, 0, 0.08);
            }
            CHECK_EQUAL(r, sign_of(figure_named(r, "ann").position.x - from - way / 2),
                        pulls ? way : -way);
            CHECK_TEXT(r, play_out(r, order), "succeeded");
            play_seconds(r, 1);
            CHECK_NEAR(r, prop_named(r, "it").position.x, from + way, 0.1);
            if (!prop_is_round(item)) CHECK_NEAR(r, prop_placement(item).angle, 0, 0.02);
        }
    }
}

static void a_seat_goes_along_upright_with_its_sitter(void **state) {
    static const char *const SEATS[] = {"chair", "stool", "bench"};
    for (int i = 0; i < 2 * COUNT_OF(SEATS); i++) {
        rehearsal *r = rehearse(state,
                                "{'stickmen': [{'id': 'ann', 'position': [0, 0]},"
                                "{'id': 'bob', 'position': [3, 0]}],"
                                "'props': [{'id': 'it', 'position': [3, 0], 'kind': '%s'}]}",
                                SEATS[i / 2]);
        perform(r, "bob: sit_on it\nann: %s_prop it 5", i % 2 ? "pull" : "push");
        CHECK_NEAR(r, prop_named(r, "it").position.x, 5, 0.1);
        CHECK_NEAR(r, figure_named(r, "bob").position.x, 5, 0.8);
        CHECK_EQUAL(r, count_of(r, "ragdolled"), 0);
    }
}

static void a_heavier_load_is_slower(void **state) {
    int last = 0;
    for (int mass = 6; mass <= 150; mass *= 5) {
        rehearsal *r = with_prop(state, host_format("'kind': 'crate', 'mass': %d", mass), "");
        perform(r, "ann: push_prop it 5");
        CHECK(r, tick_of(r) > last + 30);
        last = tick_of(r);
    }
}

static void it_takes_up_the_load_again_after_a_shove(void **state) {
    rehearsal *r = with_prop(state, of_kind("crate"), "");
    stickstage_ticket order = give_script(r, "ann: push_prop it 6");
    perform(r, "wait 3\npush ann (2.5, 0)");
    CHECK_TEXT(r, play_out(r, order), "succeeded");
}

static void a_wall_blocks_the_prop_or_the_one_who_pulls(void **state) {
    rehearsal *r = with_prop(state, of_kind("crate"),
                             ", 'solids': [{'id': 'east', 'position': [4, 2], 'size': [1, 4]},"
                             "{'id': 'west', 'position': [-2, 2], 'size': [1, 4]}]");
    CHECK_TEXT(r, attempt(r, "ann: pull_prop it -5"), "blocked");
    CHECK_BETWEEN(r, prop_named(r, "it").position.x, -1, 0.2);
    CHECK_TEXT(r, attempt(r, "ann: push_prop it 6"), "blocked");
    CHECK_NEAR(r, prop_named(r, "it").position.x, 3.25, 0.03);
    CHECK_TEXT(r, attempt(r, "ann: push_prop it 0"), "unreachable");
}

static void it_pulls_itself_off_no_edge(void **state) {
    rehearsal *r =
        rehearse(state, "{'stickmen': [{'id': 'ann', 'position': [0, 3]}],"
                        "'solids': [{'id': 'deck', 'position': [1, 1.5], 'size': [4, 3]}],"
                        "'props': [{'id': 'it', 'kind': 'crate', 'position': [2, 3.25]}]}");
    CHECK_TEXT(r, attempt(r, "ann: pull_prop it -3"), "blocked");
    play_seconds(r, 1);
    CHECK_NEAR(r, figure_named(r, "ann").position.y, 3, 0.01);
    CHECK_TEXT(r, attempt(r, "ann: push_prop it 6"), "unreachable");
    play_seconds(r, 2);
    CHECK(r, prop_named(r, "it").position.y < 1);
    CHECK_NEAR(r, figure_named(r, "ann").position.y, 3, 0.01);
}

static void it_goes_up_a_ramp_and_shoves_what_is_in_the_way(void **state) {
    rehearsal *r = with_prop(state, "'kind': 'crate', 'mass': 60",
                             ", 'solids': [{'id': 'ramp', 'position': [6, 0.42], 'size': [7, 0.2], "
                             "'rotation_deg': 10}]");
    perform(r, "ann: push_prop it 7");
    CHECK_NEAR(r, prop_named(r, "it").position.x, 7, 0.1);
    r = with_prop(
        state,
        "'kind': 'crate'}, {'id': 'next', 'kind': 'crate', 'mass': 20, 'position': [3, 0.25]", "");
    perform(r, "ann: push_prop it 4");
    CHECK_NEAR(r, prop_named(r, "next").position.x, 4.5, 0.15);
}

static void what_cannot_be_moved_is_refused_with_its_reason(void **state) {
    rehearsal *r = with_prop(state, "'kind': 'crate', 'mass': 151", "");
    CHECK_TEXT(r, attempt(r, "ann: push_prop it 4"), "too_heavy");
    r = with_prop(state, of_kind("ladder"), "");
    CHECK_TEXT(r, attempt(r, "ann: pull_prop it 0"), "not_grabbable");
    r = with_prop(
        state,
        "'kind': 'crate', 'mass': 20}, {'id': 'next', 'kind': 'crate', 'position': [4, 0.25]", "");
    perform(r, "ann: pick_up_prop it");
    CHECK_TEXT(r, attempt(r, "ann: push_prop it 4"), "already_held");
    CHECK_TEXT(r, attempt(r, "ann: push_prop next 6"), "hands_full");
}

static void it_ends_cleanly_when_the_prop_goes_or_the_order_is_stopped(void **state) {
    static const char *const UPSETS[][2] = {
        {"remove it", "target_gone"}, {"ann: stop", "cancelled"}, {"ann: ragdoll", "interrupted"}};
    for (int i = 0; i < COUNT_OF(UPSETS); i++) {
        rehearsal *r = with_prop(state, of_kind("crate"), "");
        stickstage_ticket order = give_script(r, "ann: push_prop it 8");
        play_seconds(r, 3);
        give_script(r, "%s", UPSETS[i][0]);
        CHECK_TEXT(r, play_out(r, order), UPSETS[i][1]);
        perform(r, "ann: walk_to 0");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(any_figure_moves_any_load_either_way_with_its_hands_on_it),
        REHEARSAL_TEST(a_seat_goes_along_upright_with_its_sitter),
        REHEARSAL_TEST(a_heavier_load_is_slower),
        REHEARSAL_TEST(it_takes_up_the_load_again_after_a_shove),
        REHEARSAL_TEST(a_wall_blocks_the_prop_or_the_one_who_pulls),
        REHEARSAL_TEST(it_pulls_itself_off_no_edge),
        REHEARSAL_TEST(it_goes_up_a_ramp_and_shoves_what_is_in_the_way),
        REHEARSAL_TEST(what_cannot_be_moved_is_refused_with_its_reason),
        REHEARSAL_TEST(it_ends_cleanly_when_the_prop_goes_or_the_order_is_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
