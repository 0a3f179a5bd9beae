// What a host gives a stage and reads from it: commands, rules, state and expectations.
#include "support/host.h"

#include <string.h>

#define ANN "'stickmen':[{'id':'ann','position':[0,0]}]"

static const char *add_rule(stickstage *stage, const char *rule) {
    return stickstage_add_rule(stage, host_json(rule), strlen(rule));
}

static const char *rule_ids(stickstage *stage) {
    const char *ids = "";
    for (int i = 0;; i++) {
        const char *id = host_at(stickstage_rules(stage), host_format("%d.id", i));
        if (!*id) return ids;
        ids = host_format("%s%s", ids, id);
    }
}

static void a_command_may_name_what_an_earlier_one_is_about_to_spawn(void **state) {
    const char *push = "{'type':'push','target_id':'NEW','velocity':[2,0]}";
    assert_false(host_try_command(*state, push));
    host_assert_error(*state, "unknown_id", "target_id", "'NEW'");
    host_command(*state, "{'type':'spawn','prop':{'id':'new','kind':'ball','position':[0,5]}}");
    host_command(*state, push);
    host_play(*state, 1);
    assert_float_equal(host_number(stickstage_state(*state), "props.0.velocity.0"), 2, 0.01);
}

static void a_command_may_name_what_a_live_rule_would_spawn(void **state) {
    add_rule(*state, "{'when':{'type':'signal'},'then':[{'type':'spawn','zone':{'id':'z',"
                     "'position':[0,0]}}]}");
    host_play(*state, 1);
    stickstage_ticket ticket = host_command(*state, "{'type':'remove','target_id':'z'}");
    host_play(*state, 1);
    host_assert_holds(
        stickstage_outcomes(*state),
        host_format("{'ticket':%u,'status':'failed','reason':'target_gone'}", ticket));
}

static void rule_edits_show_at_once_and_as_they_turn_out(void **state) {
    host_load(*state,
              "{'rules':[{'when':{'type':'start'}},{'id':'rule_1','when':{'type':'hit'}}]}");
    assert_string_equal(rule_ids(*state), "'rule_2''rule_1'");
    assert_string_equal(add_rule(*state, "{'when':{'type':'signal'}}"), "rule_3");
    assert_string_equal(add_rule(*state, "{'when':{'type':'signal'}}"), "rule_4");
    host_command(*state, "{'type':'remove_rule','rule_id':'RULE_1'}");
    host_command(*state, "{'type':'move_rule','rule_id':'rule_4','index':0}");
    host_command(*state, "{'type':'update_rule','rule':{'id':'rule_3','when':{'type':'hit'}}}");
    assert_string_equal(rule_ids(*state), "'rule_4''rule_2''rule_3'");
    const char *foreseen = host_json(stickstage_rules(*state));
    assert_string_equal(host_at(foreseen, "2.when.type"), "'hit'");
    host_play(*state, 1);
    assert_string_equal(stickstage_rules(*state), foreseen);
}

static void edits_of_unknown_or_duplicate_rules_are_refused(void **state) {
    add_rule(*state, "{'id':'goal','when':{'type':'start'}}");
    assert_null(add_rule(*state, "{'id':'goal','when':{'type':'start'}}"));
    host_assert_error(*state, "duplicate_id", "rule.id", "'goal'");
    assert_false(host_try_command(*state, "{'type':'remove_rule','rule_id':'gaol'}"));
    host_assert_error(*state, "unknown_id", "rule_id", "did you mean 'goal'?");
    assert_false(host_try_command(*state, "{'type':'update_rule','rule':{'when':{'type':'hit'}}}"));
    host_assert_error(*state, "missing_key", "rule", "'id'");
    assert_string_equal(rule_ids(*state), "'goal'");
}

static void the_state_shows_the_queue_as_it_was_given(void **state) {
    host_load(*state, "{'stickmen':[{'id':'ann','position':[0,0],'actions':["
                      "{'type':'walk_to','target_position':3},{'type':'wait','duration':2}]}]}");
    host_play(*state, 2);
    const char *now = stickstage_state(*state);
    assert_string_equal(host_at(now, "stickmen.0.action"), "'walk_to'");
    assert_string_equal(host_at(now, "stickmen.0.queue"),
                        "[{'type':'walk_to','target_position':3,'actor':'ann','running':true},"
                        "{'type':'wait','duration':2,'actor':'ann','running':false}]");
    assert_string_equal(host_at(now, "hash"),
                        host_format("'%016llx'", (unsigned long long)stickstage_hash(*state)));
}

