// Rehearsals, lists of errors, and suggestions by meaning.
#include "support/host.h"

#include <string.h>

#define ANN "'stickmen': [{'id': 'ann', 'position': [0, 0]}]"
#define PAIR                                                                                       \
    "'stickmen': [{'id': 'ann', 'position': [0, 0]}, {'id': 'bob', 'position': [4, 0], 'facing': " \
    "'left'}]"

// The first two values of each object in a list that has them, such as "code path;".
static const char *summary(const char *json, const char *list, const char *first,
                           const char *second) {
    const char *all = "";
    for (int i = 0; *host_at(json, host_format("%s.%d", list, i)); i++) {
        all = host_format("%s%s %s;", all, host_at(json, host_format("%s.%d.%s", list, i, first)),
                          host_at(json, host_format("%s.%d.%s", list, i, second)));
    }
    return all;
}

static const char *rehearsed(stickstage *stage, const char *scene) {
    host_load(stage, scene);
    return stickstage_rehearse(stage);
}

static void each_mistake_gets_its_note_and_place(void **state) {
    // The scene, its notes, and words that one of them holds.
    static const char *const CASES[][3] = {
        {"{" ANN ", 'solids': [{'id': 'deck', 'position': [3, 2.9], 'size': [2, 0.2]}],"
         " 'script': ['# up', 'ann: walk_to (3,3)', 'wait 1\\nwait 1', 'ann: drop_prop']}",
         "'action_failed' 'script[1]';'action_failed' 'script[3]';", "ladder"},
        {"{" ANN ", 'script': 'wait 1\\n\\nann: drop_prop'}", "'action_failed' 'script';",
         "line 3: ann drops"},
        {"{" ANN ", 'rules': [{'when': {'type': 'timer', 'every': 1},"
         " 'then': ['# each second', 'ann: drop_prop']}]}",
         "'action_failed' 'rules[0].then[1]';", "not_holding"},
        {"{'stickmen': [{'id': 'ann', 'position': [0, 0], 'actions': [{'type': 'drop_prop'}]}]}",
         "'action_failed' 'stickmen[0].actions[0]';", "pick_up_prop"},
        {"{'variables': {'score': 0}, 'labels': [{'id': 'l', 'position': [0, 1], 'text': "
         "'{scroe}'}]}",
         "'unset_variable' 'labels[0]';", "did you mean \\\"score\\\"?"},
        {"{'rules': [{'when': {'type': 'signal'}, 'if': [{'type': 'variable', 'name': 'a', "
         "'value': 1}],"
         " 'then': ['wait $b', 'set_variable a2 $(c + 1)']}]}",
         "'unset_variable' 'rules[0].if[0]';'unset_variable' 'rules[0].then[0]';"
         "'unset_variable' 'rules[0].then[1]';",
         "variables"},
        {"{'labels': [{'id': 'l', 'anchor': 'top', 'text': '{n}'}],"
         " 'rules': [{'when': {'type': 'clicked'}, 'then': ['add_variable n']}]}",
         "'unset_variable' 'labels[0]';", "shown before"},
        {"{'script': ['signal begin'], 'rules': [{'when': {'type': 'signal', 'name': 'begni'}}]}",
         "'never_started' 'rules[0].when';", "did you mean \\\"begin\\\"?"},
        {"{" PAIR ", 'script': ['shot ann close', 'bob: say hello', 'ann: say hello']}",
         "'off_screen' 'script[1]';", "shot bob"},
        {"{" ANN ", 'script': ['fade black 0', 'ann: say hello']}", "'off_screen' 'script[1]';",
         "fade clear"},
        {"{" ANN ", 'duration': 2, 'script': ['ann: say a 4.5', 'wait 1', 'ann: say b 2']}",
         "'cut_off' 'duration';'never_started' 'script[2]';", "\\\"duration\\\" of 8"},
        {"{" ANN ", 'script': ['wait_for {\\'type\\': \\'ragdolled\\'}', 'ann: jump']}",
         "'never_started' 'script[0]';", "anyone goes limp"},
        {"{'stickmen': [{'id': 'ann', 'position': [0, 0], 'auto_recover': false}], 'duration': 3,"
         " 'script': ['ann: ragdoll', 'ann: jump']}",
         "'never_started' 'script[1]';", "ann: recover"},
        {"{" ANN ", 'props': [{'id': 'b', 'kind': 'ball', 'position': [0.5, 0.2]}],"
         " 'script': ['ann: pick_up_prop b', 'ann: throw_prop (30, 0) force=3']}",
         "'out_of_range' 'script[1]';", "force"},
        {"{'script': ['set_variable n 1,000']}", "'warning' '';", "1,000"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        const char *found = rehearsed(*state, CASES[i][0]);
        assert_string_equal(summary(found, "notes", "code", "path"), CASES[i][1]);
        host_assert_holds(strstr(found, "\"notes\""), CASES[i][2]);
    }
}

static void what_is_meant_gets_no_note(void **state) {
    static const char *const SCENES[] = {
        "{" PAIR ", 'script': ['bob: block &', 'ann: attack bob jab']}",
        "{" ANN ", 'script': ['ann: walk_to 9 &', 'wait 1', 'ann: ragdoll']}",
        "{" ANN ", 'script': ['ann: drop_prop'],"
        " 'expect': [{'event': {'type': 'action_finished', 'reason': 'not_holding'}}]}",
        "{" ANN ", 'duration': 1, 'script': ['ann: jump', 'wait 30']}",
        "{" ANN ", 'duration': 5, 'script': ['ann: say again 3', 'restart']}",
        "{" ANN ", 'script': ['ann: say long 20', 'ann: jump']}",
        "{" ANN ", 'duration': 1, 'script': ['wait_for {\\'type\\': \\'clicked\\'}', 'ann: jump']}",
        "{'rules': [{'when': {'type': 'signal', 'name': 'from_the_page'}}]}",
        "{'labels': [{'id': 'l', 'anchor': 'top', 'text': '{n}'}],"
        " 'rules': [{'when': {'type': 'start'}, 'then': ['add_variable n']}]}",
        "{" ANN ", 'duration': 4, 'script': 'signal go', 'rules': [{'when': {'type': 'signal'},"
        " 'then': ['ann: walk_to 4', 'ann: walk_to 0', 'signal go']}]}",
        "{'script': ['add_variable Score', 'caption \\'{score} of {a, b}\\'']}",
    };
    for (size_t i = 0; i < sizeof SCENES / sizeof *SCENES; i++)
        assert_string_equal(host_at(rehearsed(*state, SCENES[i]), "notes"), "[]");
}

static void beats_tell_the_story_with_its_times(void **state) {
    const char *found = rehearsed(
        *state, "{" PAIR ", 'variables': {'n': 2}, 'script': ['wait 0.5', 'ann: say \\'{n}!\\' 1',"
                " 'shot [\\'ann\\', \\'bob\\'] wide', 'bob: teleport (1, 0)', 'bob: face ann']}");
    assert_string_equal(summary(found, "beats", "time", "text"),
                        "0.52 'ann says \\'2!\\'';1.52 'take a wide shot of ann and bob';"
                        "1.52 'move bob to (1, 0)';1.52 'bob faces ann';1.52 'the script ends';");
}

static void the_script_s_end_is_told_past_the_duration_too(void **state) {
    const char *found = rehearsed(*state, "{'duration': 1, 'script': 'wait 1.5'}");
    assert_string_equal(summary(found, "beats", "time", "text"), "1.5 'the script would end';");
}

static void a_failure_is_told_once_and_colours_by_name(void **state) {
    const char *found = rehearsed(
        *state, "{" PAIR ", 'script': ['fade black 0', 'fade clear 0', 'fade to=#123456 0',"
                " 'ann: drop_prop', 'bob: face ann', 'bob: block &', 'ann: attack bob jab',"
                " 'bob: dodge &', 'ann: attack bob cross']}");
    static const char *const STORY[] = {
        "'fade to black'",   "'fade to clear'",
        "'fade to #123456'", "'ann drops what it holds, but fails: not_holding'",
        "'bob faces ann'",   "'ann attacks bob with jab'",
        "'bob blocks ann'",  "'ann attacks bob with cross'",
        "'bob dodges ann'",  "'ann misses'",
    };
    for (int i = 0; i < (int)(sizeof STORY / sizeof *STORY); i++)
        assert_string_equal(host_at(found, host_format("beats.%d.text", i)), STORY[i]);
}

static void a_rehearsal_has_the_take_and_leaves_the_stage_alone(void **state) {
    stickstage *stage = *state;
    host_load(stage, "{" ANN "}");
    host_play(stage, 29);
    host_script(stage, "ann: drop_prop");
    uint64_t hash = stickstage_hash(stage);
    const char *found = stickstage_rehearse(stage);
    assert_string_equal(summary(found, "notes", "time", "path"), "0.5 'inputs';");
    assert_true(stickstage_hash(stage) == hash);
    host_assert_holds(host_play(stage, 2), "not_holding");
}

static const char *errors_in(stickstage *stage, const char *scene) {
    const char *json = host_json(scene);
    const char *all = "";
    for (const char *line = stickstage_check(stage, json, strlen(json)); *line;) {
        int length = (int)strcspn(line, "\n");
        const char *fault = host_format("%.*s", length, line);
        all = host_format("%s%s %s;", all, host_at(fault, "code"), host_at(fault, "path"));
        line += length + 1;
    }
    return all;
}

static void check_lists_each_error_and_none_that_follows_from_another(void **state) {
    static const char *const CASES[][2] = {
        {"{" ANN "}", ""},
        {"[]", "'wrong_type' '';"},
        {"{'stickmen': [1, {'id': 'a', 'position': 'x', 'colr': 1, 'mood': 'x'}, 2],"
         " 'script': 'a: jump'}",
         "'wrong_type' 'stickmen[0]';'unknown_key' 'stickmen[1].colr';"
         "'wrong_type' 'stickmen[1].position';'unknown_choice' 'stickmen[1].mood';"
         "'wrong_type' 'stickmen[2]';"},
        {"{'stickman': [{'id': 'a', 'position': [0, 0]}], 'script': ['a: jump', 'b: jump']}",
         "'unknown_key' 'stickman';'unknown_id' 'script';"},
        {"{'script': ['spawn {\\'id\\': \\'z\\',', '\\'kind\\': \\'zzz\\',',"
         " '\\'position\\': [0, 1]}', 'remove z', 'remove y', 'remove y']}",
         "'unknown_kind' 'script';'unknown_id' 'script';'unknown_id' 'script';"},
        {"{'rules': [{'when': {'type': 'x'}, 'then': ['# a', 'wait 1\\nwait 2', 'remove y']}]}",
         "'unknown_type' 'rules[0].when.type';'unknown_id' 'rules[0].then[2]';"},
        {"{'Variables': {'a b': [], 'c': {}}}",
         "'wrong_type' 'Variables[\\'a b\\']';'wrong_type' 'Variables.c';"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        assert_string_equal(errors_in(*state, CASES[i][0]), CASES[i][1]);
}

static void check_stops_at_a_hundred(void **state) {
    const char *all = errors_in(*state, host_repeat("{", "'k%d': 1", 150, "}"));
    assert_non_null(strstr(all, "'k99';"));
    assert_null(strstr(all, "'k100'"));
}

static void suggestions_go_by_meaning(void **state) {
    static const char *const CASES[][2] = {
        {"ann: kick bob", "did you mean \"attack\" or \"play kick\"?"},
        {"ann: grab bob", "did you mean \"pick_up_prop\"?"},
        {"ann: set mood scared", "did you mean \"afraid\"?"},
        {"world: set backdrop City", "did you mean \"street\"?"},
        {"spawn {'kind': 'stairs', 'position': [0, 0]}", "did you mean \"ladder\"?"},
        {"spawn {'kind': 'tree', 'position': [0, 0]}", "belongs under \"scenery\""},
    };
    host_load(*state, "{" PAIR "}");
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        assert_false(host_try_script(*state, CASES[i][0]));
        host_assert_holds(stickstage_last_error(*state)->message, CASES[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOST_TEST(each_mistake_gets_its_note_and_place),
        HOST_TEST(what_is_meant_gets_no_note),
        HOST_TEST(beats_tell_the_story_with_its_times),
        HOST_TEST(the_script_s_end_is_told_past_the_duration_too),
        HOST_TEST(a_failure_is_told_once_and_colours_by_name),
        HOST_TEST(a_rehearsal_has_the_take_and_leaves_the_stage_alone),
        HOST_TEST(check_lists_each_error_and_none_that_follows_from_another),
        HOST_TEST(check_stops_at_a_hundred),
        HOST_TEST(suggestions_go_by_meaning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
