// `restart` puts the scene back as loaded.
#include "support/cast.h"
#include "support/rehearsal.h"

#define BUSY_SCENE                                                                                 \
    "{" ANN_AND_BOB ", 'variables': {'score': 1},"                                                 \
    "'props': [{'id': 'ball', 'kind': 'ball', 'position': [1, 2], 'velocity': [-0.5, 0]}],"        \
    "'script': ['bob: ragdoll', 'ann: pick_up_prop ball', 'ann: throw_prop 9'],"                   \
    "'rules': [{'id': 'r', 'when': {'type': 'timer', 'after': 0}, 'once': true,"                   \
    " 'then': [{'type': 'add_variable', 'name': 'score'}]}]}"

static void everything_is_as_loaded_and_the_ticks_go_on(void **state) {
    rehearsal *r = rehearse(state, BUSY_SCENE);
    const char *loaded = host_format("%s", stickstage_state(stage_of(r)));
    perform(r, "wait 2\nspawn zone={'id': 'z', 'position': [0, 0]}\nremove_rule r\nremove bob\n"
               "set world gravity 1\nset_variable extra 1\nrestart");
    CHECK_EQUAL(r, tick_of(r), 121);
    const char *again = stickstage_state(stage_of(r));
    CHECK_TEXT(r, host_at(again, "props"), host_at(loaded, "props"));
    CHECK_TEXT(r, host_at(again, "stickmen"), host_at(loaded, "stickmen"));
    CHECK_TEXT(r, host_at(again, "variables"), "{'score':1}");
    CHECK(r, !world_find(world_of(r), "z"));
}

static void the_second_run_repeats_the_first(void **state) {
    rehearsal *r = rehearse(state, BUSY_SCENE);
    play_ticks(r, 400);
    const char *first = host_format("%s", stickstage_state(stage_of(r)));
    perform(r, "restart");
    play_ticks(r, 400);
    const char *second = stickstage_state(stage_of(r));
    CHECK_TEXT(r, host_at(second, "props"), host_at(first, "props"));
    CHECK_TEXT(r, host_at(second, "stickmen"), host_at(first, "stickmen"));
    CHECK_TEXT(r, fields_of(r, "start", "tick"), "1 402");
    CHECK_TEXT(r, fields_of(r, "timer", "tick"), "1 402");
}

static void it_cancels_all_else_but_its_own_sequence_goes_on(void **state) {
    rehearsal *r = rehearse(state, "{" ANN "}");
    stickstage_ticket walking = give_script(r, "ann: walk_to 30\nsignal never");
    stickstage_ticket waiting = give_command(r, "{'type': 'wait', 'duration': 9}");
    perform(r, "wait 1\nrestart\nsignal after");
    CHECK_TEXT(r, outcome_of(r, walking), "cancelled");
    CHECK_TEXT(r, outcome_of(r, waiting), "cancelled");
    play_seconds(r, 1);
    CHECK_TEXT(r, fields_of(r, "signal", "name"), "after");
}

static void commands_given_right_after_it_go_to_the_new_scene(void **state) {
    rehearsal *r = rehearse(state, "{" ANN "}");
    give_command(r, "{'type': 'restart'}");
    CHECK_TEXT(r, play_out(r, give_script(r, "ann: walk_to 1")), "succeeded");
    CHECK_NEAR(r, figure_named(r, "ann").position.x, 1, 0.05);
}

static void events_from_before_it_fire_no_rules(void **state) {
    rehearsal *r = rehearse(
        state, "{" ANN ", 'rules': [{'when': {'type': 'signal'}, 'then': [{'type': 'add_variable',"
               " 'name': 'signals'}]}, {'when': {'type': 'action_finished', 'source': 'ann'},"
               " 'then': [{'type': 'add_variable', 'name': 'ends'}]}]}");
    give_script(r, "ann: walk_to 30");
    perform(r, "wait 1\nsignal before\nrestart\nsignal after\nwait 0.1");
    CHECK_EQUAL(r, number_named(r, "signals"), 1);
    CHECK_EQUAL(r, number_named(r, "ends"), 0);
}

static void a_new_seed_changes_the_luck(void **state) {
    rehearsal *r = rehearse(state, "{" ANN ", 'seed': 5, 'script': 'ann: ragdoll'}");
    static const char *const SEEDS[] = {"", "5", "6"};
    vec2 heads[3];
    for (int i = 0; i < 3; i++) {
        perform(r, "restart %s\nwait 1.5", SEEDS[i]);
        heads[i] = figure_named(r, "ann").joints[JOINT_HEAD];
    }
    CHECK_AT(r, heads[1], heads[0], 0);
    CHECK(r, v2_distance(heads[2], heads[0]) > 0);
}

static void restarting_for_ever_uses_no_more_memory(void **state) {
    rehearsal *r = rehearse(state, BUSY_SCENE);
    size_t settled = 0;
    for (int round = 0; round < 12; round++) {
        perform(r, "wait 1\npointer (4, 0.1) true\npointer (5, 1)\npointer down=false\nrestart");
        if (round == 2) settled = bytes_in_use(r);
    }
    CHECK_EQUAL(r, bytes_in_use(r), settled);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(everything_is_as_loaded_and_the_ticks_go_on),
        REHEARSAL_TEST(the_second_run_repeats_the_first),
        REHEARSAL_TEST(it_cancels_all_else_but_its_own_sequence_goes_on),
        REHEARSAL_TEST(commands_given_right_after_it_go_to_the_new_scene),
        REHEARSAL_TEST(events_from_before_it_fire_no_rules),
        REHEARSAL_TEST(a_new_seed_changes_the_luck),
        REHEARSAL_TEST(restarting_for_ever_uses_no_more_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
