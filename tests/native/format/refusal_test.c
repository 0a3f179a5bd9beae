// Bad scenes are refused with a code, a place and a cause.
#include "support/host.h"

#include <string.h>

#define ANN "'stickmen':[{'id':'ann','position':[0,0]}]"
#define BALL "'props':[{'id':'ball','kind':'ball','position':[1,1]}]"
#define THEN(command) "{" ANN "," BALL ",'rules':[{'when':{'type':'start'},'then':[" command "]}]}"
#define STEP "rules[0].then[0]"
#define ASSERT_ALL_REFUSED(stage, rows) assert_refused(stage, rows, sizeof(rows) / sizeof(*(rows)))

typedef struct bad_scene {
    const char *text, *code, *place, *words;
} bad_scene;

static void assert_refused(stickstage *stage, const bad_scene *rows, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (host_try_load(stage, rows[i].text)) fail_msg("accepted %.200s", rows[i].text);
        host_assert_error(stage, rows[i].code, rows[i].place, rows[i].words);
    }
}

static void broken_json_is_placed_by_line_and_column(void **state) {
    static const bad_scene ROWS[] = {
        {"", "syntax", "1:1", "empty"},
        {"{\n  // why\n}", "comment", "2:3", "note"},
        {"{} /* end */", "comment", "1:4", "note"},
        {"{\r\n'seed': 1,\r\n}", "trailing_comma", "2:10", "trailing comma"},
        {"{\r'rules': [{},]}", "trailing_comma", "2:13", "trailing comma"},
        {"{'duration': 1,5}", "decimal_comma", "1:15", "1.5"},
        {"{}\n{}", "trailing_text", "2:1", "after the end"},
        {"{'title': 'é\xff'}", "invalid_encoding", "1:13", "UTF-8"},
        {"{'title': '\xc0\xaf'}", "invalid_encoding", "1:12", "UTF-8"},
        {"{'title': '\xed\xa0\x80'}", "invalid_encoding", "1:12", "UTF-8"},
        {"{'title': 'a\\u0000b'}", "nul_character", "1:13", "u0000"},
        {"{'title': '\\ud83d!'}", "invalid_encoding", "1:12", "surrogate"},
        {"{'title': '\\ude00'}", "invalid_encoding", "1:12", "surrogate"},
        {"{'seed': 1e999}", "not_finite", "1:10", "finite"},
        {"{'seed': NaN}", "not_finite", "1:10", "finite"},
        {"{'seed': -Infinity}", "not_finite", "1:10", "finite"},
        {"{'seed': 01}", "syntax", "1:11", "leading zero"},
        {"{“seed”: 1}", "syntax", "1:2", "straight double quotes"},
        {"{'seed': 1 'title': ''}", "syntax", "1:12", "a comma"},
        {"{'title': 'open", "syntax", "1:16", "closing quote"},
    };
    ASSERT_ALL_REFUSED(*state, ROWS);
}

static void wrong_words_come_with_the_nearest_right_one(void **state) {
    static const bad_scene ROWS[] = {
        {"{'stickman':[]}", "unknown_key", "stickman", "did you mean 'stickmen'?"},
        {"{'world':{'gravty':1}}", "unknown_key", "world.gravty", "did you mean 'gravity'?"},
        {THEN("{'actor':'anne','type':'stop'}"), "unknown_id", STEP ".actor",
         "no stickman 'anne'; did you mean 'ann'?"},
        {THEN("{'actor':'ann','type':'pickup'}"), "unknown_type", STEP ".type", "'pick_up_prop'"},
        {THEN("{'actor':'ann','type':'drop_prop','hand':'lfet'}"), "unknown_choice", STEP ".hand",
         "did you mean 'left'?"},
        {THEN("{'type':'remove','target_id':'kind:bal'}"), "unknown_kind", STEP ".target_id",
         "did you mean 'ball'?"},
        {THEN("{'type':'set','target_id':'ball','property':'bonce','value':1}"), "unknown_property",
         STEP ".property", "did you mean 'bounce'?"},
        {THEN("{'type':'set','target_id':'ann','property':'bounce'}"), "unknown_property",
         STEP ".property", "'ann' has no property 'bounce'"},
        {THEN("{'type':'key','key':'spcae','down':true}"), "unknown_key_code", STEP ".key",
         "'Space'"},
        {"{'expect':[{'event':{'type':'action_finished','action':'walkto'}}]}", "unknown_type",
         "expect[0].event.action", "did you mean 'walk_to'?"},
        {"{'world':{'background':'gren'}}", "unknown_color", "world.background", "'green'"},
        {THEN("{'tpye':'stop'}"), "missing_key", STEP, "'type', not 'tpye'"},
    };
    ASSERT_ALL_REFUSED(*state, ROWS);
}

