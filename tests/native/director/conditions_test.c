// Conditions, and the variables that they read.
#include "support/cast.h"
#include "support/rehearsal.h"

typedef struct claim {
    const char *condition;
    bool holds;
} claim;

// Asks each as it is and with `not`, when Ann stops.
static void ask(rehearsal *r, const claim *claims, int count) {
    for (int i = 0; i < 2 * count; i++) {
        perform(
            r,
            "add_rule {'when': {'type': 'action_finished', 'action': 'stop'}, 'if': [{'not': %s,"
            " 'type': %s}], 'then': [{'type': 'signal', 'name': 'c%d'}]}",
            i % 2 ? "true" : "false", claims[i / 2].condition, i);
    }
    perform(r, "ann: stop\nwait 0.1");
    for (int i = 0; i < 2 * count; i++) {
        if (count_of(r, host_format("signal name=c%d", i)) == (claims[i / 2].holds != i % 2))
            continue;
        FAIL(r, "wrong answer to %s%s", i % 2 ? "not " : "", claims[i / 2].condition);
    }
}

static void conditions_see_the_stage_as_it_is(void **state) {
    rehearsal *r = rehearse_holding(
        state, "'kind': 'ball', 'tags': ['toy']",
        ", 'zones': [{'id': 'home', 'position': [0, 1], 'size': [2, 1], 'tags': ['safe']},"
        "{'id': 'mat', 'position': [0, 0], 'size': [2, 0.4]}]");
    perform(r, "spawn stickman={'id': 'bob', 'position': [3, 0]}\nkey space\nkey a\nkey a false\n"
               "spawn {'id': 'box', 'kind': 'crate', 'position': [-5, 0]}\n"
               "spawn stickman={'id': 'cy', 'position': [9, 0]}\ncy: ragdoll");
    static const claim CLAIMS[] = {
        {"'holding', 'actor': 'ann'", true},
        {"'holding', 'actor': 'bob'", false},
        {"'holding', 'actor': '$source', 'target_id': 'it'", true},
        {"'holding', 'actor': 'ann', 'target_id': 'tag:toy'", true},
        {"'holding', 'actor': 'ann', 'target_id': 'box'", false},
        {"'holding', 'actor': 'ann', 'target_id': '$target'", false},
        {"'state', 'actor': 'ann', 'state': 'animated'", true},
        {"'state', 'actor': 'cy', 'state': 'ragdoll'", true},
        {"'state', 'actor': 'cy', 'state': 'recovering'", false},
        {"'near', 'actor': 'ann', 'target_id': 'bob', 'distance': 3.2", true},
        {"'near', 'actor': 'ann', 'target_id': 'bob', 'distance': 2.8", false},
        {"'near', 'actor': 'ann', 'target_id': 'kind:stickman', 'distance': 2", false},
        {"'near', 'actor': 'ann', 'target_id': 'kind:crate', 'distance': 5.1", true},
        {"'in_zone', 'actor': 'ann', 'target_id': 'home'", true},
        {"'in_zone', 'actor': 'it', 'target_id': 'tag:safe'", true},
        {"'in_zone', 'actor': 'ann', 'target_id': 'mat'", false},
        {"'in_zone', 'actor': 'bob', 'target_id': 'home'", false},
        {"'key_down', 'key': 'Space'", true},
        {"'key_down', 'key': 'a'", false},
        {"'chance', 'probability': 1", true},
        {"'chance', 'probability': 0", false},
    };
    ask(r, CLAIMS, COUNT_OF(CLAIMS));
}

#define COMPARE(name, op, value) "'variable', 'name': '" name "', 'op': '" op "', 'value': " value

static void variables_compare_by_kind(void **state) {
    rehearsal *r =
        rehearse(state, "{" ANN ", 'variables': {'n': 2, 'top': 5, 'who': 'ann', 'open': true}}");
    static const claim CLAIMS[] = {
        {COMPARE("n", "==", "2"), true},       {COMPARE("n", "==", "3"), false},
        {COMPARE("n", "!=", "2"), false},      {COMPARE("n", "!=", "'two'"), true},
        {COMPARE("n", "<", "2"), false},       {COMPARE("n", "<", "'$top'"), true},
        {COMPARE("n", "<=", "2"), true},       {COMPARE("n", "<=", "1"), false},
        {COMPARE("n", ">", "2"), false},       {COMPARE("n", ">", "-1"), true},
        {COMPARE("n", ">=", "2"), true},       {COMPARE("n", ">=", "2.5"), false},
        {COMPARE("who", "==", "'ann'"), true}, {COMPARE("who", "==", "'bob'"), false},
        {COMPARE("who", ">", "0"), false},     {COMPARE("open", "==", "true"), true},
        {COMPARE("unset", "==", "0"), true},   {COMPARE("unset", "==", "false"), true},
    };
    ask(r, CLAIMS, COUNT_OF(CLAIMS));
}

static void all_conditions_must_hold(void **state) {
    rehearsal *r = rehearse(
        state,
        "{'rules': [{'when': {'type': 'key_pressed'}, 'if': [{'type': 'key_down', 'key': "
        "'a'}, {'type': 'key_down', 'key': 'b'}], 'then': [{'type': 'signal', 'name': 'x'}]}]}");
    perform(r, "key a\nwait 0.1\nkey a false\nkey b\nwait 0.1\nkey a\nwait 0.1");
    CHECK_TEXT(r, fields_of(r, "signal", "tick"), "14");
}

static const char *lucky_ticks(void **state, int seed) {
    rehearsal *r = rehearse(state,
                            "{'seed': %d, 'rules': [{'when': {'type': 'timer', 'every': 0.001},"
                            " 'if': [{'type': 'chance', 'probability': 0.25}],"
                            " 'then': [{'type': 'signal', 'name': 'x'}]}]}",
                            seed);
    play_ticks(r, 2000);
    // Four standard deviations, each √(2000 · 0.25 · 0.75).
    CHECK_NEAR(r, count_of(r, "signal"), 500, 78);
    return fields_of(r, "signal", "tick");
}

static void chance_keeps_its_odds_and_follows_the_seed(void **state) {
    assert_string_equal(lucky_ticks(state, 1), lucky_ticks(state, 1));
    assert_string_not_equal(lucky_ticks(state, 1), lucky_ticks(state, 2));
}

static void a_variable_reports_only_real_changes(void **state) {
    rehearsal *r = rehearse(state, "{'variables': {'score': 1}}");
    perform(r, "set_variable score 1\nadd_variable score 0\nadd_variable Score\n"
               "add_variable score $score\nadd_variable lives -0.5\nset_variable who ann\n"
               "set_variable who $who\nset_variable copy $who\nset_variable who true");
    CHECK_TEXT(r, fields_of(r, "variable_changed", "name"), "score score lives who copy who");
    CHECK_TEXT(r, fields_of(r, "variable_changed", "value"), "2 4 -0.5 ann ann true");
    CHECK_TEXT(r, play_out(r, give_script(r, "add_variable copy 1")), "bad_value");
    CHECK_TEXT(r, play_out(r, give_script(r, "set_variable score $unset")), "bad_value");
    CHECK_TEXT(r, play_out(r, give_script(r, "set_variable n 1e308\nadd_variable n $n")),
               "bad_value");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(conditions_see_the_stage_as_it_is),
        REHEARSAL_TEST(variables_compare_by_kind),
        REHEARSAL_TEST(all_conditions_must_hold),
        REHEARSAL_TEST(chance_keeps_its_odds_and_follows_the_seed),
        REHEARSAL_TEST(a_variable_reports_only_real_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
