// What someone with a physics textbook would check: sliding, stacking, rolling, bouncing, turning.
#include "support/cast.h"
#include "support/rehearsal.h"

// A level row whose top is at y = 1, from x = -1 to 15; or the same, tilted about the origin.
static const char *row_of_tiles(float width, float depth, float degrees) {
    const char *tiles = "";
    for (int i = 0; i < (int)(16 / width); i++) {
        vec2 at = v2_rotate(v2(width * ((float)i + 0.5F) - 1, 1 - depth / 2), degrees * DEGREES);
        tiles = host_format("%s%s{'id': 't%d', 'position': [%.7g, %.7g], 'size': [%g, %g], "
                            "'rotation_deg': %g}",
                            tiles, i ? "," : "", i, at.x, at.y, width, depth, degrees);
    }
    return tiles;
}

static void things_cross_flush_tiles_as_they_cross_one_slab(void **state) {
    static const char *const THINGS[] = {"'kind': 'crate', 'friction': 0",
                                         "'kind': 'crate', 'friction': 0.02",
                                         "'kind': 'ball', 'bounce': 0.9",
                                         "'kind': 'chair', 'friction': 0",
                                         "'shapes': [{'box': [2, 0.1]}], 'friction': 0",
                                         "'shapes': [{'capsule': [0.5, 0.05]}], 'friction': 0"};
    random_source rng = {2};
    for (int i = 0; i < 36; i++) {
        float speed = random_between(&rng, 0.3F, 6);
        float degrees = i < 24 ? 0 : -4;
        prop_report ends[2];
        for (int tiled = 0; tiled < 2; tiled++) {
            float width = i % 4 ? 0.5F : 0.25F;
            rehearsal *r =
                rehearse(state,
                         "{'world': {'floor': false}, 'solids': [%s], 'props': [{'id': 'it', %s, "
                         "'position': [0.4, 1], 'rotation_deg': %g}], 'script': 'wait 0.5\\nit: "
                         "push (%g, 0)'}",
                         row_of_tiles(tiled ? width : 16, i % 5 ? 0.5F : 0.04F, degrees),
                         THINGS[i % 6], degrees, speed);
            play_seconds(r, 2.3F);
            ends[tiled] = prop_named(r, "it");
            if (!tiled) continue;
            CHECK_AT(r, ends[1].center, ends[0].center, 0.03);
            CHECK_AT(r, ends[1].velocity, ends[0].velocity, 0.03);
        }
    }
}

static void a_lip_between_tiles_still_stops_a_crate(void **state) {
    rehearsal *r = rehearse(state, "{'solids': [{'id': 'a', 'position': [0, 0.5], 'size': [4, 1]}, "
                                   "{'id': 'b', 'position': [4, 0.53], 'size': [4, 1]}],"
                                   " 'props': [{'id': 'it', 'kind': 'crate', 'friction': 0, "
                                   "'position': [0, 1.26], 'velocity': [1, 0]}]}");
    play_seconds(r, 3);
    CHECK_BETWEEN(r, prop_named(r, "it").center.x, 0, 1.8);
}

static void a_heavy_box_stands_on_light_ones(void **state) {
    static const struct {
        float mass;
        int under;
    } STACKS[] = {{100, 2}, {100, 1}, {20, 2}, {100, 4}, {1000, 2}};
    for (int i = 0; i < COUNT_OF(STACKS); i++) {
        const char *light = "";
        for (int k = 0; k < STACKS[i].under; k++)
            light = host_format(
                "%s{'id': 'b%d', 'shapes': [{'box': [0.5, 0.5]}], 'position': [0, %g]},", light, k,
                0.25 + 0.5 * k);
        vec2 top = v2(0, 0.25F + 0.5F * (float)STACKS[i].under);
        rehearsal *r = rehearse(state,
                                "{'props': [%s {'id': 'it', 'shapes': [{'box': [0.5, 0.5]}], "
                                "'mass': %g, 'position': [0, %g]}]}",
                                light, STACKS[i].mass, top.y);
        for (int tick = 0; tick < 900; tick++) {
            play_ticks(r, 1);
            CHECK_AT(r, prop_named(r, "it").center, top, 0.04);
        }
        CHECK_AT(r, prop_named(r, "it").velocity, v2(0, 0), 0);
    }
}

