// Where speech balloons go.
#include "stage/drawing.h"
#include "stage/stage.h"
#include "support/rehearsal.h"
#include "view/speech/balloons.h"

#include <string.h>

// 100 pixels a metre, with the origin at (640, 160) from the bottom left.
static const viewport WIDE = {1280, 720, 1, {{0, 2}, 100}};
#define SPEAKER(id, x, text, more)                                                                 \
    "{'id': '" id "', 'position': [" #x ", 0], 'actions': [{'type': 'say', 'duration': 60, "       \
    "'parallel': true, 'text': '" text "'}" more "]}"
#define WALK(x, gait) ", {'type': 'walk_to', 'target_position': " #x ", 'gait': '" gait "'}"
#define LONG_LINE "I am walking right past you, and I have rather a lot to say about it."

static const balloons *draw(rehearsal *r, const viewport *port) {
    stickstage_draw(stage_of(r), port);
    return stage_of(r)->drawing.balloons;
}

static float overlap_of(const balloon *a, const balloon *b) {
    return lesser(a->half.x + b->half.x - fabsf(a->center.x - b->center.x),
                  a->half.y + b->half.y - fabsf(a->center.y - b->center.y));
}

static void check_in_view(rehearsal *r, const balloon *it, const viewport *port) {
    CHECK_BETWEEN(r, it->center.x, it->half.x, port->width - it->half.x);
    CHECK_BETWEEN(r, it->center.y, it->half.y, port->height - it->half.y);
}

static void a_balloon_shows_the_words_as_written_for_as_long_as_they_last(void **state) {
    rehearsal *r =
        rehearse(state, "{'variables': {'n': 3}, 'stickmen': [{'id': 'ann', 'position': [0, 0]}]}");
    give_script(r, "ann: say '<b>%%s</b> {n}' duration=1");
    play_ticks(r, 30);
    const draw_list *picture = stickstage_draw(stage_of(r), &WIDE);
    const draw_command *last = &picture->commands[picture->count - 1];
    CHECK_EQUAL(r, last->shape, DRAW_TEXT);
    CHECK_TEXT(r, picture->text + last->text, "<b>%s</b> 3");
    // Over a head whose top is 340 pixels from the bottom.
    CHECK_NEAR(r, last->points[0].x, 640, 10);
    CHECK_BETWEEN(r, 720 - last->points[0].y, 365, 420);
    play_ticks(r, 32);
    CHECK_EQUAL(r, draw(r, &WIDE)->count, 0);
}

static void a_balloon_follows_a_walker_without_bobbing_and_stops_at_the_edge(void **state) {
    rehearsal *r =
        rehearse(state, "{'stickmen': [" SPEAKER("ann", 0, "Goodbye", WALK(9, "walk")) "]}");
    play_ticks(r, 60);
    for (vec2 before = draw(r, &WIDE)->shown[0].center; tick_of(r) < 420;) {
        play_ticks(r, 1);
        const balloon *it = draw(r, &WIDE)->shown;
        float x = figure_named(r, "ann").joints[JOINT_HEAD].x;
        if (x < 5) CHECK_NEAR(r, it->center.x, 640 + 100 * x, 12);
        CHECK_NEAR(r, it->center.y, before.y, 0.3);
        check_in_view(r, it, &WIDE);
        before = it->center;
    }
}

static void a_balloon_clears_a_tall_hat_until_that_tips_over(void **state) {
    rehearsal *r = rehearse(
        state, "{'figures': {'f': {'wear': [{'shapes': [{'box': [0.2, 1], 'at': [0, 0.5]}]}]}}, "
               "'stickmen':"
               "[{'id': 'ann', 'position': [0, 0], 'figure': 'f'}], 'script': 'ann: say Hello'}");
    play_ticks(r, 30);
    const balloon *it = draw(r, &WIDE)->shown;
    float hat = 160 + 100 * (figure_named(r, "ann").joints[JOINT_HEAD].y + 1);
    CHECK_BETWEEN(r, it->center.y - it->half.y - hat, 5, 40);
    give_script(r, "ann: play lie_down 20 &\nwait 3\nann: say Hello");
    play_ticks(r, 240);
    it = draw(r, &WIDE)->shown;
    float head = 160 + 100 * figure_named(r, "ann").joints[JOINT_HEAD].y;
    CHECK_BETWEEN(r, it->center.y - it->half.y - head, 20, 90);
}

