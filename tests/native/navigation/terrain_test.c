// Getting there: stairs, ramps, obstacles, drops, gaps, levels, crowds and jumps.
#include "support/cast.h"

#include <string.h>

#define NO_FLOOR "'world': {'floor': false}"

// A solid from x0 to x1, whose top is at `top`.
static const char *block(int id, float x0, float x1, float top, float depth) {
    return host_format("{'id': 's%d', 'position': [%g, %g], 'size': [%g, %g]}", id, (x0 + x1) / 2,
                       top - depth / 2, x1 - x0, depth);
}

static vec2 feet(rehearsal *r) {
    return figure_named(r, "ann").position;
}

static const char *walk_to(rehearsal *r, const char *where) {
    return play_out(r, give_script(r, "ann: walk_to %s", where));
}

static void stairs_are_taken_a_tread_at_a_time(void **state) {
    const char *stairs = block(0, 2, 8, 0.18F, 0.18F);
    for (int i = 1; i < 6; i++)
        stairs = host_format(
            "%s, %s", stairs,
            block(i, 2 + 0.3F * (float)i, 8 - 0.3F * (float)i, 0.18F * (float)(i + 1), 0.18F));
    rehearsal *r = rehearse(state, "{" ANN ", 'solids': [%s]}", stairs);
    stickstage_ticket walk = give_script(r, "ann: walk_to 9");
    bool trodden[2][7] = {{false}};
    while (strcmp(outcome_of(r, walk), "running") == 0) {
        play_ticks(r, 1);
        stickman_report ann = figure_named(r, "ann");
        for (side which = 0; which < SIDE_COUNT; which++) {
            vec2 sole = ann.joints[foot_of(which)];
            if (!ann.planted[which]) continue;
            CHECK_BETWEEN(r, depth_at(r, v2(sole.x, sole.y - 0.04F)), 0, 0.02);
            trodden[sole.x > 5][(int)(sole.y / 0.18F)] = true;
        }
    }
    CHECK_TEXT(r, outcome_of(r, walk), "succeeded");
    for (int tread = 0; tread < 7; tread++) CHECK(r, trodden[0][tread] && trodden[1][tread]);
}

