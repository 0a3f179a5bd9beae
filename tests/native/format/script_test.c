// The script language: what each line stands for, and how faults in it are reported.
#include "catalogue/catalogue.h"
#include "format/read/read_command.h"
#include "format/write/write_definition.h"
#include "support/host.h"

#include <string.h>

#define CAST                                                                                       \
    "'stickmen':[{'id':'ann','position':[0,0]}],"                                                  \
    "'props':[{'id':'ball','kind':'ball','position':[1,0.12]}]"

static void write_lines(reader *r, void *out) {
    r->memory = pool_create();
    def_list lines = ((const script_command *)read_command(r, r->root))->script;
    for (int i = 0; i < lines.count; i++) {
        write_definition(out, NULL, ((const command *const *)lines.items)[i], &COMMANDS);
    }
}

static void assert_means(const char *script, const char *commands) {
    refusal why;
    reader r = {.why = &why};
    buffer out = {0};
    arena *memory = arena_create(1 << 20);
    assert_true(reader_open_text(&r, host_json(script), strlen(script)));
    wrap_in_command(&r, &RUN_SCRIPT_COMMAND);
    if (!reader_run(&r, memory, write_lines, &out)) fail_msg("%s: %s", script, why.message);
    assert_string_equal(buffer_text(&out), host_json(commands));
    buffer_free(&out);
    reader_close(&r);
    arena_destroy(memory);
}

static void a_target_fills_one_slot_as_an_id_a_number_or_a_point(void **state) {
    (void)state;
    assert_means("ann: walk_to ball", "{'type':'walk_to','target_id':'ball','actor':'ann'}");
    assert_means("ann: walk_to -3.5", "{'type':'walk_to','target_position':-3.5,'actor':'ann'}");
    assert_means("ann: walk_to '7'", "{'type':'walk_to','target_id':'7','actor':'ann'}");
    assert_means("ann: walk_to $x", "{'type':'walk_to','target_position':'$x','actor':'ann'}");
    assert_means("ann: face LEFT", "{'type':'face','direction':'left','actor':'ann'}");
    assert_means("ann: face ball", "{'type':'face','target_id':'ball','actor':'ann'}");
    assert_means("ann: throw_prop (6, 1.5) 9",
                 "{'type':'throw_prop','target_position':[6,1.5],'force':9,'actor':'ann'}");
}

static void named_arguments_and_an_ampersand_follow_the_positional_ones(void **state) {
    (void)state;
    assert_means("Ann : Pick_Up_Prop ball HAND = left id=7&# quick",
                 "{'type':'pick_up_prop','target_prop_id':'ball','hand':'left','actor':'Ann',"
                 "'id':7,'parallel':true}");
}

static void a_thing_as_actor_is_the_target(void **state) {
    (void)state;
    assert_means("crate:push(3,4)", "{'type':'push','target_id':'crate','velocity':[3,4]}");
    assert_means("stage: push crate (3 4)", "{'type':'push','target_id':'crate','velocity':[3,4]}");
    assert_means("kind:ball: remove", "{'type':'remove','target_id':'kind:ball'}");
    assert_means("'old crate': remove", "{'type':'remove','target_id':'old crate'}");
}

static void a_hash_sign_is_a_colour_only_where_set_needs_a_value(void **state) {
    (void)state;
    assert_means("ann: set COLOR #d33 # red",
                 "{'type':'set','target_id':'ann','property':'color','value':'#dd3333'}");
    assert_means("signal go #d33", "{'type':'signal','name':'go'}");
    assert_means("camera: set follow null",
                 "{'type':'set','target_id':'camera','property':'follow','value':null}");
}

static void quotes_of_any_shape_keep_their_text(void **state) {
    (void)state;
    assert_means("signal 'a # b & “c”'", "{'type':'signal','name':'a # b & “c”'}");
    assert_means("signal “say 'hi'”", "{'type':'signal','name':'say \\'hi\\''}");
    assert_means("signal ‘it’s on’", "{'type':'signal','name':'it’s on'}");
    assert_means("signal 'half”", "{'type':'signal','name':'half'}");
}

static void inline_json_may_run_over_lines_of_any_ending(void **state) {
    (void)state;
    assert_means("# intro\r\r\nwait_for {“type”: 'signal',\r\n 'name': '}'} 2\r{'type':'join'}\n",
                 "{'type':'wait_for','event':{'type':'signal','name':'}'},'timeout':2},"
                 "{'type':'join'}");
}