static void unsound_values_are_placed_by_path(void **state) {
    static const bad_scene ROWS[] = {
        {"[]", "wrong_type", "", "an object"},
        {"{'seed':1,' SEED':2}", "duplicate_key", "[\" SEED\"]", "duplicate"},
        {"{'note':1,'note':2}", "duplicate_key", "note", "duplicate"},
        {"{'variables':{'a':1,'a':2}}", "duplicate_key", "variables.a", "duplicate"},
        {"{'seed':1.5}", "wrong_type", "seed", "whole number"},
        {"{'duration':'1,5'}", "decimal_comma", "duration", "'1,5'"},
        {"{'duration':'1e999'}", "not_finite", "duration", "finite"},
        {"{'duration':-1}", "out_of_range", "duration", "0 to 86400 s"},
        {"{'zones':[{'id':'z','position':[2000.01,0]}]}", "out_of_range", "zones[0].position[0]",
         "2000 m"},
        {"{'zones':[{'id':'z','position':[1,5,2]}]}", "wrong_type", "zones[0].position",
         "decimal comma"},
        {"{'zones':[{'id':'z','position':['$x',0]}]}", "wrong_type", "zones[0].position[0]",
         "a number"},
        {"{'zones':[{'id':'z'}]}", "missing_key", "zones[0]", "'position'"},
        {"{'zones':[{'position':[0,0]}]}", "missing_key", "zones[0]", "'id'"},
        {"{'props':[{'id':'p','position':[0,0]}]}", "invalid", "props[0]", "'kind'"},
        {"{'kinds':{'k':{'shapes':[{'circle':1,'box':[1,1]}]}}}", "conflicting_keys",
         "kinds.k.shapes[0].box", "not both"},
        {"{'inputs':[{'type':'restart'}]}", "missing_key", "inputs[0]", "'tick'"},
        {THEN("{'type':'set','target_id':'ball','property':'bounce','value':2}"), "out_of_range",
         STEP ".value", "0 to 1"},
    };
    ASSERT_ALL_REFUSED(*state, ROWS);
}

static void ids_must_be_unique_free_and_of_the_right_sort(void **state) {
    static const bad_scene ROWS[] = {
        {"{" ANN ",'zones':[{'id':'ann','position':[0,0]}]}", "duplicate_id", "zones[0].id",
         "'ann'"},
        {"{'rules':[{'id':'r','when':{'type':'start'}},{'id':'r','when':{'type':'start'}}]}",
         "duplicate_id", "rules[1].id", "'r'"},
        {"{'zones':[{'id':'Floor','position':[0,0]}]}", "reserved_id", "zones[0].id", "reserved"},
        {"{'zones':[{'id':'$z','position':[0,0]}]}", "reserved_id", "zones[0].id", "reserved"},
        {"{'zones':[{'id':'tag:z','position':[0,0]}]}", "reserved_id", "zones[0].id", "reserved"},
        {THEN("{'actor':'ball','type':'stop'}"), "wrong_target", STEP ".actor", "'ball' is a prop"},
        {THEN("{'type':'stop'}"), "missing_key", STEP, "'actor'"},
        {"{'script':'remove $source'}", "unknown_id", "script", "only in a rule"},
        {"{'rules':[{'when':{'type':'hit','source':'$spawned'}}]}", "unknown_id",
         "rules[0].when.source", "sequence"},
        {"{'zones':[{'id':'Aa','position':[0,0]},{'id':'aA','position':[0,0]}],"
         "'camera':{'follow':'aa'}}",
         "unknown_id", "camera.follow", "'aa'"},
    };
    ASSERT_ALL_REFUSED(*state, ROWS);
}

static void a_newer_version_is_reported_before_what_it_added(void **state) {
    assert_false(host_try_load(*state, "{'holograms':[],'version':'2'}"));
    host_assert_error(*state, "newer_version", "version", "newer");
}

static void control_characters_never_reach_a_message(void **state) {
    assert_false(host_try_load(*state, "{'\\u001b[2J\\u009b':1}"));
    host_assert_error(*state, "unknown_key", "[\"\\u001b[2J\\u009b\"]", "'\\u001b[2J\\u009b'");
}

