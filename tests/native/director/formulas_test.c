// Formulas, and script lines among a rule's commands.
#include "support/host.h"

#include <string.h>

#define CAST                                                                                       \
    "'stickmen':[{'id':'ann','position':[3,0]}],'variables':{'score':4,'zero':0,'on':true,'high "  \
    "score':9,'word':'a'},"                                                                        \
    "'solids':[{'id':'old wall','position':[-5,1.5]}]"

static const char *variable(stickstage *stage, const char *name) {
    return host_at(stickstage_state(stage), host_format("variables.%s", name));
}

static void a_formula_comes_to_what_one_works_out_by_hand(void **state) {
    static const char *const ROWS[][2] = {{"ann.x + 2 * score", "11"},
                                          {"(ANN.x + 2) * $Score", "20"},
                                          {"10 - 4 - 3", "3"},
                                          {"16 / 4 / 2", "2"},
                                          {"-score - -1", "-3"},
                                          {"-1 % 3", "2"},
                                          {"min(5, score, 7) + max(-1, -2)", "3"},
                                          {"abs(`old wall`.x) * `old wall`.y", "7.5"},
                                          {"round(2.5) - round(-2.5)", "6"},
                                          {"`high score` + on + ann.vx", "10"},
                                          {"1e2 + .5", "100.5"},
                                          {"-zero", "0"},
                                          {"0.1 + 0.2", "0.3"},
                                          {"1 - 0.7 - 0.1 - 0.2", "0"},
                                          {"3 * 1.1", "3.3"},
                                          {"0.3 / 0.1", "3"},
                                          {"0.7 % 0.1 + 1.3 % 0.5", "0.3"},
                                          {"1 / 3", "0.3333333333333333"},
                                          {"score – １", "3"}};
    host_load(*state, "{" CAST "}");
    for (size_t i = 0; i < sizeof ROWS / sizeof *ROWS; i++) {
        host_script(*state, host_format("set_variable n $(%s)", ROWS[i][0]));
        host_play(*state, 1);
        host_assert_holds(stickstage_state(*state), host_format("'n':%s}", ROWS[i][1]));
    }
}

static void one_that_gives_no_number_fails_its_command_and_holds_no_condition(void **state) {
    static const char *const ROWS[] = {"1 / zero",     "1 % zero", "min(1, 1 / zero)",
                                       "unset + 1",    "word",     "1e200 * score * 1e200",
                                       "`old wall`.x", "pointer.x"};
    for (size_t i = 0; i < sizeof ROWS / sizeof *ROWS; i++) {
        host_load(*state,
                  host_format("{" CAST ",'script':['`old wall`: remove','set_variable n $(%s)'],"
                              "'rules':[{'when':{'type':'start'},'if':[{'type':'variable','name':'"
                              "score','op':'!=','value':'$(%s)'}],"
                              "'then':['set_variable n 1']}]}",
                              ROWS[i], ROWS[i]));
        host_assert_holds(host_play(*state, 3), "'reason':'bad_value'");
        assert_string_equal(variable(*state, "n"), "");
    }
}

static void a_mistake_is_refused_by_its_column(void **state) {
    static const char *const ROWS[][4] = {
        {"wait $(1 + * 2)", "syntax", "1:12", "a number, a name or ("},
        {"wait $(1 + 2", "syntax", "1:13", "the end"},
        {"wait $(1)+2", "syntax", "1:10", "inside"},
        {"wait $(2 + anne.x)", "unknown_id", "1:12", "did you mean 'ann'?"},
        {"wait $(ann.z)", "unknown_choice", "1:12", "'z'"},
        {"wait $(mni(1, 2))", "unknown_choice", "1:8", "did you mean 'min'?"},
        {"wait $(random(1))", "syntax", "1:8", "two numbers"},
        {"wait $(1,5)", "syntax", "1:9", "',5)'"},
        {"wait $(1 / (2 - 2))", "not_finite", "1:10", "division by zero"},
        {"wait $($source.x)", "unknown_id", "1:8", "nothing here"},
        {"ann: set position (1, $(2 +))", "syntax", "1:28", "a number"},
        {"spawn {'shapes':[{'circle':'$(score)'}],'position':[0,1]}", "unknown_id", "1:7",
         "column 3 of"}};
    host_load(*state, "{" CAST "}");
    for (size_t i = 0; i < sizeof ROWS / sizeof *ROWS; i++) {
        if (host_try_script(*state, ROWS[i][0])) fail_msg("accepted %s", ROWS[i][0]);
        host_assert_error(*state, ROWS[i][1], ROWS[i][2], ROWS[i][3]);
    }
    assert_false(host_try_script(*state, host_repeat("wait $(min(", "%d", 101, "))")));
    assert_string_equal(stickstage_last_error(*state)->code, "too_long");
    assert_false(host_try_load(
        *state,
        "{'rules':[{'when':{'type':'start'},'then':[{'type':'wait','duration':'$(é + )'}]}]}"));
    host_assert_error(*state, "syntax", "rules[0].then[0].duration", "column 7 of");
    assert_false(host_try_load(*state, "{'variables':{'a':'$(b)','b':'$(a + 1)'}}"));
    assert_string_equal(stickstage_last_error(*state)->code, "too_deep");
}

