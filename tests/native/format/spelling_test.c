// Scenes are read alike however people save and spell them, and written in one way.
#include "format/json/json.h"
#include "format/values/colors.h"
#include "format/values/keys.h"
#include "format/write/writer.h"
#include "support/host.h"

#include <stdlib.h>
#include <string.h>
#include <uchar.h>

static void utf16_is_read_in_both_orders_with_or_without_a_mark(void **state) {
    static const char16_t SCENE[] = u"\ufeff{\"title\":\"é😀\"}";
    for (int variant = 0; variant < 4; variant++) {
        unsigned char bytes[sizeof SCENE];
        size_t size = 0;
        int big = variant % 2;
        for (const char16_t *unit = SCENE + variant / 2; *unit; unit++, size += 2) {
            bytes[size + big] = *unit & 0xffU;
            bytes[size + !big] = *unit >> 8;
        }
        assert_true(stickstage_load(*state, bytes, size));
        assert_string_equal(host_at(stickstage_save(*state), "title"), "'é😀'");
        assert_false(stickstage_load(*state, bytes, size - 1));
        assert_string_equal(stickstage_last_error(*state)->code, "invalid_encoding");
    }
}

static void case_spaces_quotes_and_nulls_come_out_canonical(void **state) {
    host_load(*state, "\xef\xbb\xbf{' Stickmen':[{'ID':' Ann ','Position':{'X':' +1.5','y':'.0'},"
                      "'FACING':'Left\xc2\xa0','mass':null,'auto_recover':'FALSE','actions':["
                      "{'Type':' Pick_Up_Prop','target_prop_id':'BALL'}]}],'title':null,"
                      "'props':[{'id':'ball','kind':'Ball','position':['−2','1e0']}]}");
    assert_string_equal(
        host_at(stickstage_save(*state), ""),
        "{'stickmen':[{'id':'Ann','position':{'x':1.5,'y':0},'facing':'left','auto_recover':false,"
        "'actions':[{'type':'pick_up_prop','target_prop_id':'ball'}]}],"
        "'props':[{'id':'ball','kind':'ball','position':[-2,1]}],'engine':'" STICKSTAGE_VERSION
        "','inputs':[]}");
    assert_string_equal(host_at(stickstage_state(*state), "props.0.position"), "[-2,1]");
    assert_string_equal(host_at(stickstage_state(*state), "stickmen.0.facing"), "'left'");
}

static void kept_keys_come_back_untouched(void **state) {
    host_load(*state, "{'$schema':' S ','x-editor':{'Zoom':'2','gone':null},'variables':{'$c':[]},"
                      "'rules':[{'Note':'Why','when':{'type':'start','x-at':[1]}}]}");
    const char *saved = stickstage_save(*state);
    assert_string_equal(host_at(saved, "$schema"), "' S '");
    assert_string_equal(host_at(saved, "x-editor"), "{'Zoom':'2','gone':null}");
    assert_string_equal(host_at(stickstage_state(*state), "variables"), "{}");
    assert_string_equal(host_at(stickstage_rules(*state), "0"),
                        "{'Note':'Why','when':{'type':'start','x-at':[1]},'id':'rule_1'}");
}

static void an_exact_id_beats_one_in_another_case(void **state) {
    host_load(*state, "{'props':[{'id':'Box','kind':'crate','position':[0,1]},"
                      "{'id':'box','kind':'crate','position':[2,1]}],'script':'remove box'}");
    host_play(*state, 1);
    assert_string_equal(host_at(stickstage_state(*state), "props.0.id"), "'Box'");
    assert_string_equal(host_at(stickstage_state(*state), "props.1"), "");
}

static void a_rule_may_name_what_a_later_script_spawns(void **state) {
    host_load(*state,
              "{'rules':[{'when':{'type':'signal'},'then':[{'type':'remove','actor':'LATE'}]}],"
              "'script':['spawn {\\'id\\':\\'late\\',\\'kind\\':\\'ball\\',\\'position\\':[0,1]}',"
              "'wait 0.1','signal go']}");
    host_play(*state, 2);
    assert_string_equal(host_at(stickstage_state(*state), "props.0.id"), "'late'");
    host_play(*state, 10);
    assert_string_equal(host_at(stickstage_state(*state), "props"), "[]");
}

static void variables_take_numbers_in_quotes_but_keep_codes_and_text(void **state) {
    host_load(*state, "{'variables':{'n':' 12 ','agent':'007','on':'True','a\\'b':'x\\n\\u0001'}}");
    host_assert_holds(stickstage_state(*state),
                      "'variables':{'n':12,'agent':'007','on':true,'a\\'b':'x\\n\\u0001'}");
}

static void a_variable_stands_for_a_number_when_the_command_runs(void **state) {
    host_load(*state, "{'variables':{'x':1},'world':{'gravity':0},'script':['add_variable x 2',"
                      "'spawn {\\'kind\\':\\'ball\\',\\'position\\':[\\'$x\\',5]}']}");
    host_play(*state, 3);
    assert_string_equal(host_at(stickstage_state(*state), "props.0.position"), "[3,5]");
}

