// Letting go, and carrying among solids.
#include "support/cast.h"
#include "support/rehearsal.h"

static void a_dropped_prop_leaves_from_the_hand_at_walking_speed(void **state) {
    static const float VELOCITIES[] = {0, 1.4F, -4};
    for (int i = 0; i < COUNT_OF(VELOCITIES); i++) {
        rehearsal *r = rehearse_holding(state, of_kind("ball"), "");
        perform(r, "ann: walk %g\nwait 2.5", VELOCITIES[i]);
        vec2 held_at = prop_named(r, "it").center;
        perform(r, "ann: drop_prop");
        prop_report it = prop_named(r, "it");
        CHECK_TEXT(r, it.held_by, NULL);
        CHECK_AT(r, it.velocity, v2(VELOCITIES[i], -GRAVITY * TICK), 0.03);
        CHECK_AT(r, it.center, v2(held_at.x + VELOCITIES[i] * TICK, held_at.y), 0.005);
        cue dropped = first_event(r, "prop_dropped ann it cause=manual");
        cue landed = play_until(r, "prop_landed it floor", 1);
        float fall_time = sqrtf(2 * (held_at.y - 0.12F) / GRAVITY);
        CHECK_NEAR(r, (landed.tick - dropped.tick) * TICK, fall_time, 2 * TICK);
        CHECK_NEAR(r, landed.position.x, held_at.x + VELOCITIES[i] * fall_time, 0.1);
        play_seconds(r, 3);
        CHECK_EQUAL(r, count_of(r, "prop_landed"), 1);
        CHECK_EQUAL(r, count_of(r, "hit it ann"), 0);
    }
}

static void the_arm_eases_back(void **state) {
    rehearsal *r = rehearse_holding(state, of_kind("sword"), "");
    vec2 carrying = figure_named(r, "ann").joints[JOINT_HAND_R];
    perform(r, "ann: drop_prop");
    CHECK_AT(r, figure_named(r, "ann").joints[JOINT_HAND_R], carrying, 0.03);
    play_seconds(r, 1.5F);
    stickman_report ann = figure_named(r, "ann");
    CHECK(r, ann.joints[JOINT_HAND_R].y < carrying.y - 0.03F);
    CHECK_NEAR(r, ann.joints[JOINT_HAND_R].y, ann.joints[JOINT_HAND_L].y, 0.03);
}

static void only_the_hand_asked_lets_go(void **state) {
    rehearsal *r = rehearse_holding(state, of_kind("ball"), "");
    CHECK_TEXT(r, play_out(r, give_script(r, "ann: drop_prop left")), "not_holding");
    CHECK_TEXT(r, prop_named(r, "it").held_by, "ann");
    perform(r, "ann: drop_prop right");
    CHECK_TEXT(r, play_out(r, give_script(r, "ann: drop_prop")), "not_holding");
    CHECK_EQUAL(r, count_of(r, "prop_dropped"), 1);
}

#define THIN_WALL ", 'solids': [{'id': 'wall', 'position': [3.01, 2], 'size': [0.02, 4]}]"

static void watch_the_pole_stay_left_of_the_wall(rehearsal *r, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        play_ticks(r, 1);
        prop_report pole = prop_named(r, "it");
        vec2 half = v2_scale(v2_heading(pole.rotation_deg * DEGREES), 0.75F);
        CHECK_BETWEEN(r, pole.position.x + fabsf(half.x), -9, 3.01);
        CHECK_BETWEEN(r, pole.position.y - fabsf(half.y), -0.01, 9);
    }
}

static void a_held_pole_never_enters_a_wall(void **state) {
    static const char *const GRIPS[] = {"", ", 'grip': {'x': -0.7, 'rotation_deg': 0}"};
    for (int i = 0; i < 4; i++) {
        rehearsal *r =
            rehearse_holding(state, host_format("'kind': 'pole'%s", GRIPS[i % 2]), THIN_WALL);
        give_script(r, "ann: walk %g\nwait 3.5\nann: face left\nann: face right\nann: walk -1",
                    i / 2 ? 4 : 1.4);
        watch_the_pole_stay_left_of_the_wall(r, 420);
    }
}

static void a_prop_dropped_against_a_wall_is_not_shot_out(void **state) {
    for (int i = 0; i < COUNT_OF(HANDY_KINDS); i++) {
        rehearsal *r = rehearse_holding(state, of_kind(HANDY_KINDS[i]), THIN_WALL);
        play_out(r, give_script(r, "ann: walk_to 5\nwait 0.5\nann: drop_prop"));
        CHECK_EQUAL(r, count_of(r, "prop_dropped ann it"), 1);
        for (int tick = 0; tick < 10; tick++) {
            CHECK_NEAR(r, prop_named(r, "it").velocity.x, 0, 0.5);
            play_ticks(r, 1);
        }
        play_seconds(r, 2);
        CHECK_BETWEEN(r, prop_named(r, "it").center.x, 0, 3);
    }
}

static void a_prop_dropped_among_others_does_not_blow_them_apart(void **state) {
    rehearsal *r = rehearse_holding(state, of_kind("ball"), "");
    perform(r, "spawn {'id': 'tall', 'shapes': [{'box': [1, 1.6]}], 'position': [3, 0.8]}\n"
               "ann: walk_to 2.7\nwait 0.5\nann: drop_prop");
    float x = prop_named(r, "it").center.x;
    play_seconds(r, 1);
    CHECK_NEAR(r, prop_named(r, "it").center.x, x, 0.05);
    CHECK_NEAR(r, prop_named(r, "tall").center.x, 3, 0.01);
}

static void a_dropped_chair_does_not_topple_on_to_whoever_dropped_it(void **state) {
    random_source rng = {12};
    for (int i = 0; i < 40; i++) {
        rehearsal *r = rehearse(
            state, "{" ANN ", 'props': [{'id': 'it', 'kind': 'chair', 'position': [%g, 0]}]}",
            random_between(&rng, 0.4F, 1.2F));
        perform(r, "ann: pick_up_prop it\nann: walk_to %g\nann: drop_prop\nwait 2.5",
                random_between(&rng, -3, -1));
        CHECK_EQUAL(r, count_of(r, "hit it ann"), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(a_dropped_prop_leaves_from_the_hand_at_walking_speed),
        REHEARSAL_TEST(the_arm_eases_back),
        REHEARSAL_TEST(only_the_hand_asked_lets_go),
        REHEARSAL_TEST(a_held_pole_never_enters_a_wall),
        REHEARSAL_TEST(a_prop_dropped_against_a_wall_is_not_shot_out),
        REHEARSAL_TEST(a_prop_dropped_among_others_does_not_blow_them_apart),
        REHEARSAL_TEST(a_dropped_chair_does_not_topple_on_to_whoever_dropped_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
