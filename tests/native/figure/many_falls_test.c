// Hundreds of seeded falls, each held to the motion limits until the figure stands again.
#include "support/falls.h"

enum { FALLS_A_TERRAIN = 85, LONGEST_TICKS = 45 * TICKS_PER_SECOND };

// Counts how long the torso has been all but still, as seen from outside.
static int ticks_at_rest(int so_far, const stickman_report *now, const stickman_report *before) {
    static const float SLOW = 0.03F * TICK;
    bool still = v2_distance(now->joints[JOINT_PELVIS], before->joints[JOINT_PELVIS]) < SLOW &&
                 v2_distance(now->joints[JOINT_NECK], before->joints[JOINT_NECK]) < SLOW;
    return still ? so_far + 1 : 0;
}

static void watch_her_get_up(rehearsal *r) {
    stickman_report before = figure_named(r, "ann");
    int resting = 0;
    int rise_began = 0;
    int came_to_rest = 0;
    for (int i = 0; before.state != FIGURE_ANIMATED; i++) {
        CHECK(r, i < LONGEST_TICKS);
        play_ticks(r, 1);
        stickman_report now = figure_named(r, "ann");
        if (before.state == FIGURE_RAGDOLL) {
            resting = ticks_at_rest(resting, &now, &before);
            rise_began = tick_of(r);
            came_to_rest = tick_of(r) - resting;
        }
        before = now;
    }
    CHECK_BETWEEN(r, (float)(tick_of(r) - rise_began) * TICK, 1, 2.5);
    CHECK_BETWEEN(r, (float)(tick_of(r) - came_to_rest) * TICK, 1, FALL_REST_TIMEOUT + 3);
    play_ticks(r, 20);
    stickman_report standing = figure_named(r, "ann");
    CHECK(r, standing.joints[JOINT_HEAD].y - standing.position.y > 1.45F);
}

static void fall_many_times(void **state, fall_terrain where) {
    static const float FASTEST[] = {0, 4, 4, 15, 50};
    random_source rng = {100 + where};
    for (int i = 0; i < FALLS_A_TERRAIN; i++) {
        rehearsal *r = rehearse_before_a_fall(state, where, &rng);
        float speed = FASTEST[i % COUNT_OF(FASTEST)] * random_between(&rng, 0.3F, 1);
        vec2 velocity = v2_scale(v2_heading(random_between(&rng, -PI, PI)), speed);
        perform(r, "ann: ragdoll (%g, %g)\nann: stop", velocity.x, velocity.y);
        watch_her_get_up(r);
        if (where == BETWEEN_WALLS) CHECK_BETWEEN(r, figure_named(r, "ann").position.x, -2, 1.7);
    }
}

static void she_gets_up_on_the_flat(void **state) {
    fall_many_times(state, ON_FLAT);
}
static void she_gets_up_on_a_25_degree_slope(void **state) {
    fall_many_times(state, ON_SLOPE);
}
static void she_gets_up_between_walls(void **state) {
    fall_many_times(state, BETWEEN_WALLS);
}
static void she_gets_up_on_or_below_a_ledge(void **state) {
    fall_many_times(state, ON_LEDGE);
}
static void she_gets_up_on_or_beside_a_crate(void **state) {
    fall_many_times(state, ON_CRATE);
}
static void she_gets_up_from_a_heap(void **state) {
    fall_many_times(state, IN_HEAP);
}

static void she_gets_up_at_an_overhang(void **state) {
    random_source rng = {7};
    for (int i = 0; i < 30; i++) {
        float lip = random_between(&rng, 0.5F, 1.5F);
        float height = random_between(&rng, 0.8F, 1.7F);
        rehearsal *r =
            rehearse(state,
                     "{'stickmen': [{'id': 'ann', 'position': [0, 0], 'rest_timeout': 0.3}],"
                     "'solids': [{'id': 'overhang', 'position': [%g, %g], 'size': [5, 2]}]}",
                     lip + 2.5F, height + 1);
        perform(r, "ann: ragdoll (%g, -1)\nann: face left\nwait 0.5", random_between(&rng, 1, 5));
        CHECK(r, figure_named(r, "ann").joints[JOINT_HEAD].y > 1.45F);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(she_gets_up_on_the_flat),
        REHEARSAL_TEST(she_gets_up_on_a_25_degree_slope),
        REHEARSAL_TEST(she_gets_up_between_walls),
        REHEARSAL_TEST(she_gets_up_on_or_below_a_ledge),
        REHEARSAL_TEST(she_gets_up_on_or_beside_a_crate),
        REHEARSAL_TEST(she_gets_up_from_a_heap),
        REHEARSAL_TEST(she_gets_up_at_an_overhang),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