static void colours_are_read_as_css_has_them(void **state) {
    (void)state;
    static const struct {
        const char *text;
        rgba color;
    } ROWS[] = {{"#d33", 0xdd3333ff},      {"#D338", 0xdd333388},           {"#102030", 0x102030ff},
                {"#10203040", 0x10203040}, {" RebeccaPurple ", 0x663399ff}, {"transparent", 0}};
    rgba color = 1;
    for (size_t i = 0; i < sizeof ROWS / sizeof *ROWS; i++) {
        assert_true(color_parse(word_trim(ROWS[i].text), &color));
        assert_int_equal(color, ROWS[i].color);
    }
    assert_false(color_parse(word_trim("#12345"), &color));
    assert_false(color_parse(word_trim("#ggg"), &color));
}

static void keys_become_their_codes(void **state) {
    (void)state;
    static const char *const ROWS[][2] = {{"a", "KeyA"},  {"KEYZ", "KeyZ"},      {"1", "Digit1"},
                                          {" ", "Space"}, {"left", "ArrowLeft"}, {"f12", "F12"},
                                          {"=", "Equal"}, {"numpad0", "Numpad0"}};
    key_code code;
    for (size_t i = 0; i < sizeof ROWS / sizeof *ROWS; i++) {
        assert_true(key_parse(ROWS[i][0], &code));
        assert_string_equal(code.text, ROWS[i][1]);
    }
    assert_false(key_parse("F25", &code));
}

static void any_number_is_saved_so_that_it_reads_back_the_same(void **state) {
    // cJSON alone prints this as 0.3.
    host_load(*state, "{'note':0.30000000000000004}");
    host_assert_holds(stickstage_save(*state), "0.30000000000000004");
    uint64_t bits = 1;
    for (int i = 0; i < 2000; i++) {
        bits = bits * 6364136223846793005U + 1442695040888963407U;
        double number = 0;
        memcpy(&number, &bits, sizeof number);
        if (isfinite(number)) assert_true(strtod(NUMERAL(number), NULL) == number);
    }
}

static void state_numbers_have_five_decimals_and_no_minus_zero(void **state) {
    (void)state;
    static const double NUMBERS[] = {0,        -0.0,  -1e-9, 0.00005, -1.234567,
                                     0.999996, -2000, 10.5,  NAN,     4294967295};
    buffer out = {0};
    for (size_t i = 0; i < sizeof NUMBERS / sizeof *NUMBERS; i++)
        put_number(&out, NULL, NUMBERS[i]);
    assert_string_equal(out.bytes, "0,0,0,0.00005,-1.23457,1,-2000,10.5,null,4294967295");
    buffer_free(&out);
}

static const char *entry_named(const char *json, const char *list, const char *name) {
    for (int i = 0;; i++) {
        const char *entry = host_json(host_at(json, host_format("%s.%d", list, i)));
        if (!*entry) fail_msg("no %s among %s", name, list);
        if (strcmp(host_at(entry, "name"), host_format("'%s'", name)) == 0) return entry;
    }
}

static void the_catalogue_gives_ranges_defaults_and_the_scenes_kinds(void **state) {
    host_load(*state, "{'kinds':{'boulder':{'kind':'ball','mass':90}}}");
    const char *catalogue = stickstage_describe(*state);
    assert_string_equal(host_at(catalogue, "kinds.0"),
                        "{'name':'boulder','kind':'ball','mass':90}");
    assert_string_equal(host_at(entry_named(catalogue, "kinds", "ball"), "mass"), "0.5");
    const char *gravity =
        entry_named(entry_named(catalogue, "objects", "world"), "fields", "gravity");
    assert_string_equal(host_at(gravity, "default"), "9.81");
    assert_string_equal(host_at(gravity, "changes"), "true");
    const char *throw_prop = entry_named(catalogue, "commands", "throw_prop");
    assert_string_equal(host_at(throw_prop, "actor"), "'stickman'");
    assert_string_equal(host_at(entry_named(throw_prop, "fields", "force"), "max"), "30");
    assert_string_equal(host_at(catalogue, "limits.stickmen"), "2000");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOST_TEST(utf16_is_read_in_both_orders_with_or_without_a_mark),
        HOST_TEST(case_spaces_quotes_and_nulls_come_out_canonical),
        HOST_TEST(kept_keys_come_back_untouched),
        HOST_TEST(an_exact_id_beats_one_in_another_case),
        HOST_TEST(a_rule_may_name_what_a_later_script_spawns),
        HOST_TEST(variables_take_numbers_in_quotes_but_keep_codes_and_text),
        HOST_TEST(a_variable_stands_for_a_number_when_the_command_runs),
        HOST_TEST(colours_are_read_as_css_has_them),
        HOST_TEST(keys_become_their_codes),
        HOST_TEST(any_number_is_saved_so_that_it_reads_back_the_same),
        HOST_TEST(state_numbers_have_five_decimals_and_no_minus_zero),
        HOST_TEST(the_catalogue_gives_ranges_defaults_and_the_scenes_kinds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
