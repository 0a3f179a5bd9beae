// Trigonometry against libm, springs, random numbers, the hash and ballistics.
#include "base/ballistics.h"
#include "base/hash.h"
#include "base/random.h"
#include "base/spring.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#define assert_near(found, wanted, slack) assert_true(fabs((double)(found) - (wanted)) <= (slack))

static const double G = 9.81;

static void sine_and_cosine_agree_with_libm(void **state) {
    (void)state;
    random_source rng = {1};
    for (int i = 0; i < 100000; i++) {
        float angle = random_between(&rng, -1, 1) * (i % 2 ? 7 : 100000);
        assert_near(scalar_sin(angle), sin((double)angle), 1e-7);
        assert_near(scalar_cos(angle), cos((double)angle), 1e-7);
        assert_near(angle_wrap(angle), remainder(angle, 2 * acos(-1)), 3e-7);
    }
    assert_true(scalar_sin(0) == 0 && scalar_cos(0) == 1);
}

static void arctangent_and_arccosine_agree_with_libm(void **state) {
    (void)state;
    random_source rng = {2};
    for (int i = 0; i < 100000; i++) {
        float x = random_between(&rng, -1, 1);
        float y = random_between(&rng, -1, 1) * powf(10, (float)(i % 9 - 4));
        assert_near(scalar_atan2(y, x), atan2((double)y, x), 3e-7);
        assert_near(scalar_acos(x), acos((double)x), 4e-7);
    }
    assert_true(scalar_atan2(0, 0) == 0 && scalar_acos(1.5F) == 0);
    assert_near(scalar_atan2(0, -1), acos(-1), 1e-7);
    assert_near(scalar_atan2(-1, 0), -acos(0), 1e-7);
}

static void a_spring_goes_half_way_in_its_half_life_and_never_overshoots(void **state) {
    (void)state;
    spring s = {0};
    for (int tick = 1; tick <= 600; tick++) {
        float before = s.value;
        spring_toward(&s, 1, 0.25F);
        assert_true(s.value >= before && s.value <= 1);
        if (tick == 15) assert_near(s.value, 0.5, 0.005);
    }
    assert_true(s.value == 1 && s.rate == 0);
}

static void random_numbers_and_the_hash_match_their_published_values(void **state) {
    (void)state;
    random_source rng = {0};
    assert_int_equal(random_bits(&rng), 0xe220a8397b1dcdafU);
    assert_int_equal(random_bits(&rng), 0x6e789e6aa1b965f4U);
    uint64_t hash = HASH_START;
    hash_byte(&hash, 'a');
    assert_int_equal(hash, 0xaf63dc4c8601ec8cU);
}

static void both_zeroes_hash_alike(void **state) {
    (void)state;
    uint64_t hashes[3] = {HASH_START, HASH_START, HASH_START};
    hash_number(&hashes[0], 0.0);
    hash_number(&hashes[1], -0.0);
    hash_number(&hashes[2], 1e-300);
    assert_true(hashes[0] == hashes[1] && hashes[0] != hashes[2]);
}

static double height_at(vec2 velocity, double x) {
    double time = x / velocity.x;
    return velocity.y * time - G * time * time / 2;
}

static void both_arcs_pass_through_any_point_in_range(void **state) {
    (void)state;
    random_source rng = {3};
    for (int i = 0; i < 5000; i++) {
        vec2 offset = {random_between(&rng, 0.1F, 40) * (i % 2 ? 1 : -1)};
        offset.y = random_between(&rng, -20, 20);
        float least = launch_least_speed(offset, G);
        float speed = least * random_between(&rng, 1.01F, 2);
        launch low = launch_at_speed(offset, speed, G, false);
        launch high = launch_at_speed(offset, speed, G, true);
        assert_true(low.in_range && high.in_range && high.velocity.y > low.velocity.y);
        assert_near(v2_length(low.velocity), speed, 1e-3);
        assert_near(v2_length(high.velocity), speed, 1e-3);
        assert_near(height_at(low.velocity, offset.x), offset.y, 1e-3);
        assert_near(height_at(high.velocity, offset.x), offset.y, 1e-3);
        assert_false(launch_at_speed(offset, least * 0.99F, G, false).in_range);
    }
}

static void straight_up_nowhere_and_no_gravity_have_answers(void **state) {
    (void)state;
    launch up = launch_at_speed(v2(0, 5), 10, G, false);
    assert_true(up.in_range && up.velocity.x == 0);
    assert_near(up.velocity.y, 10, 1e-4);
    assert_false(launch_at_speed(v2(0, 5.2F), 10, G, false).in_range);
    assert_near(v2_length(launch_at_speed(v2(0, 0), 3, G, false).velocity), 3, 1e-4);
    assert_near(v2_distance(launch_at_speed(v2(-3, 4), 10, 0, true).velocity, v2(-6, 8)), 0, 1e-4);
    assert_false(launch_at_speed(v2(-3, 4), 0, 0, false).in_range);
}

static double range_down_to(double speed, double angle, double drop) {
    double rise = speed * sin(angle);
    return speed * cos(angle) * (rise + sqrt(rise * rise + 2 * G * drop)) / G;
}

static void out_of_range_no_other_angle_goes_farther(void **state) {
    (void)state;
    for (int drop = 0; drop < 30; drop += 3) {
        launch best = launch_at_speed(v2(500, (float)-drop), 8, G, false);
        double range = range_down_to(8, atan2((double)best.velocity.y, best.velocity.x), drop);
        for (int degrees = 0; degrees < 90; degrees++) {
            assert_true(range_down_to(8, degrees * DEGREES, drop) <= range + 1e-6);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sine_and_cosine_agree_with_libm),
        cmocka_unit_test(arctangent_and_arccosine_agree_with_libm),
        cmocka_unit_test(a_spring_goes_half_way_in_its_half_life_and_never_overshoots),
        cmocka_unit_test(random_numbers_and_the_hash_match_their_published_values),
        cmocka_unit_test(both_zeroes_hash_alike),
        cmocka_unit_test(both_arcs_pass_through_any_point_in_range),
        cmocka_unit_test(straight_up_nowhere_and_no_gravity_have_answers),
        cmocka_unit_test(out_of_range_no_other_angle_goes_farther),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
