// What an editor asks of a stage. tests/web/editing.test.mjs has the answers in full.
#include "stage/editing.h"
#include "support/host.h"

#include <string.h>

static const char SCENE[] =
    "{'world': {'stickman_defaults': {'figure': 'giant'}},"
    " 'stickmen': [{'id': 'ann', 'position': [0, 0]}],"
    " 'script': ['ann: set behaviors [{\\'type\\': \\'flee\\', \\'target\\': \\'pointer\\'}]']}";

static void questions_leave_the_stage_as_it_was(void **state) {
    stickstage *stage = *state;
    host_load(stage, SCENE);
    host_play(stage, 3);
    uint64_t hash = stickstage_hash(stage);
    const char *thing = host_json("{'stickman': {'position': [1, 0]}}");
    assert_string_equal(host_at(stickstage_resolve(stage, thing, strlen(thing)), "mass"), "420");
    assert_string_equal(host_at(stickstage_uses(stage), "pointer"), "true");
    assert_true(stickstage_hash(stage) == hash);
    assert_string_equal(host_at(stickstage_save(stage), "inputs"), "[]");
}

static void a_script_cut_anywhere_has_tokens_and_makes_no_error(void **state) {
    stickstage *stage = *state;
    const char *script = host_json("'a b': walk_to (1, 2) gait=run & # c\r\nspawn {'id':\n'x'} y");
    assert_false(host_try_script(stage, "bob: stop"));
    for (size_t size = 1; size <= strlen(script); size++) {
        host_assert_holds(stickstage_tokenize(stage, script, size), "\"role\":\"actor\"");
    }
    host_assert_error(stage, "unknown_id", "1:1", "no stickman \"bob\"");
}

static void an_error_in_a_scenes_script_comes_in_parts(void **state) {
    assert_false(host_try_load(*state, "{'script': ['wait 1', 'remove  crate']}"));
    const stickstage_error *error = stickstage_last_error(*state);
    assert_string_equal(error->message, "line 2, column 9: no thing \"crate\"");
    assert_string_equal(error->cause, "no thing \"crate\"");
    assert_string_equal(error->subject, "crate");
    assert_int_equal(error->script_line, 2);
    assert_int_equal(error->script_column, 9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOST_TEST(questions_leave_the_stage_as_it_was),
        HOST_TEST(a_script_cut_anywhere_has_tokens_and_makes_no_error),
        HOST_TEST(an_error_in_a_scenes_script_comes_in_parts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