static void a_scenes_own_numbers_are_worked_out_as_it_is_read(void **state) {
    host_load(
        *state,
        "{'props':[{'id':'ball','kind':'ball','position':['$(ann.x + gap)','$(random(2, 3))']}],"
        "'stickmen':[{'id':'ann','position':{'x':'$(-gap)','y':0}}],'variables':{'gap':'$(half * "
        "2)','half':1.5},"
        "'rules':[{'when':{'type':'timer','after':'$(half / 3)'},'then':['signal go']}]}");
    const char *saved = stickstage_save(*state);
    assert_string_equal(host_at(saved, "props.0.position.0"), "0");
    assert_float_equal(host_number(saved, "props.0.position.1"), 2.5, 0.5);
    assert_string_equal(variable(*state, "gap"), "3");
    host_assert_holds(host_play(*state, 40), "{'tick':30,'type':'timer'");
}

static void random_numbers_fill_their_range_and_repeat_after_a_rewind(void **state) {
    host_load(*state, "{'variables':{'low':9,'high':0,'sum':0},'rules':[{'when':{'type':'timer','"
                      "every':0.01},'then':["
                      "'set_variable n $(random(2, 4))','set_variable low $(min(low, "
                      "n))','set_variable high $(max(high, n))','add_variable sum $n']}]}");
    host_play(*state, 1001);
    const char *now = stickstage_state(*state);
    assert_float_equal(host_number(now, "variables.low"), 2.01, 0.01);
    assert_float_equal(host_number(now, "variables.high"), 3.99, 0.01);
    assert_float_equal(host_number(now, "variables.sum"), 3000, 60);
    uint64_t hash = stickstage_hash(*state);
    assert_true(stickstage_seek(*state, 7) && stickstage_seek(*state, 1001));
    assert_int_equal(stickstage_hash(*state), hash);
}

static void script_lines_stand_among_commands_and_are_saved_as_commands(void **state) {
    host_load(*state,
              "{'stickmen':[{'id':'ann','position':[0,0],'actions':['walk_to $(2 - "
              "1)',{'type':'signal','name':'there'}]}],"
              "'rules':[{'when':{'type':'arrived'},'then':['# first','set_variable x "
              "$(round($source.x)) # where',"
              "{'type':'add_variable','name':'x'},'$source: face left.\\nadd_variable x 10']}]}");
    const char *saved = host_format("%s", stickstage_save(*state));
    assert_string_equal(host_at(saved, "rules.0.then.0.note"), "'where'");
    assert_string_equal(host_at(stickstage_rules(*state), "0.then.2"),
                        "{'actor':'$source','type':'face','direction':'left'}");
    for (int run = 0; run < 2; run++) {
        host_assert_holds(host_play(*state, 300), "'name':'there'");
        assert_string_equal(variable(*state, "x"), "12");
        assert_true(stickstage_load(*state, saved, strlen(saved)));
    }
    host_script(*state, "add_rule {'when':{'type':'signal'},'then':['ANN: remove']}");
    host_play(*state, 300);
    assert_string_equal(host_at(stickstage_state(*state), "stickmen"), "[]");
    assert_false(host_try_load(
        *state, "{'rules':[{'when':{'type':'start'},'then':['join','wait 1 duraton=2']}]}"));
    host_assert_error(*state, "unknown_key", "rules[0].then[1]", "column 8");
}

static void a_stored_text_that_only_begins_like_one_stays_text(void **state) {
    host_load(*state, "{'variables':{'offer':'$(5) off','open':'$(','sum':'$(2 + 3)'}}");
    assert_string_equal(variable(*state, "offer"), "'$(5) off'");
    assert_string_equal(variable(*state, "open"), "'$('");
    assert_string_equal(variable(*state, "sum"), "5");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOST_TEST(a_formula_comes_to_what_one_works_out_by_hand),
        HOST_TEST(one_that_gives_no_number_fails_its_command_and_holds_no_condition),
        HOST_TEST(a_mistake_is_refused_by_its_column),
        HOST_TEST(a_scenes_own_numbers_are_worked_out_as_it_is_read),
        HOST_TEST(a_stored_text_that_only_begins_like_one_stays_text),
        HOST_TEST(random_numbers_fill_their_range_and_repeat_after_a_rewind),
        HOST_TEST(script_lines_stand_among_commands_and_are_saved_as_commands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
