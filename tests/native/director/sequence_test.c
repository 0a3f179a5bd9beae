// Sequences: order, parallel steps, join, wait_for, stand-ins and variables as numbers.
#include "support/cast.h"
#include "support/rehearsal.h"

static int tick_of_signal(rehearsal *r, const char *name) {
    return first_event(r, host_format("signal name=%s", name)).tick;
}

static void steps_that_take_no_time_share_a_tick(void **state) {
    rehearsal *r = rehearse(state, "{}");
    perform(r, "signal a\nwait 0\nsignal b\njoin\nsignal c");
    CHECK_TEXT(r, fields_of(r, "signal", "name"), "a b c");
    CHECK_EQUAL(r, tick_of(r), 1);
}

static void waits_add_up_without_drift(void **state) {
    rehearsal *r = rehearse(state, "{" ANN "}");
    perform(r, "signal from\nwait 0.5\nann: wait 0.25\nann: wait 1\nwait 0.25\nsignal to");
    CHECK_EQUAL(r, tick_of_signal(r, "to") - tick_of_signal(r, "from"), 120);
}

static void join_waits_for_the_longest_parallel_step(void **state) {
    rehearsal *r = rehearse(state, "{" ANN_AND_BOB "}");
    perform(r, "ann: wait 2 &\nbob: wait 1 &\nwait 0.5 &\nsignal early\njoin\nsignal late");
    CHECK_EQUAL(r, tick_of_signal(r, "early"), 1);
    CHECK_EQUAL(r, tick_of_signal(r, "late"), 121);
}

static void join_ignores_other_sequences(void **state) {
    rehearsal *r = rehearse(state, "{'script': 'wait 9 &'}");
    perform(r, "wait 1 &\njoin");
    CHECK_EQUAL(r, tick_of(r), 60);
}

static void a_script_ends_only_when_its_parallel_steps_have(void **state) {
    rehearsal *r = rehearse(state, "{}");
    perform(r, "wait 1 &\nsignal done");
    CHECK_EQUAL(r, tick_of(r), 60);
}

static void a_failure_does_not_stop_what_follows(void **state) {
    rehearsal *r = rehearse(state, "{" ANN "}");
    CHECK_TEXT(r, play_out(r, give_script(r, "ann: drop_prop\nann: walk_to 1\nsignal after")),
               "not_holding");
    CHECK_TEXT(r, fields_of(r, "action_finished ann", "status"), "failed succeeded");
    CHECK_EQUAL(r, count_of(r, "signal name=after"), 1);
}

static void an_id_is_echoed_when_the_command_ends(void **state) {
    rehearsal *r = rehearse(state, "{" ANN "}");
    perform(r, "ann: wait 0.5 id=nap &\nsignal a id=7\nsignal b");
    CHECK_TEXT(r, fields_of(r, "action_finished", "id"), "7 nap");
    CHECK_EQUAL(r, first_event(r, "action_finished ann id=nap status=succeeded").tick, 30);
}

static void wait_for_resumes_after_the_matching_event_only(void **state) {
    rehearsal *r = rehearse(state, "{'script': ['wait 1', 'signal no', 'wait 1', 'signal go']}");
    perform(r, "wait_for {'type': 'signal', 'name': 'go'}\nsignal heard");
    CHECK_EQUAL(r, tick_of_signal(r, "heard"), tick_of_signal(r, "go") + 1);
    int from = tick_of(r);
    CHECK_TEXT(r, play_out(r, give_script(r, "wait_for {'type': 'signal'} timeout=0.5")),
               "timeout");
    CHECK_EQUAL(r, tick_of(r) - from, 30);
}

static void wait_for_hears_the_end_of_any_command(void **state) {
    static const char *const COMMANDS_WITH_ID[] = {
        "{'actor': 'ann', 'type': 'wait', 'duration': 0.5, 'id': 'x'}",
        "{'type': 'wait', 'duration': 0.5, 'id': 'x'}",
        "{'type': 'run_script', 'script': 'wait 0.5', 'id': 'x'}",
        "{'type': 'wait_for', 'event': {'type': 'clicked'}, 'timeout': 0.5, 'id': 'x'}"};
    for (int i = 0; i < COUNT_OF(COMMANDS_WITH_ID); i++) {
        rehearsal *r = rehearse(state, "{" ANN "}");
        stickstage_ticket listening =
            give_script(r, "wait_for {'type': 'action_finished', 'id': 'x'} timeout=2");
        play_ticks(r, 1);
        give_command(r, "%s", COMMANDS_WITH_ID[i]);
        CHECK_TEXT(r, play_out(r, listening), "succeeded");
        CHECK_EQUAL(r, tick_of(r), 31);
    }
}

