// Ducking and crawling, under roofs and in the open.
#include "support/cast.h"

static const struct {
    const char *keys;
    float lowest_roof;
} BUILDS[] = {{"'height': 1.8", 0.8F},   {"'height': 2", 0.8F},       {"'figure': 'child'", 0.6F},
              {"'figure': 'ape'", 0.7F}, {"'figure': 'robot'", 0.8F}, {"'figure': 'giant'", 1.25F}};

// The roof is from x = 2 to 5, and too thick to get over.
static rehearsal *under(void **state, const char *keys, float roof, const char *more) {
    return rehearse(state,
                    "{'stickmen': [{'id': 'ann', 'position': [0, 0], %s}],"
                    "'solids': [{'id': 'roof', 'position': [3.5, %g], 'size': [3, 6]}]%s}",
                    keys, roof + 3, more);
}

static vec2 feet(rehearsal *r) {
    return figure_named(r, "ann").position;
}

static bool kneels(rehearsal *r) {
    return lesser(joint_of(r, JOINT_KNEE_L).y, joint_of(r, JOINT_KNEE_R).y) < 0.08F &&
           lesser(joint_of(r, JOINT_HAND_L).y, joint_of(r, JOINT_HAND_R).y) < 0.05F;
}

static void every_figure_gets_under_every_roof_and_stands_up_after(void **state) {
    for (int i = 0; i < COUNT_OF(BUILDS); i++) {
        for (int k = 0; k < 5; k++) {
            float roof = BUILDS[i].lowest_roof * (1 + 0.29F * (float)k);
            rehearsal *r = under(state, BUILDS[i].keys, roof, "");
            float head = joint_of(r, JOINT_HEAD).y;
            perform(r, "ann: walk_to 7\nann: walk_to 0 gait=run\nwait 1.5");
            CHECK_NEAR(r, joint_of(r, JOINT_HEAD).y, head, 0.05);
        }
    }
}

static void it_ducks_where_it_can_and_crawls_where_it_must(void **state) {
    for (int cm = 80; cm < 180; cm += 15) {
        float roof = (float)cm / 100;
        rehearsal *r = under(state, "'height': 1.8", roof, "");
        give_script(r, "ann: walk_to 7");
        while (tick_of(r) < 900 && feet(r).x < 5) {
            play_ticks(r, 1);
            vec2 head = joint_of(r, JOINT_HEAD);
            if (head.x > 2 && head.x < 5) CHECK(r, head.y + 0.13F < roof);
            if (fabsf(feet(r).x - 3.5F) < 1) CHECK_EQUAL(r, kneels(r), cm < 120);
        }
        CHECK(r, feet(r).x >= 5);
    }
    rehearsal *r = under(state, "'height': 1.8", 0.6F, "");
    CHECK_TEXT(r, attempt(r, "ann: walk_to 7"), "unreachable");
}

static void it_gets_down_from_right_against_the_roof(void **state) {
    rehearsal *r = under(state, "'height': 1.8", 0.8F, "");
    perform(r, "ann: walk 1.4\nwait 3\nann: walk 0");
    CHECK_BETWEEN(r, feet(r).x, 1.5, 1.85);
    perform(r, "ann: walk_to 7");
}

static void it_stays_low_inside_fetches_from_there_and_backs_out(void **state) {
    for (int cm = 80; cm <= 140; cm += 60) {
        rehearsal *r = under(state, "'height': 1.8", (float)cm / 100, ", " BALL_AT(4));
        perform(r, "ann: walk_to (3, 0)\nwait 1");
        CHECK_NEAR(r, feet(r).x, 3, 0.05);
        CHECK_TEXT(r, attempt(r, "ann: jump"), "blocked");
        CHECK_TEXT(r, attempt(r, "ann: face left"), "blocked");
        perform(r, "ann: pick_up_prop ball\nann: walk_to 0\nann: face left\nann: jump");
        CHECK_EQUAL(r, count_of(r, "prop_dropped"), 0);
    }
}

