// Loose props: falling, bouncing, rolling, and small fast ones against thin things.
#include "support/cast.h"
#include "support/rehearsal.h"

static void a_free_prop_follows_the_true_parabola(void **state) {
    rehearsal *r = rehearse(state, "{'world': {'gravity': 4}, 'props': [{'id': 'it', 'kind': "
                                   "'ball', 'position': [0, 9], 'velocity': [3, 5]}]}");
    play_seconds(r, 2);
    CHECK_AT(r, prop_named(r, "it").center, v2(6, 9 + 5 * 2 - 4 * 2 * 2 / 2.0F), 0.002);
    CHECK_AT(r, prop_named(r, "it").velocity, v2(3, 5 - 4 * 2), 0.002);
}

static void a_bounce_keeps_its_share_of_the_speed(void **state) {
    static const float BOUNCES[] = {0.3F, 0.6F, 1};
    for (int i = 0; i < COUNT_OF(BOUNCES); i++) {
        rehearsal *r = rehearse(
            state, "{'props': [{'id': 'it', 'kind': 'ball', 'position': [0, 3.12], 'bounce': %g}]}",
            BOUNCES[i]);
        CHECK_NEAR(r, play_until(r, "hit it floor", 1).speed, sqrtf(2 * GRAVITY * 3), 0.2);
        float highest = 0;
        for (int tick = 0; tick < 1800; tick++) {
            play_ticks(r, 1);
            highest = greater(highest, prop_named(r, "it").center.y - 0.12F);
        }
        CHECK_NEAR(r, highest, 3 * square(BOUNCES[i]), 0.15);
    }
}

static void a_rolling_ball_comes_to_rest(void **state) {
    rehearsal *r = rehearse(state, "{" BALL_AT(0) ", 'script': 'ball: push (3, 0)'}");
    play_seconds(r, 8);
    CHECK_BETWEEN(r, prop_named(r, "ball").center.x, 1, 7);
    CHECK_AT(r, prop_named(r, "ball").velocity, v2(0, 0), 0.001);
}

static void a_spinning_ball_is_not_slowed_in_empty_space(void **state) {
    rehearsal *r = rehearse(state, "{'world': {'gravity': 0}, 'props': [{'id': 'it', 'kind': "
                                   "'ball', 'position': [0, 1], 'velocity': [3, -3]}]}");
    play_seconds(r, 1);
    prop_report before = prop_named(r, "it");
    CHECK(r, fabsf(before.spin_deg) > 100);
    play_seconds(r, 2);
    CHECK_AT(r, prop_named(r, "it").velocity, before.velocity, 0.001);
}

static void a_crate_slides_as_far_as_friction_allows(void **state) {
    rehearsal *r = rehearse(state, "{'props': [{'id': 'it', 'shapes': [{'box': [1, 0.2]}],"
                                   " 'position': [0, 0.1], 'velocity': [5, 0]}]}");
    play_seconds(r, 2);
    CHECK_NEAR(r, prop_named(r, "it").center.x, 25 / (2 * 0.6 * GRAVITY), 0.1);
}

static void every_kind_rests_where_it_is_put(void **state) {
    for (int i = 0; i < COUNT_OF(HANDY_KINDS); i++) {
        rehearsal *r = rehearse(
            state, "{'props': [{'id': 'it', 'kind': '%s', 'position': [0, 0]}]}", HANDY_KINDS[i]);
        play_seconds(r, 3);
        CHECK_NEAR(r, prop_named(r, "it").position.x, 0, 0.02);
        CHECK_AT(r, prop_named(r, "it").velocity, v2(0, 0), 0);
        CHECK_EQUAL(r, count_of(r, "hit"), 0);
    }
}

static const char *const PELLETS[] = {"{'circle': 0.005}", "{'circle': 0.03}",
                                      "{'box': [0.02, 0.02]}", "{'capsule': [0.3, 0.004]}"};