static void a_heavy_box_can_be_dropped_on_light_ones(void **state) {
    for (int centimetres = 5; centimetres <= 105; centimetres += 20) {
        rehearsal *r =
            rehearse(state,
                     "{'kinds': {'box': {'shapes': [{'box': [0.5, 0.5]}]}}, 'props': [{'id': 'a', "
                     "'kind': 'box', "
                     "'position': [0, 0.25]}, {'id': 'b', 'kind': 'box', 'position': [0, 0.75]}, "
                     "{'id': 'it', 'kind': 'box', 'mass': 100, 'position': [0.03, %g]}]}",
                     1.25 + centimetres / 100.0);
        play_seconds(r, 5);
        CHECK_AT(r, prop_named(r, "it").center, v2(0.03F, 1.25F), 0.15);
    }
}

static float distance_rolled(void **state, float degrees, const char *extra) {
    vec2 start = v2_rotate(v2(0, 0.22F), -degrees * DEGREES);
    rehearsal *r = rehearse(state,
                            "{'world': {'floor': false}, 'solids': [{'id': 'ramp', 'position': [0, "
                            "0], 'size': [200, 0.2], "
                            "'rotation_deg': %g}], 'props': [{'id': 'it', 'kind': 'ball', "
                            "'position': [%g, %g]%s}]}",
                            -degrees, start.x, start.y, extra);
    play_seconds(r, 4);
    return v2_distance(prop_named(r, "it").center, start);
}

static void a_ball_rolls_down_three_degrees_and_rests_on_one(void **state) {
    assert_true(distance_rolled(state, 3, "") > 1);
    assert_true(distance_rolled(state, -3, "") > 1);
    assert_true(distance_rolled(state, 1, "") < 0.01F);
}

static void with_no_resistance_a_disc_gains_two_thirds_of_the_slopes_pull(void **state) {
    static const float SLOPES[] = {0.1F, 1, 5, 20, 40};
    for (int i = 0; i < COUNT_OF(SLOPES); i++) {
        float wanted = 2.0F / 3 * GRAVITY * sinf(SLOPES[i] * DEGREES) * 4 * 4 / 2;
        float found = distance_rolled(state, SLOPES[i], ", 'rolling_resistance': 0");
        assert_in_range(1000 * found / wanted, 990, 1010);
    }
}

// It skids until it rolls at two thirds of its speed, and slows by ⅔ × 0.115 g.
static void a_pushed_ball_stops_as_its_resistance_says(void **state) {
    for (int speed = 1; speed <= 7; speed += 2) {
        rehearsal *r = rehearse(state, "{" BALL_AT(0) ", 'script': 'ball: push (%d, 0)'}", speed);
        play_seconds(r, 9);
        float wanted = square(2.0F / 3 * (float)speed) / (2 * 0.752F);
        CHECK_NEAR(r, prop_named(r, "ball").center.x, wanted, 0.04 * wanted);
        CHECK_AT(r, prop_named(r, "ball").velocity, v2(0, 0), 0);
    }
}

static void a_slow_ball_hands_on_its_share_of_its_speed(void **state) {
    static const float SPEEDS[] = {0.05F, 0.3F, 0.9F, 3};
    for (int i = 0; i < 4 * COUNT_OF(SPEEDS); i++) {
        float speed = SPEEDS[i / 4];
        float bounce = i % 2 ? 1 : 0.5F;
        rehearsal *r =
            rehearse(state,
                     "{'world': {'gravity': %d}, 'kinds': {'puck': {'kind': 'ball', 'friction': 0, "
                     "'bounce': %g}}, 'props': [{'id': 'a', 'kind': 'puck', 'position': [0, 0.12], "
                     "'velocity': [%g, 0]}, {'id': 'b', 'kind': 'puck', 'position': [0.3, 0.12]}]}",
                     i & 2 ? 10 : 0, bounce, speed);
        play_seconds(r, 2);
        CHECK_NEAR(r, prop_named(r, "a").velocity.x, speed * (1 - bounce) / 2, 0.01 * speed);
        CHECK_NEAR(r, prop_named(r, "b").velocity.x, speed * (1 + bounce) / 2, 0.01 * speed);
    }
}

