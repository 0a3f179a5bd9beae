// `say`: its event, its length, variables, and speaking while busy or down.
#include "support/cast.h"

#include <string.h>

static const char *balloon_of(rehearsal *r, const char *id) {
    return figure_named(r, id).speech;
}

static void the_balloon_appears_with_the_event_and_lasts_its_duration(void **state) {
    rehearsal *r = rehearse(state, "{" ANN ", 'script': 'ann: say Hello 0.5'}");
    CHECK_TEXT(r, balloon_of(r, "ann"), NULL);
    CHECK_EQUAL(r, play_until(r, "said ann text=Hello", 1).tick, 1);
    CHECK_TEXT(r, balloon_of(r, "ann"), "Hello");
    CHECK_EQUAL(r, play_until(r, "action_finished ann status=succeeded", 1).tick, 30);
    CHECK_TEXT(r, balloon_of(r, "ann"), NULL);
}

static void left_out_the_duration_goes_by_characters_and_not_bytes(void **state) {
    static const char *const TEN_LONG[] = {"abcdefghij", "こんにちは世界🙂🙂é"};
    for (int i = 0; i < COUNT_OF(TEN_LONG); i++) {
        rehearsal *r = rehearse(state, "{" ANN "}");
        play_out(r, give_command(r, "{'actor': 'ann', 'type': 'say', 'text': '%s'}", TEN_LONG[i]));
        CHECK_EQUAL(r, tick_of(r), 108);
        CHECK_TEXT(r, fields_of(r, "said", "text"), TEN_LONG[i]);
    }
}

static void variables_are_filled_in_once_and_other_text_stays_text(void **state) {
    rehearsal *r = rehearse(state, "{" ANN ", 'variables': {'score': 3, 'trap': '{score}'}}");
    give_command(r, "{'actor': 'ann', 'type': 'say', 'text': '{score} {trap} {no} <b>%%s $score'}");
    perform(r, "wait 0.1\nadd_variable score\nwait 0.1");
    CHECK_TEXT(r, balloon_of(r, "ann"), "3 {score} {no} <b>%s $score");
    CHECK_TEXT(r, fields_of(r, "said", "text"), "3 {score} {no} <b>%s $score");
}

static void variables_cannot_take_a_balloon_past_2000_characters(void **state) {
    char long_word[3 * 700 + 1] = "";
    for (size_t i = 0; i < 700; i++) memcpy(long_word + 3 * i, "語", 4);
    rehearsal *r = rehearse(state, "{" ANN ", 'variables': {'w': '%s'}}", long_word);
    give_command(r, "{'actor': 'ann', 'type': 'say', 'text': '{w}{w}{w}!'}");
    play_ticks(r, 1);
    CHECK_EQUAL(r, strlen(balloon_of(r, "ann")), 3 * 2000);
}

static void more_than_2000_characters_are_refused_by_name(void **state) {
    host_load(*state, "{" ANN "}");
    host_script(*state, host_repeat("ann: say 'a", "a", 1000, "'"));
    assert_false(host_try_script(*state, host_repeat("ann: say '", "a", 1001, "'")));
    host_assert_error(*state, "too_long", "1:10", "the limit on text is 2000 characters");
}

static void it_talks_as_it_walks_but_says_one_thing_at_a_time(void **state) {
    rehearsal *r = rehearse(state, "{" ANN "}");
    perform(r, "ann: say one 1 &\nann: walk_to 5 &\nann: say two 1");
    CHECK_EQUAL(r, first_event(r, "said text=two").tick, 61);
    CHECK_NEAR(r, first_event(r, "arrived").tick / 60.0, 5 / 1.4 + 0.4, 0.4);
}

static void a_fall_does_not_silence_it(void **state) {
    rehearsal *r = rehearse(state, "{" ANN "}");
    stickstage_ticket speaking = give_script(r, "ann: say Whoa 1");
    perform(r, "wait 0.2\nann: ragdoll\nwait 0.2");
    CHECK_TEXT(r, balloon_of(r, "ann"), "Whoa");
    CHECK_TEXT(r, play_out(r, speaking), "succeeded");
}

static void words_given_while_down_pass_the_actions_that_wait(void **state) {
    rehearsal *r = rehearse(state, "{" ANN "}");
    give_script(r, "ann: walk_to 9 &\nann: walk_to 1 &\nann: face left &\nann: say later 0.1");
    perform(r, "wait 0.5\nann: ragdoll\nann: say Ow 0.2 &\nann: say Help 0.2");
    CHECK_EQUAL(r, figure_named(r, "ann").state, FIGURE_RAGDOLL);
    CHECK_TEXT(r, fields_of(r, "said", "text"), "Ow Help");
    CHECK(r, play_until(r, "said text=later", 15).tick > first_event(r, "recovered").tick);
}

static void stop_and_removal_take_the_balloon_away(void **state) {
    rehearsal *r = rehearse(state, "{" ANN_AND_BOB "}");
    stickstage_ticket hers = give_script(r, "ann: say Hi 9");
    stickstage_ticket his = give_script(r, "bob: say Hi 9");
    perform(r, "wait 0.1\nann: stop\nremove bob");
    CHECK_TEXT(r, balloon_of(r, "ann"), NULL);
    CHECK_TEXT(r, outcome_of(r, hers), "cancelled");
    CHECK_TEXT(r, outcome_of(r, his), "cancelled");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(the_balloon_appears_with_the_event_and_lasts_its_duration),
        REHEARSAL_TEST(left_out_the_duration_goes_by_characters_and_not_bytes),
        REHEARSAL_TEST(variables_are_filled_in_once_and_other_text_stays_text),
        REHEARSAL_TEST(variables_cannot_take_a_balloon_past_2000_characters),
        HOST_TEST(more_than_2000_characters_are_refused_by_name),
        REHEARSAL_TEST(it_talks_as_it_walks_but_says_one_thing_at_a_time),
        REHEARSAL_TEST(a_fall_does_not_silence_it),
        REHEARSAL_TEST(words_given_while_down_pass_the_actions_that_wait),
        REHEARSAL_TEST(stop_and_removal_take_the_balloon_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