static void lists_are_refused_one_past_their_limit(void **state) {
    static const struct {
        const char *key, *item;
        int most;
    } LIMITS[] = {
        {"stickmen", "{'id':'s%d','position':[0,0]}", 2000},
        {"props", "{'id':'p%d','kind':'ball','position':[0,0]}", 10000},
        {"solids", "{'id':'s%d','position':[0,0]}", 10000},
        {"rules", "{'id':'r%d','when':{'type':'start'}}", 2000},
    };
    for (size_t i = 0; i < sizeof LIMITS / sizeof *LIMITS; i++) {
        const char *head = host_format("{'%s':[", LIMITS[i].key);
        const char *scene = host_repeat(head, LIMITS[i].item, LIMITS[i].most + 1, "]}");
        assert_false(host_try_load(*state, scene));
        host_assert_error(*state, "too_many", LIMITS[i].key, host_format("%d", LIMITS[i].most));
    }
    host_load(*state, host_repeat("{'rules':[", LIMITS[3].item, 2000, "]}"));
    assert_false(host_try_command(*state, "{'type':'add_rule','rule':{'when':{'type':'start'}}}"));
    host_assert_error(*state, "too_many", "rule", "2000");
}

static const char *nested(int levels) {
    static const char OPEN[] = "[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[";
    static const char SHUT[] = "]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]";
    return host_format("{'note':%.*s%.*s}", levels - 1, OPEN, levels - 1, SHUT);
}

static void nesting_stops_at_32(void **state) {
    host_load(*state, nested(32));
    assert_false(host_try_load(*state, nested(33)));
    host_assert_error(*state, "too_deep", "1:40", "32");
}

static void size_stops_at_16_megabytes(void **state) {
    const size_t limit = (size_t)16 << 20;
    const char *padded = host_format("{}%*s", (int)limit - 1, "");
    assert_true(stickstage_load(*state, padded, limit));
    assert_false(stickstage_load(*state, padded, limit + 1));
    host_assert_error(*state, "too_large", "", "16 MB");
}

static void text_is_limited_in_characters_not_bytes(void **state) {
    // A thousand two-byte letters, and the commas between them.
    const char *head = "{'labels':[{'id':'l','position':[0,0],'text':'";
    host_load(*state, host_repeat(head, "é", 1000, "é'}]}"));
    assert_false(host_try_load(*state, host_repeat(head, "é", 1000, "éé'}]}")));
    host_assert_error(*state, "too_long", "labels[0].text", "2000");
}

static void a_failed_load_leaves_the_running_scene(void **state) {
    host_load(*state, "{" BALL "}");
    host_play(*state, 10);
    const char *before = host_json(stickstage_state(*state));
    assert_false(host_try_load(*state, THEN("{'actor':'nobody','type':'stop'}")));
    assert_string_equal(stickstage_state(*state), before);
}

static void damaged_scenes_are_refused_by_name_or_else_play(void **state) {
    const char *sound = host_json(
        "{" ANN "," BALL ",'script':['ann: walk_to (1, 0) &','ball: set color #f00',"
        "'spawn {\\'kind\\':\\'bat\\',\\'position\\':[2,1]}'],'rules':[{'when':{'type':'timer',"
        "'every':0.1},'then':[{'type':'push','target_id':'ball','velocity':['$v',1]}]}]}");
    static const char SPICE[] = "{}[]()\"\\,:#&$=0-e. \n\xe2";
    char *scene = (char *)host_format("%s", sound);
    size_t size = strlen(sound);
    uint32_t seed = 7;
    int refused = 0;
    for (int round = 0; round < 1500; round++) {
        memcpy(scene, sound, size + 1);
        seed = seed * 1664525U + 1013904223U;
        scene[(seed >> 8) % size] = SPICE[(seed >> 24) % (sizeof SPICE - 1)];
        if (stickstage_load(*state, scene, size)) {
            assert_true(stickstage_step(*state));
            continue;
        }
        const stickstage_error *error = stickstage_last_error(*state);
        assert_true(*error->code && *error->message && (error->line || *error->path));
        refused++;
    }
    assert_in_range(refused, 1000, 1499);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOST_TEST(broken_json_is_placed_by_line_and_column),
        HOST_TEST(wrong_words_come_with_the_nearest_right_one),
        HOST_TEST(unsound_values_are_placed_by_path),
        HOST_TEST(ids_must_be_unique_free_and_of_the_right_sort),
        HOST_TEST(a_newer_version_is_reported_before_what_it_added),
        HOST_TEST(control_characters_never_reach_a_message),
        HOST_TEST(lists_are_refused_one_past_their_limit),
        HOST_TEST(nesting_stops_at_32),
        HOST_TEST(size_stops_at_16_megabytes),
        HOST_TEST(text_is_limited_in_characters_not_bytes),
        HOST_TEST(a_failed_load_leaves_the_running_scene),
        HOST_TEST(damaged_scenes_are_refused_by_name_or_else_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
