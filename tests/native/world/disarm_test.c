// What brings a figure down, and what becomes of what it holds.
#include "support/cast.h"
#include "support/rehearsal.h"

// Sends a prop at Ann's chest from a metre to her right.
static void shoot(rehearsal *r, float mass, float speed) {
    perform(
        r,
        "spawn {'id': 'shot', 'shapes': [{'circle': 0.05}], 'mass': %g, 'position': [-0.5, 1.3],"
        " 'velocity': [%g, 0]}",
        mass, speed);
    play_seconds(r, 0.3F);
    CHECK_EQUAL(r, count_of(r, "hit shot ann"), 1);
}

static void a_hit_fells_only_with_more_momentum_than_toughness(void **state) {
    static const struct {
        float toughness, mass, speed;
    } CASES[] = {{12, 1, 11.5F}, {12, 1, 12.5F}, {12, 0.3F, 38}, {12, 0.3F, 42},
                 {12, 2, 5.7F},  {12, 2, 6.3F},  {50, 4, 12},    {50, 4, 13}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        rehearsal *r =
            rehearse(state, "{'stickmen': [{'id': 'ann', 'position': [0, 0], 'toughness': %g}]}",
                     CASES[i].toughness);
        shoot(r, CASES[i].mass, CASES[i].speed);
        bool falls = CASES[i].mass * CASES[i].speed > CASES[i].toughness;
        CHECK_EQUAL(r, count_of(r, "ragdolled ann cause=impact"), falls);
        CHECK_NEAR(r, first_event(r, "hit shot ann").speed, CASES[i].speed, 0.15);
    }
}

static void a_lighter_hit_makes_it_flinch_and_keep_hold(void **state) {
    rehearsal *r = rehearse_holding(state, of_kind("ball"), "");
    vec2 head = figure_named(r, "ann").joints[JOINT_HEAD];
    give_script(r, "spawn {'kind': 'ball', 'position': [-1, 1.4], 'velocity': [9, 0]}");
    play_until(r, "hit * ann", 1);
    play_ticks(r, 6);
    CHECK_BETWEEN(r, figure_named(r, "ann").joints[JOINT_HEAD].x - head.x, 0.02, 0.4);
    play_seconds(r, 1.5F);
    stickman_report after = figure_named(r, "ann");
    CHECK_AT(r, v2_sub(after.joints[JOINT_NECK], after.position), v2(0, 1.45F), 0.04);
    CHECK_TEXT(r, prop_named(r, "it").held_by, "ann");
}