static void a_ball_dropped_from_four_centimetres_bounces(void **state) {
    rehearsal *r = rehearse(
        state, "{'props': [{'id': 'it', 'kind': 'ball', 'position': [0, 0.16], 'bounce': 0.8}]}");
    play_ticks(r, 6);
    float highest = 0;
    for (int tick = 0; tick < 30; tick++) {
        play_ticks(r, 1);
        highest = greater(highest, prop_named(r, "it").center.y - 0.12F);
    }
    CHECK_NEAR(r, highest, 0.04 * 0.8 * 0.8, 0.003);
}

static void whatever_is_dropped_comes_to_rest(void **state) {
    static const char *const SHAPES[] = {"'circle': 0.12", "'circle': 0.02", "'box': [0.3, 0.2]",
                                         "'capsule': [0.5, 0.05]"};
    random_source rng = {6};
    for (int i = 0; i < 40; i++) {
        float bounce = random_between(&rng, 0.2F, 0.92F);
        float height = random_between(&rng, 0.3F, 2);
        rehearsal *r = rehearse(state,
                                "{'props': [{'id': 'it', 'shapes': [{%s}], 'position': [0, %g], "
                                "'bounce': %g, 'rotation_deg': %d}]}",
                                SHAPES[i % 4], height, bounce, i < 20 ? 0 : 7 * i);
        // The sum of all its flights.
        play_seconds(r, sqrtf(2 * height / GRAVITY) * (1 + bounce) / (1 - bounce) + 3);
        CHECK_AT(r, prop_named(r, "it").velocity, v2(0, 0), 0);
    }
}

static void a_slow_motor_keeps_turning(void **state) {
    static const float SPEEDS[] = {1.9F, 0.5F, -0.05F};
    for (int i = 0; i < COUNT_OF(SPEEDS); i++) {
        rehearsal *r = rehearse(state,
                                "{'props': [{'id': 'it', 'kind': 'plank', 'position': [0, 2], "
                                "'pivot': {'motor_deg': %g}}]}",
                                SPEEDS[i]);
        play_seconds(r, 20);
        CHECK_NEAR(r, prop_named(r, "it").rotation_deg / SPEEDS[i], 20, 0.1);
    }
}

static void a_slow_pendulum_keeps_its_period(void **state) {
    rehearsal *r = rehearse(
        state, "{'props': [{'id': 'it', 'kind': 'ball', 'position': [0.02, 1]}],"
               " 'links': [{'type': 'rod', 'a': 'world', 'anchor_a': [0, 41], 'b': 'it'}]}");
    for (int swing = 1; swing <= 4; swing++) {
        play_seconds(r, PI * sqrtf(40 / GRAVITY));
        CHECK_NEAR(r, prop_named(r, "it").center.x, swing % 2 ? -0.02 : 0.02, 0.001);
    }
}

static void a_pendulum_loses_what_the_manual_says(void **state) {
    static const struct {
        float from, loss;
        bool is_pinned;
    } SWINGS[] = {{10, 0}, {45, 0.4F}, {90, 3.5F}, {10, 0.6F, true}, {90, 12.4F, true}};
    for (int i = 0; i < COUNT_OF(SWINGS); i++) {
        vec2 at = v2_add(v2(0, 3), v2_rotate(v2(0, -1), SWINGS[i].from * DEGREES));
        rehearsal *r = rehearse(
            state,
            "{'props': [{'id': 'it', 'kind': 'ball', 'position': [%g, %g], 'rotation_deg': %g%s}",
            at.x, at.y, SWINGS[i].from,
            SWINGS[i].is_pinned
                ? ", 'pivot': {'at': [0, 1]}}]"
                : "}], 'links': [{'type': 'rod', 'a': 'world', 'anchor_a': [0, 3], 'b': 'it'}]");
        play_seconds(r, 1);
        float furthest = 0;
        for (int tick = 0; tick < 120; tick++) {
            play_ticks(r, 1);
            at = prop_named(r, "it").center;
            furthest = greater(furthest, atan2f(at.x, 3 - at.y) / DEGREES);
        }
        CHECK_NEAR(r, SWINGS[i].from - furthest, SWINGS[i].loss, 0.1);
    }
}

