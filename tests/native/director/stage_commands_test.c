// spawn, remove, set, teleport and push, also on things that are in use.
#include "support/cast.h"
#include "support/rehearsal.h"

static void spawn_makes_each_kind_of_thing_and_refuses_a_used_id(void **state) {
    rehearsal *r = rehearse(state, "{'world': {'stickman_defaults': {'height': 0.9}}}");
    perform(r,
            "spawn solid={'position': [0, 0.5]}\nspawn stickman={'position': [0, 1]}\n"
            "spawn zone={'position': [0, 1.5]}\nspawn label={'position': [0, 3], 'text': 'hi'}\n"
            "spawn {'id': 'b', 'kind': 'ball', 'position': [3, 1], 'velocity': [2, 0]}\nwait 0.3");
    CHECK_EQUAL(r, count_of(r, "zone_entered stickman_2 zone_3"), 1);
    CHECK_BETWEEN(r, figure_named(r, "stickman_2").joints[JOINT_HEAD].y, 1.75, 1.9);
    CHECK_NEAR(r, prop_named(r, "b").position.x, 3.6, 0.001);
    CHECK(r, world_find(world_of(r), "label_4"));
    CHECK_TEXT(r, play_out(r, give_script(r, "spawn zone={'id': 'b', 'position': [0, 0]}")),
               "duplicate_id");
}

static void spawn_fails_at_the_limit(void **state) {
    rehearsal *r = rehearse(state, "{'labels': %s}",
                            host_repeat("[", "{'id': 'l%d', 'position': [0, 0]}", 9999, "]"));
    perform(r, "spawn label={'position': [0, 0]}");
    CHECK_TEXT(r, play_out(r, give_script(r, "spawn label={'position': [0, 0]}")), "over_limit");
}

static void remove_takes_a_whole_kind_or_tag(void **state) {
    rehearsal *r =
        rehearse(state, "{'props': [{'id': 'a', 'kind': 'ball', 'position': [0, 0]},"
                        "{'id': 'b', 'kind': 'ball', 'position': [1, 0]},"
                        "{'id': 'c', 'kind': 'crate', 'position': [2, 0], 'tags': ['junk']},"
                        "{'id': 'd', 'kind': 'crate', 'position': [3, 0]}],"
                        "'solids': [{'id': 'e', 'position': [5, 0], 'tags': ['junk']}]}");
    perform(r, "remove kind:ball\nremove tag:junk\nremove kind:ball");
    CHECK_EQUAL(r, world_of(r)->names.count, 1);
    CHECK(r, world_find(world_of(r), "d"));
}

static void removing_a_held_prop_frees_the_hand(void **state) {
    rehearsal *r = rehearse_holding(state, of_kind("sword"), "");
    CHECK_TEXT(r, play_out(r, give_script(r, "ann: throw_prop 5 &\nwait 0.3\nremove it")),
               "not_holding");
    CHECK_TEXT(r, figure_named(r, "ann").holding[SIDE_RIGHT], NULL);
    play_seconds(r, 1);
}

static void removing_a_holder_drops_its_prop(void **state) {
    rehearsal *r = rehearse_holding(state, of_kind("ball"), "");
    perform(r, "remove ann\nwait 1");
    CHECK_EQUAL(r, count_of(r, "prop_dropped ann it"), 1);
    CHECK_EQUAL(r, count_of(r, "prop_landed it floor"), 1);
}

static void what_rests_on_a_thing_falls_when_it_goes(void **state) {
    static const char *const WAYS[] = {"remove base", "base: teleport 20"};
    static const char *const BASES[] = {
        "solid={'id': 'base', 'position': [0, 0.25], 'size': [4, 0.5]}",
        "{'id': 'base', 'position': [0, 0.25], 'shapes': [{'box': [4, 0.5]}], 'mass': 300,"
        " 'obstacle': true}"};
    for (int i = 0; i < 4; i++) {
        rehearsal *r = rehearse(state, "{}");
        perform(r,
                "spawn %s\nspawn {'id': 'box', 'kind': 'crate', 'position': [1, 0.76]}\n"
                "spawn stickman={'id': 'ann', 'position': [-1, 0.5]}\nwait 2",
                BASES[i / 2]);
        CHECK_NEAR(r, figure_named(r, "ann").position.y, 0.5, 0.03);
        perform(r, "%s\nwait 1.5", WAYS[i % 2]);
        CHECK_NEAR(r, prop_named(r, "box").center.y, 0.25, 0.02);
        CHECK_NEAR(r, figure_named(r, "ann").position.y, 0, 0.02);
    }
}