static void it_cannot_sit_down_under_a_roof(void **state) {
    rehearsal *r = under(state, "'height': 1.8", 0.85F,
                         ", 'props': [{'id': 'stool', 'kind': 'stool', 'position': [4.5, 0]}]");
    CHECK_TEXT(r, attempt(r, "ann: walk_to (3.5, 0)\nann: sit_on stool"), "blocked");
    perform(r, "ann: walk_to 7");
}

static void it_would_rather_climb_over_than_crawl_under(void **state) {
    rehearsal *r = rehearse(
        state, "{" ANN ", 'solids': [{'id': 'shelf', 'position': [3, 0.95], 'size': [2, 0.2]}]}");
    perform(r, "ann: walk_to 3");
    CHECK_NEAR(r, feet(r).y, 1.05, 0.01);
    perform(r, "ann: walk_to (3, 0) gait=crawl");
    CHECK_NEAR(r, feet(r).y, 0, 0.01);
}

static void the_gait_crawls_in_the_open_and_stands_for_a_turn_or_a_ledge(void **state) {
    rehearsal *r = rehearse(
        state, "{" ANN ", 'solids': [{'id': 'ledge', 'position': [-5, 0.5], 'size': [4, 1]}]}");
    give_script(r, "ann: walk_to 1.5 gait=crawl\nann: walk_to 3 gait=crawl");
    play_seconds(r, 1.2F);
    while (tick_of(r) < 600 && feet(r).x < 2.9F) {
        play_ticks(r, 1);
        CHECK(r, kneels(r));
        CHECK(r, figure_named(r, "ann").velocity.x < 0.66F);
    }
    perform(r, "ann: walk_to (-6, 1) gait=crawl\nann: jump");
    CHECK_AT(r, feet(r), v2(-6, 1), 0.05);
}

static void a_fallen_figure_crawls_out(void **state) {
    for (int i = 0; i < 4 * COUNT_OF(BUILDS); i++) {
        rehearsal *r = under(state, BUILDS[i / 4].keys,
                             BUILDS[i / 4].lowest_roof * (i % 4 < 2 ? 1 : 1.4F), "");
        perform(r, "ann: walk_to (3.5, 0)\nann: ragdoll (%d, 0)", i % 2 ? 1 : -1);
        play_until(r, "recovered", 10);
        perform(r, "ann: jump");
        CHECK(r, fabsf(feet(r).x - 3.5F) > 1.5F);
    }
}

static void a_player_ducks_crawls_and_backs_out(void **state) {
    for (int cm = 80; cm <= 150; cm += 70) {
        rehearsal *r = under(state, "'controls': true", (float)cm / 100, "");
        give_script(r, "key ArrowRight true");
        while (tick_of(r) < 400 && feet(r).x < 3.5F) play_ticks(r, 1);
        CHECK_EQUAL(r, kneels(r), cm == 80);
        perform(r, "key ArrowRight false\nkey Space true\nkey Space false\nwait 1");
        CHECK_AT(r, feet(r), v2(3.7F, 0), 0.4);
        perform(r, "key ArrowLeft true\nwait 5.5");
        CHECK_NEAR(r, figure_named(r, "ann").velocity.x, -4, 0.01);
        perform(r, "key ArrowDown true\nwait 2");
        CHECK(r, kneels(r));
        perform(r, "key ArrowDown false\nwait 2");
        CHECK_NEAR(r, figure_named(r, "ann").velocity.x, -4, 0.01);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(every_figure_gets_under_every_roof_and_stands_up_after),
        REHEARSAL_TEST(it_ducks_where_it_can_and_crawls_where_it_must),
        REHEARSAL_TEST(it_gets_down_from_right_against_the_roof),
        REHEARSAL_TEST(it_stays_low_inside_fetches_from_there_and_backs_out),
        REHEARSAL_TEST(it_would_rather_climb_over_than_crawl_under),
        REHEARSAL_TEST(the_gait_crawls_in_the_open_and_stands_for_a_turn_or_a_ledge),
        REHEARSAL_TEST(it_cannot_sit_down_under_a_roof),
        REHEARSAL_TEST(a_fallen_figure_crawls_out),
        REHEARSAL_TEST(a_player_ducks_crawls_and_backs_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