static void a_commands_id_is_echoed_as_it_came(void **state) {
    host_load(*state, "{" ANN "}");
    host_command(*state, "{'actor':'ann','type':'stop','id':'7'}");
    host_command(*state, "{'actor':'ann','type':'stop','id':9007199254740991}");
    const char *events = host_play(*state, 1);
    host_assert_holds(events, "'id':'7','status':'succeeded'}");
    host_assert_holds(events, "'id':9007199254740991,");
}

static void reading_and_refusals_leave_the_arena_as_it_was(void **state) {
    host_load(*state, "{" ANN "}");
    size_t size = 0;
    const void *snapshot = stickstage_snapshot(*state, &size);
    char *before = memcpy((char *)host_format("%*s", (int)size, ""), snapshot, size);
    const char *aim = host_json("{'actor':'ann','target_position':[3,1]}");
    assert_null(stickstage_preview_throw(*state, aim, strlen(aim)));
    host_assert_error(*state, "not_holding", "", "would fail");
    assert_string_equal(stickstage_pick(*state, 0, 1.6F, 0.2F), "ann");
    assert_false(host_try_command(*state, "{'actor':'bob','type':'stop'}"));
    assert_true(stickstage_describe(*state) && stickstage_state(*state) &&
                stickstage_rules(*state));
    snapshot = stickstage_snapshot(*state, &size);
    assert_memory_equal(snapshot, before, size);
}

// Signal "a" comes at 1 s and at 2 s.
static const char *verdict_on(stickstage *stage, const char *expectation) {
    host_load(stage, host_format("{'duration':3,'variables':{'n':2},'inputs':[{'tick':60,'type':"
                                 "'signal','name':'a'},{'tick':120,'type':'signal','name':'a'}],"
                                 "'expect':[%s]}",
                                 expectation));
    return stickstage_check_expectations(stage);
}

static void expectations_count_events_in_their_window(void **state) {
    static const struct {
        const char *key, *window, *ok;
        uint32_t ends;
    } ROWS[] = {
        {"event", "'within':1", "true", 60},
        {"event", "'within':0.98", "false", 59},
        {"event", "'after':1.5", "true", 120},
        {"event", "'after':2.1", "false", 180},
        {"event", "'count':2", "true", 180},
        {"event", "'count':1", "false", 180},
        {"event", "'count':1,'after':1.5,'within':4", "true", 240},
        {"never", "'note':0", "false", 60},
        {"never", "'after':1.1,'within':1.9", "true", 114},
        {"never", "'after':5", "true", 480},
    };
    for (size_t i = 0; i < sizeof ROWS / sizeof *ROWS; i++) {
        const char *verdict =
            verdict_on(*state, host_format("{'%s':{'type':'signal','name':'a'},%s}", ROWS[i].key,
                                           ROWS[i].window));
        assert_string_equal(host_at(verdict, "ok"), ROWS[i].ok);
        assert_int_equal(stickstage_tick(*state), ROWS[i].ends);
    }
}

static void a_failed_expectation_says_what_was_found(void **state) {
    const char *verdict = verdict_on(*state, "{'event':{'type':'signal','name':'b'}}");
    host_assert_holds(verdict, "0 matching events in ticks 0 to 180; the last of that type was "
                               "{\\'tick\\':120,");
    verdict =
        verdict_on(*state, "{'at':0,'if':[{'type':'variable','name':'n','op':'>','value':5}]}");
    assert_string_equal(host_at(verdict, "ok"), "false");
    host_assert_holds(verdict, "\\'n\\':2");
}

static void firings_gives_the_last_tick_of_each_rule_that_has_fired(void **state) {
    host_load(*state, "{'rules':[{'id':'tick','when':{'type':'timer','every':0.5},'then':[]},"
                      "{'id':'idle','when':{'type':'signal'},'then':[]}]}");
    host_play(*state, 70);
    assert_string_equal(stickstage_firings(*state), host_json("{'tick':60}"));
    assert_true(stickstage_seek(*state, 10));
    assert_string_equal(stickstage_firings(*state), "{}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOST_TEST(firings_gives_the_last_tick_of_each_rule_that_has_fired),
        HOST_TEST(a_command_may_name_what_an_earlier_one_is_about_to_spawn),
        HOST_TEST(a_command_may_name_what_a_live_rule_would_spawn),
        HOST_TEST(rule_edits_show_at_once_and_as_they_turn_out),
        HOST_TEST(edits_of_unknown_or_duplicate_rules_are_refused),
        HOST_TEST(the_state_shows_the_queue_as_it_was_given),
        HOST_TEST(a_commands_id_is_echoed_as_it_came),
        HOST_TEST(reading_and_refusals_leave_the_arena_as_it_was),
        HOST_TEST(expectations_count_events_in_their_window),
        HOST_TEST(a_failed_expectation_says_what_was_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
