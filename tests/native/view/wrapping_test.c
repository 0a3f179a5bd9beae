// Where lines of speech break. Every character here is one em wide.
#include "format/json/text.h"
#include "support/host.h"
#include "view/speech/wrapping.h"

#include <stdlib.h>
#include <string.h>

#define RLE "\xe2\x80\xab"
#define PDF "\xe2\x80\xac"

static float an_em_each(void *context, const char *line, float size, bool bold) {
    (void)bold;
    (void)context;
    return size * (float)utf8_count(line);
}

static const viewport PORT = {.measure = an_em_each};

static void assert_wraps(const char *text, float limit, const char *lines) {
    wrapped_text made = text_wrap(&PORT, text, limit, limit);
    assert_string_equal(made.lines, lines);
    free(made.lines);
}

static void lines_break_between_words_and_come_out_even(void **state) {
    (void)state;
    assert_wraps("one two three four", 18, "one two three four\n");
    assert_wraps("one two three four", 14, "one two\nthree four\n");
    assert_wraps("well-known", 7, "well-\nknown\n");
    assert_wraps("abcdefgh ij", 5, "abcde\nfgh\nij\n");
}

static void line_ends_of_any_kind_are_kept_and_other_controls_are_spaces(void **state) {
    (void)state;
    assert_wraps(" a \t b\r\n c\r\rd\x1b[0m\n", 20, "a b\nc\n\nd [0m\n");
}

static void unspaced_scripts_break_anywhere_but_at_punctuation(void **state) {
    (void)state;
    assert_wraps("你好世界你好", 3, "你好世\n界你好\n");
    assert_wraps("你好吗？很好", 3, "你好\n吗？\n很好\n");
    assert_wraps("他说「好」", 3, "他说\n「好」\n");
    assert_wraps("ไปไหนมา", 6, "ไป\nไหนมา\n");
}

static void what_is_seen_as_one_character_is_never_split(void **state) {
    (void)state;
    assert_wraps("👩\xe2\x80\x8d🚀👍🏽", 1, "👩\xe2\x80\x8d🚀\n👍🏽\n");
    assert_wraps("🇫🇷🇯🇵", 3, "🇫🇷\n🇯🇵\n");
    assert_wraps("e\xcc\x81x", 1, "e\xcc\x81\nx\n");
    assert_wraps("नमस्ते", 1, "न\nम\nस्ते\n");
}

static void the_first_letter_sets_the_direction_of_every_line(void **state) {
    (void)state;
    assert_wraps("1 שלום Ann!", 6, RLE "1 שלום" PDF "\n" RLE "Ann!" PDF "\n");
    assert_wraps("Ann: שלום", 20, "Ann: שלום\n");
}

static void any_text_keeps_every_character_in_order(void **state) {
    (void)state;
    static const char *const PIECES[] = {"a",  "word", " ", "\n",           "-", "界",
                                         "。", "「",   "🇫", "\xe2\x80\x8d", "เ", "\xcc\x81"};
    unsigned rng = 1;
    for (int round = 0; round < 2000; round++) {
        char text[256] = "";
        size_t used = 0;
        for (int i = 0; i < round % 60; i++) {
            rng = rng * 1664525U + 1013904223U;
            const char *piece = PIECES[(rng >> 16) % (sizeof PIECES / sizeof *PIECES)];
            memcpy(text + used, piece, strlen(piece) + 1);
            used += strlen(piece);
        }
        wrapped_text made = text_wrap(&PORT, text, (float)(1 + round % 13), 20);
        const char *shown = made.lines;
        for (const char *at = text; *at; at++) {
            shown += strspn(shown, " \n");
            if (*at != ' ' && *at != '\n') assert_int_equal(*shown++, *at);
        }
        assert_string_equal(shown + strspn(shown, "\n"), "");
        free(made.lines);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_break_between_words_and_come_out_even),
        cmocka_unit_test(line_ends_of_any_kind_are_kept_and_other_controls_are_spaces),
        cmocka_unit_test(unspaced_scripts_break_anywhere_but_at_punctuation),
        cmocka_unit_test(what_is_seen_as_one_character_is_never_split),
        cmocka_unit_test(the_first_letter_sets_the_direction_of_every_line),
        cmocka_unit_test(any_text_keeps_every_character_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