static void spawned_names_the_latest_spawn_of_its_own_sequence(void **state) {
    rehearsal *r = rehearse(state, "{}");
    give_script(r, "wait 0.1\nspawn {'id': 'other', 'kind': 'ball', 'position': [9, 1]}");
    perform(r, "spawn {'kind': 'ball', 'position': [0, 1]}\nspawn {'kind': 'crate', 'position':"
               " [2, 1]}\nwait_for {'type': 'hit', 'source': '$spawned'} timeout=1\n"
               "teleport $spawned (5, 1)");
    CHECK_NEAR(r, prop_named(r, "ball_1").position.x, 0, 0.01);
    CHECK_NEAR(r, prop_named(r, "crate_2").position.x, 5, 0.01);
    CHECK_NEAR(r, prop_named(r, "other").position.x, 9, 0.01);
    CHECK_TEXT(r, play_out(r, give_script(r, "remove $spawned")), "target_gone");
}

static void a_stickman_without_an_id_can_spawn_and_go_on_acting(void **state) {
    rehearsal *r = rehearse(state, "{}");
    perform(r, "spawn stickman={'position': [0, 0], 'actions': ["
               "{'type': 'spawn', 'prop': {'kind': 'ball', 'position': [1, 0]}},"
               "{'type': 'pick_up_prop', 'target_prop_id': '$spawned'},"
               "{'type': 'wait', 'duration': 1}, {'type': 'remove'}]}");
    play_until(r, "prop_picked_up stickman_1 ball_2", 4);
    play_seconds(r, 3);
    CHECK(r, !world_find(world_of(r), "stickman_1") && world_find(world_of(r), "ball_2"));
}

static void a_variable_stands_for_a_number_when_the_command_is_issued(void **state) {
    rehearsal *r = rehearse(state, "{" ANN ", 'variables': {'x': 1, 'word': 'far'}}");
    perform(r, "add_variable x 1.5\nann: walk_to $x &\nset_variable x 9\njoin\n"
               "spawn {'id': 'ball', 'kind': 'ball', 'position': ['$x', 0]}");
    CHECK_NEAR(r, figure_named(r, "ann").position.x, 2.5, 0.05);
    CHECK_NEAR(r, prop_named(r, "ball").position.x, 9, 0.001);
    CHECK_TEXT(r, play_out(r, give_script(r, "ann: walk $x")), "bad_value");
    CHECK_TEXT(r, play_out(r, give_script(r, "ann: walk $word")), "bad_value");
    CHECK_TEXT(r, play_out(r, give_script(r, "ann: walk $unset")), "bad_value");
}

static void a_stickmans_actions_run_like_a_script(void **state) {
    rehearsal *r = rehearse(
        state, "{'stickmen': [{'id': 'ann', 'position': [0, 0], 'actions': ["
               "{'type': 'wait', 'duration': 1}, {'type': 'signal', 'name': 'go'},"
               "{'actor': 'bob', 'type': 'face', 'direction': 'left'},"
               "{'type': 'walk_to', 'target_position': 1}]}, {'id': 'bob', 'position': [4, 0]}]}");
    play_until(r, "arrived ann", 4);
    CHECK_EQUAL(r, tick_of_signal(r, "go"), 61);
    CHECK_TEXT(r, fields_of(r, "action_finished", "source"), "ann bob ann");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(steps_that_take_no_time_share_a_tick),
        REHEARSAL_TEST(waits_add_up_without_drift),
        REHEARSAL_TEST(join_waits_for_the_longest_parallel_step),
        REHEARSAL_TEST(join_ignores_other_sequences),
        REHEARSAL_TEST(a_script_ends_only_when_its_parallel_steps_have),
        REHEARSAL_TEST(a_failure_does_not_stop_what_follows),
        REHEARSAL_TEST(an_id_is_echoed_when_the_command_ends),
        REHEARSAL_TEST(wait_for_resumes_after_the_matching_event_only),
        REHEARSAL_TEST(wait_for_hears_the_end_of_any_command),
        REHEARSAL_TEST(spawned_names_the_latest_spawn_of_its_own_sequence),
        REHEARSAL_TEST(a_stickman_without_an_id_can_spawn_and_go_on_acting),
        REHEARSAL_TEST(a_variable_stands_for_a_number_when_the_command_is_issued),
        REHEARSAL_TEST(a_stickmans_actions_run_like_a_script),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
