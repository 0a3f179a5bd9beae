// Variables count as people do, and read alike in every locale.
#include "base/decimal.h"
#include "support/rehearsal.h"
#include "world/state/art.h"
#include "world/state/wording.h"

#include <locale.h>
#include <stdlib.h>

static const char *text_of_label(const rehearsal *r) {
    static wording shown;
    wording_fill(&shown, world_of(r), ((const label *)world_find(world_of(r), "l"))->def.text);
    return shown.text;
}

static rehearsal *count_down(void **state) {
    return rehearse(
        state,
        "{'variables': {'left': 3}, 'labels': [{'id': 'l', 'position': [0, 1], 'text': "
        "'{left}'}], 'stickmen': [{'id': 'ann', 'position': [0.5, 0]}], 'rules': [{'when': "
        "{'type': 'timer', 'every': 0.1}, 'if': [{'type': 'variable', 'name': 'left', 'op': "
        "'>', 'value': 0}], 'then': [{'type': 'add_variable', 'name': 'left', 'value': -0.1},"
        " {'type': 'say', 'actor': 'ann', 'text': '{left}', 'mode': 'now'}]}]}");
}

static void a_countdown_in_tenths_ends_at_zero(void **state) {
    rehearsal *r = count_down(state);
    play_seconds(r, 4);
    CHECK_EQUAL(r, count_of(r, "variable_changed"), 30);
    CHECK_TEXT(r, text_of_label(r), "0");
}

static void sums_of_decimals_are_the_decimals_that_they_should_be(void **state) {
    (void)state;
    random_source rng = {1};
    for (int round = 0; round < 200; round++) {
        double scale = pow(10, round % 10);
        int64_t units = round % 3 ? 0 : 123456789012;
        double sum = (double)units / scale;
        for (int i = 0; i < 500; i++) {
            int64_t step = (int64_t)(random_bits(&rng) % 2001) - 1000;
            units += step;
            sum = decimal_tidied(sum + (double)step / scale, (double)step / scale);
            assert_true(sum == (double)units / scale);
        }
    }
}

static void other_numbers_are_left_as_they_are(void **state) {
    (void)state;
    static const double NUMBERS[] = {1.0 / 3, 9007199254740991, 1e300, 3e-30, -2.0 / 7};
    for (int i = 0; i < COUNT_OF(NUMBERS); i++)
        assert_true(decimal_tidied(NUMBERS[i], NUMBERS[i]) == NUMBERS[i]);
}

static void text_and_hash_are_the_same_where_the_host_writes_a_comma(void **state) {
    rehearsal *r = count_down(state);
    play_seconds(r, 0.55F);
    uint64_t hash = stickstage_hash(stage_of(r));
    const char *plain = host_format("%s", stickstage_state(stage_of(r)));

    assert_int_equal(setenv("LOCPATH", LOCALES, 1), 0);
    if (!setlocale(LC_NUMERIC, "comma")) skip();
    assert_string_equal(host_format("%g", 0.5), "0,5");
    r = count_down(state);
    play_seconds(r, 0.55F);
    CHECK_TEXT(r, text_of_label(r), "2.5");
    CHECK_TEXT(r, stickstage_state(stage_of(r)), plain);
    CHECK(r, stickstage_hash(stage_of(r)) == hash);
    assert_true(aspect_parse("2.35:1") == 2.35F);
    assert_non_null(setlocale(LC_NUMERIC, "C"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(a_countdown_in_tenths_ends_at_zero),
        REHEARSAL_TEST(sums_of_decimals_are_the_decimals_that_they_should_be),
        REHEARSAL_TEST(other_numbers_are_left_as_they_are),
        REHEARSAL_TEST(text_and_hash_are_the_same_where_the_host_writes_a_comma),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
