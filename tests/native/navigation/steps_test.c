// Every figure gets up and down every ledge and staircase, whether by stride, bound or climb.
#include "support/cast.h"
#include "support/ordinary_set.h"
#include "world/things/stickman.h"

static const char *const BUILDS[] = {"'height': 1.8",     "'height': 1.5",   "'figure': 'child'",
                                     "'figure': 'giant'", "'figure': 'ape'", "'figure': 'robot'"};

static void cross(void **state, const char *build, ordinary_set *set, vec2 top, float end,
                  const char *gait) {
    rehearsal *r =
        rehearse(state, "{'stickmen': [{'id': 'ann', 'position': [0, 0], %s}], 'solids': [%s]}",
                 build, buffer_text(&set->solids));
    buffer_free(&set->solids);
    perform(r, "ann: walk_to (%g, %g) gait=%s", top.x, top.y, gait);
    play_seconds(r, 0.2F);
    CHECK_AT(r, figure_named(r, "ann").position, top, 0.03);
    perform(r, "ann: walk_to %g gait=%s", end, gait);
    CHECK_AT(r, figure_named(r, "ann").position, v2(end, 0), 0.03);
}

static void cross_ledge(void **state, const char *build, float height) {
    ordinary_set set = {0};
    ordinary_set_add_block(&set, 1.3F, 3.3F, 0, height);
    cross(state, build, &set, v2(2.3F, height), 4.6F, "walk");
}

static void every_ledge_is_crossed(void **state) {
    for (int i = 0; i < COUNT_OF(BUILDS); i++) {
        for (int cm = 5; cm <= 130; cm += 5) cross_ledge(state, BUILDS[i], (float)cm / 100);
    }
}

static void there_is_no_gap_between_a_stride_and_a_climb(void **state) {
    for (int i = 0; i < COUNT_OF(BUILDS); i++) {
        rehearsal *r =
            rehearse(state, "{'stickmen': [{'id': 'ann', 'position': [0, 0], %s}]}", BUILDS[i]);
        float scale = figure_scale(((const stickman *)world_find(world_of(r), "ann"))->body);
        for (int mm = 410; mm <= 510; mm += mm < 445 ? 5 : 15)
            cross_ledge(state, BUILDS[i], (float)mm / 1000 * scale);
    }
}

static void every_staircase_is_crossed(void **state) {
    enum { STEPS = 4 };
    for (int i = 0; i < COUNT_OF(BUILDS); i++) {
        for (int k = 0; k < 16; k++) {
            int row = k / 4;
            float tread = 0.24F + 0.07F * (float)row;
            float rise = 0.13F + 0.04F * (float)(k % 4);
            ordinary_set set = {0};
            float x = ordinary_set_add_stairs(&set, 1.3F, STEPS, tread, rise, true);
            ordinary_set_add_block(&set, x, x + 1.6F, 0, (STEPS + 1) * rise);
            float end = ordinary_set_add_stairs(&set, x + 1.6F, STEPS, tread, rise, false);
            cross(state, BUILDS[i], &set, v2(x + 0.8F, (STEPS + 1) * rise), end + 1,
                  (i + k) % 3 ? "walk" : "run");
        }
    }
}

static const char *hurdles(int count) {
    ordinary_set set = {0};
    for (int i = 1; i <= count; i++)
        ordinary_set_add_block(&set, 3 * (float)i, 3 * (float)i + 1, 0, 0.8F);
    ordinary_set_add_block(&set, 3 * (float)count + 3, 3 * (float)count + 4, 0, 5);
    const char *solids = host_format("%s", buffer_text(&set.solids));
    buffer_free(&set.solids);
    return solids;
}

static void long_searches_are_spread_over_ticks(void **state) {
    enum { WALKERS = 8, MOST_PROBES = 20000 };
    rehearsal *r = rehearse(state, "%s, 'solids': [%s]}",
                            host_repeat("{'stickmen': [", "{'id': 'm%d', 'position': [0, 0]}",
                                        WALKERS, ", {'id': 'near', 'position': [0, 0]}]"),
                            hurdles(60));
    for (int i = 0; i < WALKERS; i++) give_script(r, "m%d: walk_to %d", i, i ? 190 : 92);
    give_script(r, "near: walk_to -3");
    play_ticks(r, 1);
    CHECK(r, figure_named(r, "near").velocity.x != 0 ||
                 figure_is_turning(((const stickman *)world_find(world_of(r), "near"))->body));
    while (count_of(r, "action_finished * * reason=unreachable") < WALKERS - 1) {
        CHECK_BETWEEN(r, world_of(r)->route_probes, 0, MOST_PROBES);
        CHECK_BETWEEN(r, tick_of(r), 0, 120);
        play_ticks(r, 1);
    }
    CHECK_BETWEEN(r, tick_of(r), WALKERS, 120);
    play_seconds(r, 5);
    CHECK_BETWEEN(r, figure_named(r, "m0").position.x, 3, 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(every_ledge_is_crossed),
        REHEARSAL_TEST(there_is_no_gap_between_a_stride_and_a_climb),
        REHEARSAL_TEST(every_staircase_is_crossed),
        REHEARSAL_TEST(long_searches_are_spread_over_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