static void each_kind_of_fall_disarms_first(void **state) {
    static const char *const CASES[][2] = {
        {"ann: ragdoll", "command"},
        {"key r", "command"},
        {"spawn {'kind': 'crate', 'position': [-2, 1.5], 'velocity': [9, 0]}", "impact"},
        {"ann: teleport (0, 8)", "fall"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        rehearsal *r = rehearse_holding(state, of_kind("sword"),
                                        ", 'rules': [{'when': {'type': 'key_pressed', 'key': 'r'},"
                                        " 'then': [{'actor': 'ann', 'type': 'ragdoll'}]}]");
        perform(r, "spawn {'id': 'ball', 'kind': 'ball', 'position': [0.4, 0]}\n"
                   "ann: pick_up_prop ball");
        allow_a_jump(r);
        give_script(r, "%s", CASES[i][0]);
        cue fell = play_until(r, "ragdolled ann", 3);
        CHECK_TEXT(r, fields_of(r, "ragdolled", "cause"), CASES[i][1]);
        CHECK_TEXT(r, fields_of(r, "prop_dropped", "cause"), "disarm disarm");
        CHECK(r, nth_event(r, "prop_dropped", 1).order < fell.order);
        CHECK_EQUAL(r, first_event(r, "prop_dropped").tick, fell.tick);
        play_seconds(r, 1);
    }
}

static void a_short_drop_is_landed_on_its_feet(void **state) {
    rehearsal *r = rehearse(state, "{'stickmen': [{'id': 'ann', 'position': [0, 1]}]}");
    play_seconds(r, 2);
    CHECK_EQUAL(r, count_of(r, "ragdolled"), 0);
    CHECK_NEAR(r, figure_named(r, "ann").position.y, 0, 0.01);
}

static void a_disarmed_prop_keeps_the_motion_of_the_hand(void **state) {
    rehearsal *r = rehearse_holding(state, of_kind("sword"), "");
    give_script(r, "ann: throw_prop angle_deg=30 force=10");
    while (phase_of(r, "ann")[0] != 'r') play_ticks(r, 1);
    play_ticks(r, 4);
    prop_report before = prop_named(r, "it");
    play_ticks(r, 1);
    prop_report last = prop_named(r, "it");
    vec2 velocity = v2_scale(v2_sub(last.center, before.center), 1 / TICK);
    float spin = angle_wrap((last.rotation_deg - before.rotation_deg) * DEGREES) / DEGREES / TICK;
    CHECK(r, v2_length(velocity) > 2 && fabsf(spin) > 100);
    perform(r, "ann: ragdoll");
    CHECK_AT(r, prop_named(r, "it").velocity, v2(velocity.x, velocity.y - GRAVITY * TICK), 0.05);
    CHECK_NEAR(r, prop_named(r, "it").spin_deg, spin, 2);
    CHECK_EQUAL(r, count_of(r, "prop_thrown"), 0);
    CHECK_EQUAL(r, count_of(r, "action_finished action=throw_prop reason=interrupted"), 1);
}

static void the_ragdoll_starts_at_the_present_pose_and_velocity(void **state) {
    for (int facing = -1; facing <= 1; facing += 2) {
        rehearsal *r = rehearse(state, "{" ANN "}");
        perform(r, "ann: walk %d\nwait 2", 2 * facing);
        stickman_report before = figure_named(r, "ann");
        perform(r, "ann: ragdoll");
        stickman_report limp = figure_named(r, "ann");
        CHECK_EQUAL(r, limp.state, FIGURE_RAGDOLL);
        CHECK_NEAR(r, limp.velocity.x, 2 * facing, 0.4);
        for (int i = 0; i < JOINT_COUNT; i++) CHECK_AT(r, limp.joints[i], before.joints[i], 0.12);
    }
    rehearsal *r = rehearse(state, "{" ANN "}");
    perform(r, "ann: ragdoll (-3, 5)");
    CHECK_AT(r, figure_named(r, "ann").velocity, v2(-3, 5), 0.4);
}

// In degrees, counter-clockwise from straight.
static float bend_at(const vec2 *joints, joint start, int middle) {
    vec2 upper = v2_sub(joints[middle], joints[start]);
    vec2 lower = v2_sub(joints[middle + 1], joints[middle]);
    return atan2f(v2_cross(upper, lower), v2_dot(upper, lower)) / DEGREES;
}

static void knees_and_elbows_bend_one_way_whichever_it_faces(void **state) {
    random_source rng = {6};
    for (int i = 0; i < 12; i++) {
        float facing = i % 2 ? -1 : 1;
        rehearsal *r = rehearse(state,
                                "{'stickmen': [{'id': 'ann', 'position': [0, 0], 'facing': '%s',"
                                " 'auto_recover': false}]}",
                                i % 2 ? "left" : "right");
        perform(r, "ann: ragdoll (%g, 3)", random_between(&rng, -6, 6));
        for (int tick = 0; tick < 150; tick++) {
            play_ticks(r, 1);
            stickman_report ann = figure_named(r, "ann");
            for (side s = 0; s < SIDE_COUNT; s++) {
                CHECK_BETWEEN(r, -facing * bend_at(ann.joints, JOINT_PELVIS, leg_of(s)), -25, 178);
                CHECK_BETWEEN(r, facing * bend_at(ann.joints, JOINT_NECK, arm_of(s)), -25, 178);
            }
        }
    }
}

static void a_thrown_crate_disarms_the_figure_it_is_aimed_at(void **state) {
    rehearsal *r = rehearse_holding(state, of_kind("crate"), "");
    perform(r, "spawn stickman={'id': 'bob', 'position': [5, 0], 'facing': 'left'}\n"
               "spawn {'id': 'sword', 'kind': 'sword', 'position': [4.9, 0]}\n"
               "bob: pick_up_prop sword\nann: throw_prop bob\nwait 1.5");
    CHECK(r, first_event(r, "hit it bob").order < first_event(r, "prop_dropped bob sword").order);
    CHECK_TEXT(r, fields_of(r, "ragdolled", "source"), "bob");
    CHECK_EQUAL(r, count_of(r, "prop_landed it bob"), 1);
}

static void a_pellet_at_neck_height_finds_no_gap(void **state) {
    for (int i = 0; i < 24; i++) {
        rehearsal *r = rehearse(state, "{" ANN "}");
        if (i % 2) perform(r, "ann: ragdoll");
        float height = figure_named(r, "ann").joints[JOINT_NECK].y + 0.004F * (float)i;
        give_command(r,
                     "{'type': 'spawn', 'prop': {'id': 'pellet', 'shapes': [{'circle': 0.003}], "
                     "'mass': 0.02, 'position': [-0.9, %g], 'velocity': [25, 0]}}",
                     height);
        play_until(r, "hit pellet ann", 0.1F);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(a_hit_fells_only_with_more_momentum_than_toughness),
        REHEARSAL_TEST(a_lighter_hit_makes_it_flinch_and_keep_hold),
        REHEARSAL_TEST(each_kind_of_fall_disarms_first),
        REHEARSAL_TEST(a_short_drop_is_landed_on_its_feet),
        REHEARSAL_TEST(a_disarmed_prop_keeps_the_motion_of_the_hand),
        REHEARSAL_TEST(the_ragdoll_starts_at_the_present_pose_and_velocity),
        REHEARSAL_TEST(knees_and_elbows_bend_one_way_whichever_it_faces),
        REHEARSAL_TEST(a_thrown_crate_disarms_the_figure_it_is_aimed_at),
        REHEARSAL_TEST(a_pellet_at_neck_height_finds_no_gap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