static void a_solid_put_over_things_moves_them_out(void **state) {
    static const char *const WAYS[] = {"spawn solid={'position': [0, 0.5], 'size': [12, 1]}",
                                       "block: teleport (0, 0.5)",
                                       "block: teleport (0, -0.5)\nblock: set size (12, 3)"};
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        rehearsal *r = rehearse_holding(
            state, of_kind("sword"),
            ", 'solids': [{'id': 'block', 'position': [30, 0.5], 'size': [12, 1]}]");
        perform(r,
                "spawn {'id': 'box', 'kind': 'crate', 'position': [2, 0]}\nspawn stickman="
                "{'id': 'bob', 'position': [-3, 0], 'auto_recover': false}\nbob: ragdoll\nwait 5");
        allow_a_jump(r);
        perform(r, "%s\nwait 2", WAYS[i]);
        CHECK_AT(r, prop_named(r, "box").center, v2(2, 1.25F), 0.03);
        CHECK_AT(r, figure_named(r, "ann").position, v2(0, 1), 0.1);
        CHECK_BETWEEN(r, figure_named(r, "bob").joints[JOINT_PELVIS].y, 1, 1.5);
        CHECK_TEXT(r, prop_named(r, "it").held_by, "ann");
    }
}

static void a_floor_that_comes_back_lifts_what_had_sunk(void **state) {
    rehearsal *r = rehearse(state, "{" ANN ", " BALL_AT(2) "}");
    perform(r, "wait 1\nset world floor false\nwait 0.6");
    CHECK_NEAR(r, prop_named(r, "ball").center.y, 0.12 - GRAVITY * 0.18, 0.1);
    allow_a_jump(r);
    perform(r, "set world floor true\nwait 3");
    CHECK_NEAR(r, prop_named(r, "ball").center.y, 0.12, 0.02);
    CHECK_NEAR(r, figure_named(r, "ann").position.y, 0, 0.02);
}

static void set_takes_effect_and_null_brings_back_the_kinds_value(void **state) {
    rehearsal *r = rehearse(state, "{" ANN ", " BALL_AT(0.4) "}");
    CHECK_TEXT(r, play_out(r, give_script(r, "ball: set mass 90\nann: pick_up_prop ball")),
               "too_heavy");
    perform(r, "ball: set mass null\nann: pick_up_prop ball\nann: set facing left\nwait 1");
    CHECK_EQUAL(r, ((const prop_def *)world_find(world_of(r), "ball")->def)->mass, 0.5);
    CHECK_EQUAL(r, figure_named(r, "ann").facing, FACING_LEFT);
    perform(r, "set world gravity 2\nball: set position (5, 9)\nwait 1");
    CHECK_AT(r, prop_named(r, "ball").center, v2(5, 8), 0.002);
    perform(r, "ball: set velocity (0, 0)\nset world gravity null\nwait 1");
    CHECK_NEAR(r, prop_named(r, "ball").center.y, 8 - GRAVITY / 2, 0.002);
}

static void a_held_prop_stays_held_through_a_change(void **state) {
    rehearsal *r = rehearse_holding(state, of_kind("bat"), "");
    perform(r, "it: set mass 3\nit: set obstacle true\nit: set bounce 1\nann: set mass 40\n"
               "it: set grip {'x': 0.2}\nann: walk_to 2");
    CHECK_TEXT(r, prop_named(r, "it").held_by, "ann");
    CHECK_NEAR(r, v2_distance(prop_named(r, "it").grip, prop_named(r, "it").position), 0.2, 0.001);
}