static void each_limit_is_met_and_no_more(void **state) {
    static const struct {
        float gap, rise;
        const char *outcome;
    } CASES[] = {{0, 0.3F, "succeeded"},    {0, 0.7F, "succeeded"},  {0, 1.3F, "succeeded"},
                 {0, 1.45F, "unreachable"}, {0, -2.5F, "succeeded"}, {0, -2.7F, "unreachable"},
                 {2, 0, "succeeded"},       {2, 1, "succeeded"},     {2, -2, "succeeded"},
                 {2, 1.2F, "unreachable"},  {2.3F, 0, "unreachable"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        rehearsal *r =
            rehearse(state, "{" ANN ", " NO_FLOOR ", 'solids': [%s, %s]}", block(0, -2, 2, 0, 5),
                     block(1, 2 + CASES[i].gap, 9, CASES[i].rise, 5));
        CHECK_TEXT(r, walk_to(r, "7"), CASES[i].outcome);
        bool arrives = strcmp(CASES[i].outcome, "succeeded") == 0;
        CHECK_AT(r, feet(r), arrives ? v2(7, CASES[i].rise) : v2(0, 0), 0.05);
        CHECK(r, arrives || tick_of(r) == 1);
        CHECK_EQUAL(r, count_of(r, "ragdolled"), 0);
    }
}

static void a_way_is_found_across_several_levels(void **state) {
    const char *levels = host_format("%s, %s, %s", block(0, 3, 5, 1.2F, 1.2F),
                                     block(1, 5, 7, 2.4F, 2.4F), block(2, -1, 3.5F, 3.4F, 0.2F));
    rehearsal *r = rehearse(
        state,
        "{" ANN ", 'solids': [%s], 'props': [{'id': 'gem', 'kind': 'gem', 'position': [1, 3.53]}]}",
        levels);
    const char *way = "{\"actor\": \"ann\", \"target_position\": [0, 3.4]}";
    CHECK(r, strstr(stickstage_preview_walk(stage_of(r), way, strlen(way)),
                    "[0,3.4]],\"reachable\":true"));
    CHECK_TEXT(r, walk_to(r, "(0, 3.4)"), "succeeded");
    CHECK_AT(r, feet(r), v2(0, 3.4F), 0.05);
    CHECK_TEXT(r, walk_to(r, "(0, 0)"), "succeeded");
    CHECK_AT(r, feet(r), v2(0, 0), 0.05);
    perform(r, "ann: pick_up_prop gem");
    CHECK_NEAR(r, feet(r).y, 3.4, 0.02);
}

static void a_point_inside_a_block_means_its_top(void **state) {
    rehearsal *r = rehearse(state, "{" ANN ", 'solids': [%s]}", block(0, 2, 6, 1, 1));
    CHECK_TEXT(r, walk_to(r, "(4, 0)"), "succeeded");
    CHECK_AT(r, feet(r), v2(4, 1), 0.05);
}

static const char *random_course(random_source *rng, vec2 *end) {
    vec2 at = v2(random_between(rng, 1, 3), 0);
    const char *solids = block(0, -2, at.x, 0, 6);
    for (int i = 1; i < 4; i++) {
        int feature = (int)random_between(rng, 0, 4);
        if (feature == 0) at.y += random_between(rng, -2.5F, 1.3F);
        if (feature == 1) at.y += random_between(rng, -0.45F, 0.45F);
        if (feature == 2) at.x += random_between(rng, 0.2F, 2);
        if (feature == 2) at.y += random_between(rng, -1, 1);
        if (feature == 3) {
            float thickness = random_between(rng, 0.08F, 1);
            solids = host_format(
                "%s, %s", solids,
                block(10 + i, at.x, at.x + thickness, at.y + random_between(rng, 0.1F, 1.3F), 6));
            at.x += thickness;
        }
        float width = random_between(rng, 1.4F, 3);
        solids = host_format("%s, %s", solids, block(i, at.x, at.x + width, at.y, 6));
        at.x += width;
    }
    *end = v2(at.x - 0.7F, at.y);
    return solids;
}

static void random_courses_are_crossed_at_every_gait(void **state) {
    static const char *const GAITS[] = {"walk", "run", "walk", "sneak", "hop"};
    random_source rng = {4};
    for (int i = 0; i < 40; i++) {
        vec2 end;
        rehearsal *r =
            rehearse(state, "{" ANN ", " NO_FLOOR ", 'solids': [%s]}", random_course(&rng, &end));
        CHECK_TEXT(r, walk_to(r, host_format("%g gait=%s", end.x, GAITS[i % 5])), "succeeded");
        CHECK_AT(r, feet(r), end, 0.05);
    }
}

static void obstacles_are_crossed_and_other_props_ignored(void **state) {
    for (int is_obstacle = 0; is_obstacle < 2; is_obstacle++) {
        rehearsal *r = rehearse(state,
                                "{" ANN ", 'props': [{'id': 'safe', 'shapes': [{'box': [1, 1]}], "
                                "'position': [2, 0.5], 'mass': 200, 'obstacle': %s}]}",
                                is_obstacle ? "true" : "false");
        stickstage_ticket walk = give_script(r, "ann: walk_to 4");
        float highest = 0;
        for (; strcmp(outcome_of(r, walk), "running") == 0; play_ticks(r, 1))
            highest = greater(highest, feet(r).y);
        CHECK_TEXT(r, outcome_of(r, walk), "succeeded");
        CHECK_NEAR(r, highest, is_obstacle, 0.15);
        CHECK_NEAR(r, prop_named(r, "safe").position.x, 2, 0.01);
    }
}

static void a_walk_minds_ground_that_goes_on_the_way(void **state) {
    rehearsal *r = rehearse(state, "{" ANN ", " NO_FLOOR ", 'solids': [%s, %s, %s]}",
                            block(0, -2, 4, 0, 1), block(1, 4, 8, 0, 1), block(2, 8, 12, 0, 1));
    stickstage_ticket walk = give_script(r, "ann: walk_to 10");
    perform(r, "wait 0.5\nstage: remove s1");
    CHECK_TEXT(r, play_out(r, walk), "unreachable");
    play_seconds(r, 1);
    CHECK_NEAR(r, feet(r).y, 0, 0.01);
}

static void figures_sent_to_one_spot_stand_apart(void **state) {
    static const char *const IDS[] = {"a", "b", "c", "d", "e"};
    const char *cast = "{'id': 'e', 'position': [9, 0]}";
    for (int i = 0; i < 4; i++)
        cast = host_format("%s, {'id': '%s', 'position': [%d, 0]}", cast, IDS[i], -i);
    rehearsal *r = rehearse(state, "{'stickmen': [%s]}", cast);
    perform(r,
            "a: walk_to 4 &\nb: walk_to 4 &\nc: walk_to 4 &\ne: walk_to 4 &\njoin\nd: walk_to 4");
    for (int i = 0; i < 5; i++) {
        float x = figure_named(r, IDS[i]).position.x;
        CHECK_NEAR(r, x, 4, 1.05);
        for (int k = 0; k < i; k++)
            CHECK_BETWEEN(r, fabsf(x - figure_named(r, IDS[k]).position.x), 0.4, 2.1);
    }
}

static void a_jump_lands_on_its_mark_or_keeps_its_walk(void **state) {
    rehearsal *r = rehearse(state, "{" ANN ", 'solids': [%s]}", block(0, -3, -1.5F, 0.8F, 0.8F));
    perform(r, "ann: jump (-2, 0.8)\nwait 0.5");
    CHECK_AT(r, feet(r), v2(-2, 0.8F), 0.15);
    CHECK_TEXT(r, play_out(r, give_script(r, "ann: jump 6")), "unreachable");
    perform(r, "ann: jump 0\nann: walk 3\nwait 2");
    give_script(r, "ann: jump");
    play_seconds(r, 0.47F);
    CHECK_NEAR(r, feet(r).y, 0.7, 0.05);
    CHECK_NEAR(r, figure_named(r, "ann").velocity.x, 3, 0.05);
    play_until(r, "action_finished ann * action=jump", 1);
    CHECK_NEAR(r, feet(r).y, 0, 0.02);
}

static void a_figure_rides_its_support_and_falls_when_that_goes(void **state) {
    rehearsal *r = rehearse(
        state,
        "{'stickmen': [{'id': 'ann', 'position': [0, 1.005]}], 'props': [{'id': 'sled', 'shapes': "
        "[{'box': [3, 1]}], 'position': [0, 0.505], 'mass': 100, 'friction': 0}]}");
    perform(r, "wait 0.3\nsled: push (1, 0)\nwait 2");
    CHECK_BETWEEN(r, prop_named(r, "sled").position.x, 1, 2.1);
    CHECK_NEAR(r, feet(r).x, prop_named(r, "sled").position.x, 0.1);
    CHECK_NEAR(r, feet(r).y, 1, 0.03);
    perform(r, "stage: remove sled\nwait 1");
    CHECK_NEAR(r, feet(r).y, 0, 0.02);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(stairs_are_taken_a_tread_at_a_time),
        REHEARSAL_TEST(each_limit_is_met_and_no_more),
        REHEARSAL_TEST(a_way_is_found_across_several_levels),
        REHEARSAL_TEST(a_point_inside_a_block_means_its_top),
        REHEARSAL_TEST(random_courses_are_crossed_at_every_gait),
        REHEARSAL_TEST(obstacles_are_crossed_and_other_props_ignored),
        REHEARSAL_TEST(a_walk_minds_ground_that_goes_on_the_way),
        REHEARSAL_TEST(figures_sent_to_one_spot_stand_apart),
        REHEARSAL_TEST(a_jump_lands_on_its_mark_or_keeps_its_walk),
        REHEARSAL_TEST(a_figure_rides_its_support_and_falls_when_that_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