static void a_blow_passes_along_balls_that_are_a_millimetre_apart(void **state) {
    rehearsal *r = rehearse(
        state,
        "{'world': {'gravity': 0}, 'kinds': {'steel': {'kind': 'ball', 'bounce': 1}}, 'props': ["
        "{'id': 'a', 'kind': 'steel', 'position': [-1, 2], 'velocity': [2, 0]}, {'id': 'b', "
        "'kind': 'steel', 'position': [0, 2]},"
        " {'id': 'c', 'kind': 'steel', 'position': [0.241, 2]}, {'id': 'd', 'kind': 'steel', "
        "'position': [0.482, 2]}]}");
    play_seconds(r, 1);
    CHECK_AT(r, prop_named(r, "a").velocity, v2(0, 0), 0.001);
    CHECK_AT(r, prop_named(r, "d").velocity, v2(2, 0), 0.001);
}

static void a_long_fall_ends_at_the_top_speed(void **state) {
    rehearsal *r =
        rehearse(state, "{'props': [{'id': 'it', 'kind': 'ball', 'position': [0, 1900]}]}");
    play_seconds(r, 15);
    CHECK_AT(r, prop_named(r, "it").velocity, v2(0, -120), 0.001);
}

static void a_pivots_limits_hold_however_its_angle_is_written(void **state) {
    for (int i = 0; i < 18; i++) {
        int turns = 360 * (i / 6 - 1);
        bool rises = i % 2;
        rehearsal *r = rehearse(
            state,
            "{'props': [{'id': 'it', 'kind': 'plank', 'position': [0, 3], "
            "'rotation_deg': %d, 'pivot': {'min_deg': %d, 'max_deg': %d, 'motor_deg': %d}}]}",
            185 + 360 * (i / 2 % 3 - 2), 170 + turns, 200 + turns, rises ? 10 : -10);
        play_seconds(r, 0.5F);
        float angle = prop_named(r, "it").rotation_deg;
        CHECK_NEAR(r, angle_wrap((angle - (rises ? 190 : 180)) * DEGREES), 0, 0.01);
        play_seconds(r, 3);
        angle = prop_named(r, "it").rotation_deg;
        CHECK_NEAR(r, angle_wrap((angle - (rises ? 200 : 170)) * DEGREES), 0, 0.02);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(things_cross_flush_tiles_as_they_cross_one_slab),
        REHEARSAL_TEST(a_lip_between_tiles_still_stops_a_crate),
        REHEARSAL_TEST(a_heavy_box_stands_on_light_ones),
        REHEARSAL_TEST(a_heavy_box_can_be_dropped_on_light_ones),
        REHEARSAL_TEST(a_ball_rolls_down_three_degrees_and_rests_on_one),
        REHEARSAL_TEST(with_no_resistance_a_disc_gains_two_thirds_of_the_slopes_pull),
        REHEARSAL_TEST(a_pushed_ball_stops_as_its_resistance_says),
        REHEARSAL_TEST(a_slow_ball_hands_on_its_share_of_its_speed),
        REHEARSAL_TEST(a_ball_dropped_from_four_centimetres_bounces),
        REHEARSAL_TEST(whatever_is_dropped_comes_to_rest),
        REHEARSAL_TEST(a_slow_motor_keeps_turning),
        REHEARSAL_TEST(a_slow_pendulum_keeps_its_period),
        REHEARSAL_TEST(a_pendulum_loses_what_the_manual_says),
        REHEARSAL_TEST(a_blow_passes_along_balls_that_are_a_millimetre_apart),
        REHEARSAL_TEST(a_long_fall_ends_at_the_top_speed),
        REHEARSAL_TEST(a_pivots_limits_hold_however_its_angle_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