static void teleport_brings_what_is_held_and_keeps_out_of_solids(void **state) {
    rehearsal *r =
        rehearse_holding(state, of_kind("sword"),
                         ", 'solids': [{'id': 'rock', 'position': [20, 0.5], 'size': [4, 1]}]");
    allow_a_jump(r);
    perform(r, "ann: teleport -10");
    CHECK_AT(r, figure_named(r, "ann").position, v2(-10, 0), 0.01);
    CHECK_TEXT(r, prop_named(r, "it").held_by, "ann");
    perform(r, "it: teleport (20, 0.8)\nwait 2");
    CHECK_EQUAL(r, count_of(r, "prop_dropped ann it"), 1);
    CHECK_BETWEEN(r, prop_named(r, "it").center.y, 1, 1.1);
    allow_a_jump(r);
    perform(r, "ann: teleport (19, 0)\nwait 1");
    CHECK_BETWEEN(r, depth_at(r, figure_named(r, "ann").position), -0.02, 0.02);
}

static void push_adds_to_a_props_velocity(void **state) {
    rehearsal *r = rehearse(state, "{'world': {'gravity': 0}, 'props': [{'id': 'it', 'kind': "
                                   "'crate', 'position': [0, 9], 'velocity': [1, 0]}]}");
    perform(r, "it: push (2, -1)");
    CHECK_AT(r, prop_named(r, "it").velocity, v2(3, -1), 0.001);
}

static void a_gentle_push_staggers_and_a_hard_one_fells(void **state) {
    rehearsal *r = rehearse_holding(state, of_kind("ball"), "");
    perform(r, "ann: push (2, 0)\nwait 2");
    CHECK_BETWEEN(r, figure_named(r, "ann").position.x, 0.1, 2);
    CHECK_EQUAL(r, count_of(r, "ragdolled"), 0);
    perform(r, "ann: push (-6, 0)");
    CHECK_EQUAL(r, count_of(r, "ragdolled ann") + count_of(r, "prop_dropped cause=disarm"), 2);
    CHECK_NEAR(r, figure_named(r, "ann").velocity.x, -6, 0.6);
}

static void spawning_and_removing_gives_all_memory_back(void **state) {
    rehearsal *r = rehearse(state, "{" ANN "}");
    size_t settled = 0;
    for (int round = 0; round < 8; round++) {
        perform(r, "spawn stickman={'id': 'bob', 'position': [3, 0], 'tags': ['t']}\n"
                   "spawn {'id': 'it', 'kind': 'sword', 'position': [3.4, 0], 'tags': ['t']}\n"
                   "spawn zone={'position': [3, 1], 'tags': ['t']}\n"
                   "spawn solid={'position': [9, 1], 'tags': ['t']}\n"
                   "spawn label={'position': [0, 0], 'text': 'a', 'tags': ['t']}\n"
                   "set $spawned text longer\nset camera follow bob\nset_variable v text\n"
                   "add_rule {'id': 'r', 'when': {'type': 'ragdolled'}, 'once': 'per_source'}\n"
                   "key a\nkey a false\nbob: pick_up_prop it\n"
                   "bob: ragdoll\nwait 0.5\nremove tag:t\nremove_rule r\n"
                   "wait 0.1");
        if (round == 2) settled = bytes_in_use(r);
    }
    CHECK_EQUAL(r, bytes_in_use(r), settled);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(spawn_makes_each_kind_of_thing_and_refuses_a_used_id),
        REHEARSAL_TEST(spawn_fails_at_the_limit),
        REHEARSAL_TEST(remove_takes_a_whole_kind_or_tag),
        REHEARSAL_TEST(removing_a_held_prop_frees_the_hand),
        REHEARSAL_TEST(removing_a_holder_drops_its_prop),
        REHEARSAL_TEST(what_rests_on_a_thing_falls_when_it_goes),
        REHEARSAL_TEST(a_solid_put_over_things_moves_them_out),
        REHEARSAL_TEST(a_floor_that_comes_back_lifts_what_had_sunk),
        REHEARSAL_TEST(set_takes_effect_and_null_brings_back_the_kinds_value),
        REHEARSAL_TEST(a_held_prop_stays_held_through_a_change),
        REHEARSAL_TEST(teleport_brings_what_is_held_and_keeps_out_of_solids),
        REHEARSAL_TEST(push_adds_to_a_props_velocity),
        REHEARSAL_TEST(a_gentle_push_staggers_and_a_hard_one_fells),
        REHEARSAL_TEST(spawning_and_removing_gives_all_memory_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