static void the_longest_speech_fits_any_picture(void **state) {
    static const vec2 SIZES[] = {{1920, 1080}, {390, 220}, {120, 600}, {40, 30}};
    rehearsal *r = rehearse(state, "{'stickmen': [{'id': 'ann', 'position': [0, 0]}]}");
    give_script(r, "ann: say '%s'", host_repeat("", " la", 500, ""));
    play_ticks(r, 10);
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        viewport port = {SIZES[i].x, SIZES[i].y, 1};
        const balloon *it = draw(r, &port)->shown;
        check_in_view(r, it, &port);
        if (i == 0) CHECK_BETWEEN(r, it->font_size, 20, 40);
    }
}

static void a_huddle_has_no_overlap_and_keeps_still(void **state) {
    rehearsal *r =
        rehearse(state, "{'stickmen': [%s]}",
                 host_repeat("",
                             "{'id': 'm%1$d', 'position': [0.%1$d, 0], 'actions': [{'type': 'say', "
                             "'duration': 60, 'text': 'Me first, I was here before you!'}]}",
                             7, ""));
    play_ticks(r, 90);
    for (balloons before = *draw(r, &WIDE); tick_of(r) < 600;) {
        play_ticks(r, 1);
        const balloons *now = draw(r, &WIDE);
        CHECK_EQUAL(r, now->count, 7);
        for (int i = 0; i < now->count; i++) {
            check_in_view(r, &now->shown[i], &WIDE);
            CHECK_AT(r, now->shown[i].center, before.shown[i].center, 0.5);
            for (int k = 0; k < i; k++) CHECK(r, overlap_of(&now->shown[i], &now->shown[k]) <= 0);
        }
        before = *now;
    }
}

static void balloons_glide_round_each_other_as_speakers_pass(void **state) {
    rehearsal *r =
        rehearse(state, "{'stickmen': [" SPEAKER("ann", -4, LONG_LINE, WALK(4, "walk")) "," SPEAKER(
                            "bob", 4, "Coming through!", WALK(-4, "walk")) "]}");
    play_ticks(r, 10);
    int turns = 0;
    float heading = 1;
    for (vec2 before = draw(r, &WIDE)->shown[1].center; tick_of(r) < 400;) {
        play_ticks(r, 1);
        const balloon *both = draw(r, &WIDE)->shown;
        CHECK(r, overlap_of(&both[0], &both[1]) <= 0);
        CHECK_AT(r, both[1].center, before, both[1].font_size);
        float climb = both[1].center.y - before.y;
        if (climb * heading < -1) {
            heading = -heading;
            turns++;
        }
        before = both[1].center;
    }
    CHECK_AT(r, draw(r, &WIDE)->shown[1].center, v2(240, 390), 15);
    // Up and over, then down.
    CHECK_EQUAL(r, turns, 1);
}

static void of_a_crowd_those_in_the_picture_are_heard(void **state) {
    rehearsal *r = rehearse(
        state, "{'stickmen': [%s," SPEAKER("ann", 0, "Here", "") "]}",
        host_repeat(
            "",
            "{'id': 'm%1$d', 'position': [10%1$d, 0], 'actions': [{'type': 'say', 'text': 'Far'}]}",
            40, ""));
    play_ticks(r, 10);
    CHECK_EQUAL(r, draw(r, &WIDE)->count, MAX_BALLOONS);
    CHECK_TEXT(r, draw(r, &WIDE)->shown[0].words.lines, "Here\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(a_balloon_shows_the_words_as_written_for_as_long_as_they_last),
        REHEARSAL_TEST(a_balloon_follows_a_walker_without_bobbing_and_stops_at_the_edge),
        REHEARSAL_TEST(a_balloon_clears_a_tall_hat_until_that_tips_over),
        REHEARSAL_TEST(the_longest_speech_fits_any_picture),
        REHEARSAL_TEST(a_huddle_has_no_overlap_and_keeps_still),
        REHEARSAL_TEST(balloons_glide_round_each_other_as_speakers_pass),
        REHEARSAL_TEST(of_a_crowd_those_in_the_picture_are_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
