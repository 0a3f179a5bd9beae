// Triggers, matching, a rule's options, editing rules, and rules that run away.
#include "support/cast.h"
#include "support/rehearsal.h"

#define COUNT_IT "'then': [{'type': 'add_variable', 'name': 'fired'}]"
#define SIGNALS(name) "'then': [{'type': 'signal', 'name': '" name "'}]"

// A show in which every event happens.
static rehearsal *play_the_show(void **state, const char *rules) {
    rehearsal *r = rehearse(
        state,
        "{'stickmen': [{'id': 'ann', 'position': [0, 0], 'tags': ['hero']},"
        " {'id': 'bob', 'position': [-4, 0], 'rest_timeout': 0}],"
        "'props': [{'id': 'sword', 'kind': 'sword', 'position': [0.5, 0], 'tags': ['sharp']},"
        " {'id': 'stray', 'kind': 'ball', 'position': [1990, 900], 'velocity': [90, 0]}],"
        "'zones': [{'id': 'gate', 'position': [2, 1], 'size': [0.5, 6]}], 'rules': [%s]}",
        rules);
    perform(r, "bob: ragdoll\nsignal go\nset_variable score 3\nkey a\nkey a false\n"
               "pointer (0, 1.3) true\npointer down=false\nann: pick_up_prop sword hand=left\n"
               "ann: drop_prop\nwait 1\nann: pick_up_prop sword hand=right\nann: walk_to 0.5\n"
               "ann: throw_prop 6 id=toss\nwait 2");
    if (!count_of(r, "recovered")) play_until(r, "recovered", 10);
    play_ticks(r, 2);
    return r;
}

static void each_trigger_fires_for_the_events_that_match_it(void **state) {
    static const struct {
        const char *when;
        int firings;
    } CASES[] = {
        {"'prop_picked_up'", 2},
        {"'prop_picked_up', 'source': 'ann', 'target': 'sword'", 2},
        {"'prop_picked_up', 'source': 'sword', 'target': 'ann'", 2},
        {"'prop_picked_up', 'source': 'tag:hero', 'target': 'kind:sword', 'hand': 'left'", 1},
        {"'prop_picked_up', 'source': 'bob'", 0},
        {"'prop_picked_up', 'target': 'kind:ball'", 0},
        {"'prop_dropped', 'source': 'tag:sharp', 'cause': 'manual'", 1},
        {"'prop_dropped', 'cause': 'disarm'", 0},
        {"'prop_thrown', 'target': 'kind:stickman', 'in_range': true", 1},
        {"'prop_thrown', 'in_range': false", 0},
        {"'prop_landed', 'source': 'sword', 'target': 'floor'", 2},
        {"'hit', 'source': 'bob', 'target': 'sword'", 0},
        {"'hit', 'source': 'sword', 'target': 'floor'}, 'once': true, 'x-': {'a': 1", 1},
        {"'ragdolled', 'source': 'bob', 'cause': 'command'", 1},
        {"'ragdolled', 'cause': 'impact'", 0},
        {"'recovery_started', 'source': 'bob'", 1},
        {"'recovered', 'source': 'bob'", 1},
        {"'recovered', 'source': 'ann'", 0},
        {"'arrived', 'source': 'ann'", 1},
        {"'arrived', 'target': 'gate'", 0},
        {"'zone_entered', 'source': 'sword', 'target': 'gate'", 1},
        {"'zone_left', 'source': 'sword'", 1},
        {"'start'", 1},
        {"'timer', 'after': 1", 1},
        {"'signal', 'name': 'go'", 1},
        {"'signal', 'name': 'gone'", 0},
        {"'variable_changed', 'name': 'score', 'value': 3", 1},
        {"'variable_changed', 'name': 'score', 'value': 4", 0},
        {"'key_pressed', 'key': 'KeyA'", 1},
        {"'key_released', 'key': 'a'", 1},
        {"'key_pressed', 'key': 'b'", 0},
        {"'clicked', 'target': 'ann', 'position': [0, 1.3]", 1},
        {"'clicked', 'target': 'bob'", 0},
        {"'action_finished', 'action': 'pick_up_prop', 'status': 'succeeded'", 2},
        {"'action_finished', 'source': 'ann', 'target': 'sword', 'id': 'toss'", 1},
        {"'action_finished', 'status': 'failed'", 0},
        {"'warning', 'source': 'stray'", 1},
    };
    const char *rules = "";
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        rules = host_format("%s%s{'when': {'type': %s}, 'then': [{'type': 'add_variable', 'name': "
                            "'n%d'}]}",
                            rules, i ? "," : "", CASES[i].when, i);
    }
    rehearsal *r = play_the_show(state, rules);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        double firings = number_named(r, host_format("n%d", i));
        if (firings != CASES[i].firings) FAIL(r, "%s fired %g times", CASES[i].when, firings);
    }
}