// Each is read on a stage, and must come to what its plain twin does.
static void a_line_from_a_word_processor_reads_as_meant(void **state) {
    static const char *const ROWS[][2] = {
        {"ann: walk_to –3", "ann: walk_to -3"},
        {"ann: walk_to —3.5.", "ann: walk_to -3.5"},
        {"ann：　walk_to　－３．５。", "ann: walk_to -3.5"},
        {"ann: walk_to ball. # there", "ann: walk_to ball"},
        {"ann: walk_to 3 gait＝run ＆", "ann: walk_to 3 gait=run &"},
        {"ann: throw_prop （６，１．５）．", "ann: throw_prop (6,1.5)"},
        {"ann: walk_to $x.", "ann: walk_to $x"},
        {"ann: stop.", "ann: stop"},
        {"ann: say “Hi – ３.'", "ann: say 'Hi – ３.'"},
        {"ann: say 'Hi” # the 'greeting'", "ann: say Hi"},
        {"ann: say 'Hi'.", "ann: say Hi"},
        {"ann: say ＂Hi＂", "ann: say Hi"},
        {"ann： say 你好，世界。", "ann: say '你好，世界。'"},
        {"ann: say Hello.", "ann: say 'Hello.'"},
        {"ann: say 2,5", "ann: say '2,5'"},
        {"ann:\vwalk_to\v3", "ann: walk_to 3"},
        {"ball: set color #d33.", "ball: set color #d33"},
        {"wait_for ｛“type'：'start”｝", "wait_for {'type':'start'}"},
        {"spawn {'kind':'ball',\v'position':[–1, ２]}.", "spawn {'kind':'ball','position':[-1,2]}"},
    };
    host_load(*state, "{" CAST "}");
    for (size_t i = 0; i < sizeof ROWS / sizeof *ROWS; i++) {
        const char *read[2];
        for (int k = 0; k < 2; k++) {
            const char *json =
                stickstage_read_line(*state, host_json(ROWS[i][k]), strlen(ROWS[i][k]));
            if (!json) fail_msg("%s: %s", ROWS[i][k], stickstage_last_error(*state)->message);
            read[k] = host_format("%s", json ? json : "");
        }
        assert_string_equal(read[0], read[1]);
    }
}

static void a_bare_value_is_the_number_that_it_looks_like_or_gets_a_warning(void **state) {
    static const struct {
        const char *typed, *stored;
        bool warns;
    } ROWS[] = {{"2,5", "2.5"},
                {"–3", "-3"},
                {"2.5.", "2.5"},
                {"—０，１２５。", "-0.125"},
                {"1234,567", "1234.567"},
                {"true.", "true"},
                {"'2,5'", "'2,5'"},
                {"'1,000'", "'1,000'"},
                {"007", "'007'"},
                {"1.2.3", "'1.2.3'"},
                {"well...", "'well...'"},
                {"–", "'–'"},
                {"1,000", "'1,000'", true},
                {"1.000,5", "'1.000,5'", true},
                {"1,000,000", "'1,000,000'", true}};
    for (size_t i = 0; i < sizeof ROWS / sizeof *ROWS; i++) {
        host_load(*state, "{}");
        host_script(*state, host_format("set_variable n %s", ROWS[i].typed));
        assert_int_equal(strstr(host_play(*state, 2), "\"warning\"") != NULL, ROWS[i].warns);
        assert_string_equal(host_at(stickstage_state(*state), "variables.n"), ROWS[i].stored);
    }
    host_script(*state, "signal go.");
    host_assert_holds(host_play(*state, 2), "keeps its full stop");
}

static void a_soft_line_break_ends_a_line_and_mended_lines_replay(void **state) {
    host_load(*state, "{" CAST "}");
    host_script(*state, "# a note\vthat goes on\vset_variable a 1\vann： face ball.\u2028"
                        "set_variable b ２ # two\vball: remove.\v\vset_variable c 3");
    for (int run = 0; run < 2; run++) {
        host_play(*state, 60);
        assert_string_equal(host_at(stickstage_state(*state), "variables"), "{'a':1,'b':2,'c':3}");
        assert_string_equal(host_at(stickstage_state(*state), "props"), "[]");
        const char *saved = host_format("%s", stickstage_save(*state));
        assert_true(stickstage_load(*state, saved, strlen(saved)));
    }
}