static void small_fast_props_do_not_pass_through_a_thin_wall(void **state) {
    random_source rng = {7};
    for (int i = 0; i < 200; i++) {
        float speed = random_between(&rng, 3, 100);
        float angle = random_between(&rng, -180, 180);
        rehearsal *r = rehearse(
            state,
            "{'solids': [{'id': 'wall', 'position': [1, 0], 'size': [0.01, 400]}], 'props': [{'id':"
            " 'it', 'shapes': [%s], 'position': [0, 2], 'rotation_deg': %g, 'velocity': [%g, "
            "%g]}]}",
            PELLETS[i % 4], angle, speed, speed * (i % 3 - 1) / 2);
        play_seconds(r, 0.6F);
        CHECK_BETWEEN(r, prop_named(r, "it").center.x, -100, 1);
        CHECK_BETWEEN(r, prop_named(r, "it").center.y, 0, 100);
        CHECK(r, count_of(r, "hit it wall") >= 1);
    }
}

static void a_pellet_that_is_struck_does_not_pass_through_a_thin_wall(void **state) {
    random_source rng = {8};
    for (int i = 0; i < 60; i++) {
        rehearsal *r = rehearse(
            state,
            "{'world': {'gravity': 0}, 'solids': [{'id': 'wall', 'position': [0.3, 2], 'size':"
            " [0.02, 4]}], 'props': [{'id': 'it', 'shapes': [{'circle': 0.02}], 'position': [0, 2],"
            " 'mass': 0.1, 'bounce': 0.9}, {'id': 'cue', 'shapes': [{'circle': 0.02}], 'position':"
            " [-1, 2], 'mass': 0.1}]}");
        perform(r, "wait 1\ncue: push (%g, 0)\nwait 0.5", random_between(&rng, 5, 90));
        CHECK_BETWEEN(r, prop_named(r, "it").center.x, -100, 0.3);
    }
}

static void small_fast_props_do_not_pass_through_thin_props(void **state) {
    random_source rng = {10};
    for (int i = 0; i < 80; i++) {
        rehearsal *r = rehearse(
            state,
            "{'world': {'gravity': 0}, 'props': [{'id': 'sheet', 'shapes': [{'box': [0.01, 4]}],"
            " 'position': [0, 9], 'mass': 50}, {'id': 'it', 'shapes': [%s], 'position': [-0.3, 9],"
            " 'mass': 0.05, 'velocity': [%g, 0]}]}",
            PELLETS[i % 4], powf(100, random_between(&rng, 0, 1)));
        play_seconds(r, 0.6F);
        CHECK(r, prop_named(r, "it").center.x < prop_named(r, "sheet").center.x);
    }
}

static void small_fast_props_do_not_pass_through_figures(void **state) {
    random_source rng = {9};
    for (int i = 0; i < 120; i++) {
        bool limp = i % 3 == 2;
        rehearsal *r = rehearse(state, "{" ANN "}");
        if (limp) perform(r, "ann: ragdoll");
        float speed = random_between(&rng, 12, 100);
        float height = random_between(&rng, 0.2F, 1.65F);
        perform(r,
                "spawn {'id': 'it', 'shapes': [%s], 'mass': 0.02, 'position': [-0.9, %g],"
                " 'velocity': [%g, 0]}\nwait 0.15",
                PELLETS[i % 4], height, speed);
        CHECK(r, count_of(r, "hit it ann") >= 1);
        if (!limp) CHECK_BETWEEN(r, prop_named(r, "it").velocity.x, -100, speed / 2);
    }
}

static void a_thing_that_leaves_the_world_is_removed_with_a_warning(void **state) {
    rehearsal *r = rehearse(state, "{'world': {'floor': false}, " BALL_AT(0) "}");
    play_until(r, "warning ball", 30);
    CHECK(r, !world_find(world_of(r), "ball"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(a_free_prop_follows_the_true_parabola),
        REHEARSAL_TEST(a_bounce_keeps_its_share_of_the_speed),
        REHEARSAL_TEST(a_rolling_ball_comes_to_rest),
        REHEARSAL_TEST(a_spinning_ball_is_not_slowed_in_empty_space),
        REHEARSAL_TEST(a_crate_slides_as_far_as_friction_allows),
        REHEARSAL_TEST(every_kind_rests_where_it_is_put),
        REHEARSAL_TEST(small_fast_props_do_not_pass_through_a_thin_wall),
        REHEARSAL_TEST(a_pellet_that_is_struck_does_not_pass_through_a_thin_wall),
        REHEARSAL_TEST(small_fast_props_do_not_pass_through_thin_props),
        REHEARSAL_TEST(small_fast_props_do_not_pass_through_figures),
        REHEARSAL_TEST(a_thing_that_leaves_the_world_is_removed_with_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