static void then_starts_on_the_next_tick_with_the_events_ends(void **state) {
    rehearsal *r = rehearse(
        state,
        "{" ANN_AND_BOB
        ", " BALL_AT(4.4) ", 'rules': [{'when': {'type': 'prop_picked_up',"
                          " 'source': 'ball'}, 'then': [{'actor': '$source', 'type': 'ragdoll'},"
                          " {'type': 'wait', 'duration': 0.5}, {'type': 'remove', 'target_id': "
                          "'$target'}]}]}");
    give_script(r, "bob: pick_up_prop ball");
    int picked = play_until(r, "prop_picked_up", 3).tick;
    play_ticks(r, 30);
    CHECK_EQUAL(r, first_event(r, "ragdolled bob").tick, picked + 1);
    CHECK(r, world_find(world_of(r), "ball"));
    play_ticks(r, 1);
    CHECK(r, !world_find(world_of(r), "ball"));
}

static void rules_fire_in_list_order_whichever_event_came_first(void **state) {
    rehearsal *r = rehearse(
        state,
        "{'rules': [{'id': 'a', 'when': {'type': 'key_released'}, " SIGNALS(
            "a") "},"
                 "{'id': 'b', 'when': {'type': 'key_pressed'}, " SIGNALS(
                     "b") "},"
                          "{'id': 'c', 'when': {'type': 'key_released'}, " SIGNALS("c") "}]}");
    perform(r, "key x\nkey x false\nwait 0.1\nmove_rule c 0\nkey x\nkey x false\nwait 0.1");
    CHECK_TEXT(r, fields_of(r, "signal", "name"), "a b c c a b");
}

static double firings_with(void **state, const char *options) {
    rehearsal *r = rehearse(state,
                            "{" ANN_AND_BOB ", 'rules': [{'when': {'type': 'action_finished',"
                            " 'action': 'stop'}, " COUNT_IT "%s}]}",
                            options);
    perform(r, "ann: stop\nann: stop\nwait 0.5\nbob: stop\nwait 0.5\nann: stop\nwait 0.1");
    return number_named(r, "fired");
}

static void once_cooldown_and_enabled_thin_out_the_firings(void **state) {
    assert_int_equal(firings_with(state, ""), 4);
    assert_int_equal(firings_with(state, ", 'once': true"), 1);
    assert_int_equal(firings_with(state, ", 'once': 'per_source'"), 2);
    assert_int_equal(firings_with(state, ", 'cooldown': 0.5"), 3);
    assert_int_equal(firings_with(state, ", 'cooldown': 0.52"), 2);
    assert_int_equal(firings_with(state, ", 'cooldown': 1.1"), 1);
    assert_int_equal(firings_with(state, ", 'cooldown': 0.005"), 3);
    assert_int_equal(firings_with(state, ", 'enabled': false"), 0);
}

static void a_failed_condition_does_not_use_up_once(void **state) {
    rehearsal *r = rehearse(state, "{'rules': [{'when': {'type': 'signal'}, 'once': true, " COUNT_IT
                                   ", 'if': [{'type': 'key_down', 'key': 'a'}]}]}");
    perform(r, "signal x\nwait 0.1\nkey a\nwait 0.1");
    CHECK_EQUAL(r, number_named(r, "fired"), 0);
    perform(r, "signal x\nwait 0.1\nsignal x\nwait 0.1");
    CHECK_EQUAL(r, number_named(r, "fired"), 1);
}

static void timers_count_from_when_their_rule_was_added(void **state) {
    rehearsal *r =
        rehearse(state, "{'rules': [{'id': 'late', 'when': {'type': 'timer', 'after': 1.5}},"
                        "{'id': 'beat', 'when': {'type': 'timer', 'every': 0.71}, " COUNT_IT "},"
                        "{'id': 'both', 'when': {'type': 'timer', 'after': 0.1, 'every': 1}}]}");
    play_ticks(r, 9);
    perform(r, "add_rule {'id': 'new', 'when': {'type': 'timer', 'every': 1}}");
    play_ticks(r, 130);
    CHECK_TEXT(r, fields_of(r, "timer rule_id=late", "tick"), "90");
    CHECK_TEXT(r, fields_of(r, "timer rule_id=beat", "tick"), "43 85 128");
    CHECK_TEXT(r, fields_of(r, "timer rule_id=both", "tick"), "6 66 126");
    CHECK_TEXT(r, fields_of(r, "timer rule_id=new", "tick"), "70 130");
    CHECK_EQUAL(r, number_named(r, "fired"), 3);
}