static void faults_give_line_column_and_the_nearest_word(void **state) {
    static const char *const ROWS[][4] = {
        {"wait 1\r\nann: wlak_to 3", "unknown_type", "2:6", "did you mean 'walk_to'?"},
        {"  anne: stop", "unknown_id", "1:3", "did you mean 'ann'?"},
        {"ann: pick_up_prop bal", "unknown_id", "1:19", "did you mean 'ball'?"},
        {"ann: drop_prop hnad=left", "unknown_key", "1:16", "did you mean 'hand'?"},
        {"ann: walk_to 1,5", "decimal_comma", "1:14", "'1,5'"},
        {"ann: walk_to (1, 2", "syntax", "1:19", "point"},
        {"ann: walk_to (1, 9999)", "out_of_range", "1:18", "2000"},
        {"signal é two", "too_many_arguments", "1:10", "quotes"},
        {"ann: say Hello there", "too_many_arguments", "1:16", "quotes"},
        {"ann: say Hello 1,5", "decimal_comma", "1:16", "'1,5'"},
        {"ann: walk to 3", "unknown_type", "1:6", "did you mean 'walk_to'?"},
        {"signal 'open", "syntax", "1:8", "not closed"},
        {"ann: stop & ann: stop", "syntax", "1:13", "end of the line"},
        {"\n\nwalk_to 3", "missing_key", "3:1", "'actor'"},
        {"wait_for {'type':\n  'start',}", "trailing_comma", "2:10", "comma"},
        {"wait 1 duration=2", "duplicate_key", "1:8", "'duration'"},
        {"ann walk_to 3", "syntax", "1:4", "colon"},
        {"// later", "comment", "1:1", "#"},
        {"ann： walk_to ３ gait＝sneek", "unknown_choice", "1:16", "'sneak'"},
        {"ann： stop\nann: wave", "unknown_type", "2:6", "did you mean 'play wave'?"},
        {"run_script 'ann: fly'", "unknown_type", "1:12", "'fly'"},
    };
    host_load(*state, "{" CAST "}");
    for (size_t i = 0; i < sizeof ROWS / sizeof *ROWS; i++) {
        if (host_try_script(*state, ROWS[i][0])) fail_msg("accepted %s", ROWS[i][0]);
        host_assert_error(*state, ROWS[i][1], ROWS[i][2], ROWS[i][3]);
    }
}

static void a_fault_in_a_scenes_script_gives_the_path_and_the_line(void **state) {
    assert_false(host_try_load(*state, "{" CAST ",'script':['wait 1','ann: stpo']}"));
    host_assert_error(*state, "unknown_type", "script", "line 2, column 6: no command 'stpo'");
    assert_false(host_try_load(*state, "{" CAST ",'script':'ann: jig','poses':{'jig':{}}}"));
    host_assert_error(*state, "unknown_type", "script", "did you mean 'play jig'?");
}

static void an_endless_script_is_refused_by_name(void **state) {
    assert_false(host_try_script(*state, host_repeat("", "join\n", 200001, "")));
    host_assert_error(*state, "too_many", "script", "200000 lines");
}

static void no_line_runs_if_a_later_one_is_wrong(void **state) {
    assert_false(host_try_script(*state, "signal first\nnonsense"));
    assert_null(strstr(host_play(*state, 3), "first"));
    assert_string_equal(host_at(stickstage_save(*state), "inputs"), "[]");
}

static void a_line_waits_for_the_one_before_unless_that_ends_in_an_ampersand(void **state) {
    host_script(*state, "wait 1 &\nsignal early\nwait 0.5\nsignal late");
    const char *events = host_play(*state, 20);
    host_assert_holds(events, "{'tick':1,'type':'signal','name':'early'}");
    assert_null(strstr(events, "late"));
    host_assert_holds(host_play(*state, 15), "'name':'late'");
}

static void the_take_pins_only_the_lines_whose_names_were_respelled(void **state) {
    host_load(*state, "{" CAST "}");
    host_script(*state, "signal a # stays\nBALL: remove # goes\nsignal b");
    host_assert_holds(stickstage_save(*state),
                      "'signal a # stays\\n{\\'actor\\':\\'ball\\',\\'type\\':\\'remove\\'}# goes"
                      "\\nsignal b'");
    host_play(*state, 3);
    assert_string_equal(host_at(stickstage_state(*state), "props"), "[]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOST_TEST(a_target_fills_one_slot_as_an_id_a_number_or_a_point),
        HOST_TEST(named_arguments_and_an_ampersand_follow_the_positional_ones),
        HOST_TEST(a_thing_as_actor_is_the_target),
        HOST_TEST(a_hash_sign_is_a_colour_only_where_set_needs_a_value),
        HOST_TEST(quotes_of_any_shape_keep_their_text),
        HOST_TEST(inline_json_may_run_over_lines_of_any_ending),
        HOST_TEST(a_line_from_a_word_processor_reads_as_meant),
        HOST_TEST(a_bare_value_is_the_number_that_it_looks_like_or_gets_a_warning),
        HOST_TEST(a_soft_line_break_ends_a_line_and_mended_lines_replay),
        HOST_TEST(faults_give_line_column_and_the_nearest_word),
        HOST_TEST(a_fault_in_a_scenes_script_gives_the_path_and_the_line),
        HOST_TEST(an_endless_script_is_refused_by_name),
        HOST_TEST(no_line_runs_if_a_later_one_is_wrong),
        HOST_TEST(a_line_waits_for_the_one_before_unless_that_ends_in_an_ampersand),
        HOST_TEST(the_take_pins_only_the_lines_whose_names_were_respelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
