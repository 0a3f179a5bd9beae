// Gaps between convex outlines.
#include "base/hull.h"
#include "base/random.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

static void assert_gap(hull first, hull second, float distance, vec2 normal) {
    gap ahead = hull_gap(&first, &second);
    assert_float_equal(ahead.distance, distance, 1e-4);
    assert_float_equal(v2_distance(ahead.normal, normal), 0, 1e-4);
    assert_float_equal(hull_gap(&second, &first).distance, distance, 1e-4);
}

static hull box_at(float x, float y, float size, float degrees) {
    hull box = hull_box(v2(size, size));
    return hull_placed(&box, (placement){v2(x, y), degrees * DEGREES});
}

static void gaps_and_overlaps_have_their_distance_and_direction(void **state) {
    (void)state;
    hull box = box_at(0, 0, 2, 0);
    hull bar = hull_capsule(v2(-1, 0), v2(1, 0), 0.1F);
    assert_gap(hull_disc(v2(0, 0), 1), hull_disc(v2(3, 4), 2), 2, v2(0.6F, 0.8F));
    assert_gap(box, hull_disc(v2(4, 5), 1), 4, v2(0.6F, 0.8F));
    assert_gap(box, hull_disc(v2(0.2F, -0.7F), 0.1F), -0.4F, v2(0, -1));
    assert_gap(box, box_at(3, 0, 2, 45), 2 - sqrtf(2), v2(1, 0));
    assert_gap(box, box_at(1.5F, 0.2F, 2, 0), -0.5F, v2(1, 0));
    assert_gap(bar, hull_capsule(v2(2, 0), v2(3, 0), 0.1F), 0.8F, v2(1, 0));
    assert_gap(bar, hull_capsule(v2(0, -0.3F), v2(0, 2), 0.1F), -0.5F, v2(0, 1));
    assert_gap(box, hull_capsule(v2(3, 0), v2(3, 0), 0.5F), 1.5F, v2(1, 0));
}

static hull random_hull(random_source *rng) {
    float width = random_between(rng, 0.05F, 1);
    float height = random_between(rng, 0.05F, 1);
    hull shapes[] = {hull_disc(v2(0, 0), width),
                     hull_capsule(v2(0, 0), v2(2 * width, 0), height / 4),
                     hull_box(v2(2 * width, height)),
                     {{{0, 0}, {width, 0}, {0, height}}, 3, 0}};
    placement at = {.angle = random_between(rng, -PI, PI)};
    at.position.x = random_between(rng, -1.5F, 1.5F);
    at.position.y = random_between(rng, -1.5F, 1.5F);
    return hull_placed(&shapes[random_bits(rng) % 4], at);
}

static float extent_along(const hull *outline, vec2 direction) {
    float most = -INFINITY;
    for (int i = 0; i < outline->count; i++) {
        most = greater(most, v2_dot(outline->points[i], direction));
    }
    return most + outline->radius;
}

static float clearance_along(const hull *first, const hull *second, vec2 direction) {
    return -extent_along(second, v2_scale(direction, -1)) - extent_along(first, direction);
}

// For convex shapes, the signed distance is the greatest clearance along any direction.
static void a_gap_is_the_widest_clearance_in_any_direction(void **state) {
    (void)state;
    random_source rng = {1};
    for (int i = 0; i < 2000; i++) {
        hull first = random_hull(&rng);
        hull second = random_hull(&rng);
        gap found = hull_gap(&first, &second);
        assert_float_equal(clearance_along(&first, &second, found.normal), found.distance, 1e-3);
        for (int degrees = 0; degrees < 360; degrees += 2) {
            vec2 direction = {cosf(degrees * DEGREES), sinf(degrees * DEGREES)};
            assert_true(clearance_along(&first, &second, direction) <= found.distance + 1e-4F);
        }
    }
}

static void a_gap_stays_exact_beside_a_very_long_edge(void **state) {
    (void)state;
    assert_gap(box_at(0, -4000, 8000, 0), hull_disc(v2(1999, 0.013F), 0.01F), 0.003F, v2(0, 1));
}

static void containment_counts_the_radius(void **state) {
    (void)state;
    hull box = box_at(0, 0, 2, 0);
    hull inside = hull_disc(v2(0.5F, 0), 0.49F);
    hull poking_out = hull_disc(v2(0.5F, 0), 0.51F);
    assert_true(hull_contains(&box, &inside));
    assert_false(hull_contains(&box, &poking_out));
    assert_false(hull_contains(&inside, &box));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gaps_and_overlaps_have_their_distance_and_direction),
        cmocka_unit_test(a_gap_is_the_widest_clearance_in_any_direction),
        cmocka_unit_test(a_gap_stays_exact_beside_a_very_long_edge),
        cmocka_unit_test(containment_counts_the_radius),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