static void rules_can_be_edited_while_they_run(void **state) {
    rehearsal *r = rehearse(
        state, "{'rules': [{'id': 'r', 'when': {'type': 'key_pressed'}, 'then': [{'type': "
               "'update_rule', 'rule': {'id': 'r', 'when': {'type': 'key_pressed'}, 'then': ["
               "{'type': 'remove_rule', 'rule_id': 'r'}, {'type': 'wait', 'duration': 0.05},"
               " {'type': 'signal', 'name': 'second'}]}}, {'type': 'signal', 'name': 'first'}]}]}");
    perform(r, "key a\nwait 0.2\nkey b\nwait 0.2\nkey c\nwait 0.2");
    CHECK_TEXT(r, fields_of(r, "signal", "name"), "first second");
    CHECK_TEXT(r, stickstage_rules(stage_of(r)), "[]");
    CHECK_TEXT(r, play_out(r, give_script(r, "remove_rule r")), "target_gone");
    const char *adding = "add_rule {'id': 'twin', 'when': {'type': 'start'}}";
    CHECK_TEXT(r, play_out(r, give_script(r, "%s\n%s", adding, adding)), "duplicate_id");
}

static void rules_that_multiply_are_held_to_1024_sequences(void **state) {
    rehearsal *r =
        rehearse(state, "{'script': 'signal x', 'rules': [{'id': 'echo', 'when': {'type':"
                        " 'signal'}, 'then': [{'type': 'signal', 'name': 'x'},"
                        " {'type': 'signal', 'name': 'x'}]}]}");
    play_ticks(r, 15);
    size_t settled = bytes_in_use(r);
    play_ticks(r, 5);
    CHECK_EQUAL(r, count_of(r, "signal tick=5"), 16);
    CHECK_EQUAL(r, count_of(r, "signal tick=20"), 2048);
    CHECK_EQUAL(r, count_of(r, "warning rule_id=echo tick=20"), 1);
    CHECK_EQUAL(r, bytes_in_use(r), settled);
    perform(r, "remove_rule echo\nwait 0.1");
    CHECK_EQUAL(r, world_of(r)->events.count, 0);
}

static void long_runaway_rules_issue_a_bounded_number_of_commands(void **state) {
    rehearsal *r = rehearse(
        state, "{'script': 'signal x', 'rules': [{'when': {'type': 'signal'}, 'then': %s}]}",
        host_repeat("[", "{'type': 'signal', 'name': 's%d'}", 200, "]"));
    play_ticks(r, 6);
    CHECK_EQUAL(r, count_of(r, "signal tick=6"), 4096);
    perform(r, "key a");
    CHECK_EQUAL(r, first_event(r, "key_pressed").tick, 7);
}

static void a_runaway_rule_cannot_spawn_a_crowd_into_one_spot(void **state) {
    static const char *const SPAWNED[] = {"'stickman': {", "'prop': {'kind': 'ball', "};
    for (thing_kind kind = THING_STICKMAN; kind <= THING_PROP; kind++) {
        rehearsal *r = rehearse(
            state,
            "{'script': 'signal x', 'rules': [{'when': {'type': 'signal'}, 'then': [{'type': "
            "'signal', 'name': 'x'}, {'type': 'signal', 'name': 'x'}, {'type': 'spawn', %s"
            "'position': [0, 0]}}]}]}",
            SPAWNED[kind]);
        play_ticks(r, 8);
        int spawned = world_of(r)->things[kind].count;
        CHECK_BETWEEN(r, spawned, 24, 100);
        CHECK_EQUAL(r, spawned + count_of(r, "action_finished stage reason=blocked"), 127);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(each_trigger_fires_for_the_events_that_match_it),
        REHEARSAL_TEST(then_starts_on_the_next_tick_with_the_events_ends),
        REHEARSAL_TEST(rules_fire_in_list_order_whichever_event_came_first),
        REHEARSAL_TEST(once_cooldown_and_enabled_thin_out_the_firings),
        REHEARSAL_TEST(a_failed_condition_does_not_use_up_once),
        REHEARSAL_TEST(timers_count_from_when_their_rule_was_added),
        REHEARSAL_TEST(rules_can_be_edited_while_they_run),
        REHEARSAL_TEST(rules_that_multiply_are_held_to_1024_sequences),
        REHEARSAL_TEST(long_runaway_rules_issue_a_bounded_number_of_commands),
        REHEARSAL_TEST(a_runaway_rule_cannot_spawn_a_crowd_into_one_spot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
