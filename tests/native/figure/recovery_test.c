// Going limp, lying still and getting up.
#include "base/random.h"
#include "stage/drawing.h"
#include "support/cast.h"
#include "view/draw/draw_list.h"

#define ANN_WITH(keys) "'stickmen': [{'id': 'ann', 'position': [0, 0], " keys "}]"

// The first tick from which the torso has stayed under 0.1 m/s and 0.1 rad/s, as seen from outside.
static int play_until_recovery_noting_rest(rehearsal *r) {
    int at_rest_since = tick_of(r);
    while (figure_named(r, "ann").state == FIGURE_RAGDOLL) {
        vec2 pelvis = joint_of(r, JOINT_PELVIS);
        vec2 spine = v2_sub(joint_of(r, JOINT_NECK), pelvis);
        play_ticks(r, 1);
        vec2 spine_now = v2_sub(joint_of(r, JOINT_NECK), joint_of(r, JOINT_PELVIS));
        vec2 moved = v2_add_scaled(v2_sub(joint_of(r, JOINT_PELVIS), pelvis),
                                   v2_sub(spine_now, spine), 0.5F);
        float turned = fabsf(v2_cross(spine, spine_now)) / v2_dot(spine, spine);
        if (v2_length(moved) > 0.1F * TICK || turned > 0.1F * TICK) at_rest_since = tick_of(r);
        CHECK(r, tick_of(r) < 2000);
    }
    return at_rest_since;
}

static void the_blend_eases_in_and_out_over_the_transition(void **state) {
    rehearsal *r = rehearse(state, "{" ANN_WITH("'transition_duration': 1") "}");
    perform(r, "ann: ragdoll");
    play_ticks(r, 5);
    CHECK_BETWEEN(r, figure_named(r, "ann").blend, 0.01, 0.05);
    play_ticks(r, 24);
    CHECK_NEAR(r, figure_named(r, "ann").blend, 0.5, 0.01);
    play_ticks(r, 24);
    CHECK_BETWEEN(r, figure_named(r, "ann").blend, 0.95, 0.99);
    play_ticks(r, 6);
    CHECK_EQUAL(r, figure_named(r, "ann").blend, 1);
    play_until(r, "recovery_started", 6);
    play_ticks(r, 30);
    CHECK_NEAR(r, figure_named(r, "ann").blend, 0.5, 0.01);
    play_until(r, "recovered", 3);
    CHECK_EQUAL(r, figure_named(r, "ann").blend, 0);
}

// How far the knees have bent, at most, half a second into a fall from standing. In degrees.
static float knee_give(void **state, float transition) {
    rehearsal *r = rehearse(state, "{" ANN_WITH("'transition_duration': %g") "}", transition);
    perform(r, "ann: ragdoll");
    float most = 0;
    for (int i = 0; i < 30; i++) {
        play_ticks(r, 1);
        vec2 knee = joint_of(r, JOINT_KNEE_R);
        float bend = v2_angle(v2_sub(joint_of(r, JOINT_FOOT_R), knee)) -
                     v2_angle(v2_sub(knee, joint_of(r, JOINT_PELVIS)));
        most = greater(most, fabsf(angle_wrap(bend)) / DEGREES);
    }
    return most;
}

static void joints_hold_the_pose_until_the_transition_lets_them_go(void **state) {
    assert_in_range(knee_give(state, 30), 0, 25);
    assert_in_range(knee_give(state, 0.6F), 45, 140);
}

static void a_transition_of_zero_is_limp_at_once_and_still_gets_up(void **state) {
    rehearsal *r = rehearse(state, "{" ANN_WITH("'transition_duration': 0") "}");
    perform(r, "ann: ragdoll");
    CHECK_EQUAL(r, figure_named(r, "ann").blend, 1);
    play_until(r, "recovered", 8);
}

// Counts the heads drawn, and gives the opacity where they lie over each other.
static int heads_drawn(rehearsal *r, float *opacity) {
    const draw_list *picture =
        stickstage_draw(stage_of(r), &(viewport){800, 600, 1, {{0, 1}, 100}});
    int heads = 0;
    float through = 1;
    for (size_t i = 0; i < picture->count; i++) {
        const draw_command *drawn = &picture->commands[i];
        if (drawn->shape != DRAW_CAPSULE || drawn->size < 10) continue;
        heads++;
        through *= 1 - (float)(drawn->color & 0xffU) / 255;
    }
    *opacity = 1 - through;
    return heads;
}

static void a_crossfade_draws_two_bodies_that_never_dim_and_a_pose_draws_one(void **state) {
    for (int is_pose = 0; is_pose < 2; is_pose++) {
        rehearsal *r = rehearse(state, "{" ANN_WITH("'transition_style': '%s'") "}",
                                is_pose ? "pose" : "crossfade");
        perform(r, "ann: ragdoll");
        float opacity = 0;
        for (int tick = 2; tick < 40; tick++) {
            play_ticks(r, 1);
            int heads = heads_drawn(r, &opacity);
            if (tick < 34) CHECK_EQUAL(r, heads, is_pose ? 1 : 2);
            CHECK_EQUAL(r, opacity, 1);
        }
        CHECK_EQUAL(r, heads_drawn(r, &opacity), 1);
    }
}

static void recovery_starts_a_tenth_of_a_second_after_the_rest_timeout(void **state) {
    static const float TIMEOUTS[] = {0.5F, 2, 3.5F};
    for (int i = 0; i < COUNT_OF(TIMEOUTS); i++) {
        rehearsal *r = rehearse(state, "{" ANN_WITH("'rest_timeout': %g") "}", TIMEOUTS[i]);
        perform(r, "ann: ragdoll (-3, 1)");
        int since = play_until_recovery_noting_rest(r);
        CHECK_NEAR(r, (float)(tick_of(r) - since) * TICK, TIMEOUTS[i] + 0.1, 0.04);
    }
}

static void each_figure_has_its_own_timer_and_a_new_timeout_applies_at_once(void **state) {
    rehearsal *r = rehearse(
        state, "{'world': {'stickman_defaults': {'rest_timeout': 3600}}, " ANN_AND_BOB "}");
    perform(r, "ann: ragdoll\nbob: ragdoll\nwait 6\nbob: set property=rest_timeout value=1");
    play_until(r, "recovery_started bob", 0.15F);
    play_seconds(r, 5);
    CHECK_EQUAL(r, count_of(r, "recovery_started ann"), 0);
}

static void without_auto_recover_she_stays_down_until_told(void **state) {
    rehearsal *r = rehearse(state, "{" ANN_WITH("'auto_recover': false") "}");
    perform(r, "ann: ragdoll\nwait 10");
    CHECK_EQUAL(r, count_of(r, "recovery_started"), 0);
    perform(r, "ann: recover");
    play_until(r, "recovered", 2.7F);
}

static void she_gets_up_on_a_moving_raft_and_rides_it(void **state) {
    rehearsal *r =
        rehearse(state, "{'stickmen': [{'id': 'ann', 'position': [0, 0.305], 'rest_timeout': "
                        "0.5}], 'props': [{'id': 'raft', 'position': [0, 0.155],"
                        " 'shapes': [{'box': [8, 0.3]}], 'mass': 5000, 'friction': 0.8}], "
                        "'solids': [{'id': 'ice', 'position': [0, -0.5],"
                        " 'size': [400, 1], 'friction': 0}], 'world': {'floor': false}}");
    perform(r, "ann: ragdoll\nwait 1.5\nraft: push (1, 0)");
    play_until(r, "recovered", 5);
    play_seconds(r, 1);
    CHECK_NEAR(r, figure_named(r, "ann").velocity.x, 1, 0.05);
    CHECK_NEAR(r, figure_named(r, "ann").position.y, 0.305, 0.02);
}

static void a_body_that_is_kept_jittering_still_gets_up(void **state) {
    rehearsal *r = rehearse(
        state,
        "{" ANN_WITH(
            "'rest_timeout': 1") ", 'rules': [{'when': {'type': 'timer', 'every': 0.25},"
                                 " 'if': [{'type': 'state', 'actor': 'ann', 'state': 'ragdoll'}],"
                                 " 'then': [{'type': 'push', 'target_id': 'ann', 'velocity': "
                                 "[0.35, 0]}]}]}");
    perform(r, "ann: ragdoll");
    play_until(r, "recovery_started", 7);
}

static void one_in_mid_air_or_in_the_pointers_grip_does_not(void **state) {
    rehearsal *r = rehearse(state, "{'world': {'gravity': 0}, 'stickmen': [{'id': 'ann', "
                                   "'position': [0, 3], 'rest_timeout': 0}]}");
    perform(r, "ann: ragdoll\nann: recover\nwait 8");
    CHECK_EQUAL(r, count_of(r, "recovery_started"), 0);

    r = rehearse(state, "{" ANN_WITH("'rest_timeout': 1") "}");
    perform(r, "ann: ragdoll\nwait 1.5");
    vec2 head = joint_of(r, JOINT_HEAD);
    perform(r, "stage: pointer (%g, %g) true\nstage: pointer (%g, %g)\nwait 8", head.x, head.y,
            head.x, head.y + 0.15F);
    CHECK_EQUAL(r, count_of(r, "recovery_started"), 0);
    perform(r, "stage: pointer down=false");
    play_until(r, "recovered", 5);
}

static bool bears(rehearsal *r, joint left, joint right) {
    return lesser(joint_of(r, left).y, joint_of(r, right).y) < 0.06F;
}

static void face_down_she_pushes_up_and_kneels_where_she_lay(void **state) {
    rehearsal *r = rehearse(state, "{" ANN "}");
    perform(r, "ann: ragdoll (3, 2)");
    play_until(r, "recovery_started", 6);
    float lay_at = joint_of(r, JOINT_PELVIS).x;
    CHECK(r, joint_of(r, JOINT_NECK).x > lay_at + 0.4F);
    int on_all_fours = 0;
    while (figure_named(r, "ann").state == FIGURE_RECOVERING) {
        play_ticks(r, 1);
        on_all_fours += joint_of(r, JOINT_PELVIS).y > 0.3F && joint_of(r, JOINT_NECK).y > 0.45F &&
                        bears(r, JOINT_HAND_L, JOINT_HAND_R) &&
                        bears(r, JOINT_KNEE_L, JOINT_KNEE_R);
        CHECK(r, bears(r, JOINT_FOOT_L, JOINT_FOOT_R) || bears(r, JOINT_KNEE_L, JOINT_KNEE_R) ||
                     joint_of(r, JOINT_PELVIS).y < 0.1F);
    }
    CHECK_BETWEEN(r, on_all_fours, 10, 60);
    CHECK_NEAR(r, figure_named(r, "ann").position.x, lay_at, 0.5);
}

static void face_up_she_sits_up_before_her_hips_leave_the_ground(void **state) {
    rehearsal *r = rehearse(state, "{" ANN "}");
    perform(r, "ann: ragdoll (-3, 1)");
    play_until(r, "recovery_started", 6);
    CHECK(r, joint_of(r, JOINT_NECK).x < joint_of(r, JOINT_PELVIS).x - 0.4F);
    while (joint_of(r, JOINT_NECK).y < 0.5F) play_ticks(r, 1);
    CHECK_BETWEEN(r, joint_of(r, JOINT_PELVIS).y, 0, 0.06);
    CHECK(r, bears(r, JOINT_HAND_L, JOINT_HAND_R));
    play_until(r, "recovered", 2);
}

static void with_no_room_to_crawl_she_stays_down_until_the_roof_goes(void **state) {
    rehearsal *r = rehearse(state, "{" ANN_WITH("'rest_timeout': 1") "}");
    perform(r, "ann: ragdoll (-3, 1)\nwait 1.2");
    give_command(
        r, "{'type': 'spawn', 'solid': {'id': 'roof', 'position': [0, 0.75], 'size': [20, 0.4]}}");
    perform(r, "wait 6\nann: recover\nwait 2");
    CHECK_EQUAL(r, count_of(r, "recovery_started"), 0);
    give_command(r, "{'type': 'remove', 'target_id': 'roof'}");
    play_until(r, "recovered", 4);
}

static void a_hit_or_a_command_drops_her_again_and_her_actions_wait(void **state) {
    rehearsal *r = rehearse(state, "{" ANN_WITH("'rest_timeout': 0.2") "}");
    perform(r, "ann: ragdoll");
    stickstage_ticket errand = give_script(r, "ann: walk_to 3");
    play_until(r, "recovery_started", 5);
    perform(r, "wait 0.8\nann: ragdoll");
    play_until(r, "recovery_started", 5);
    play_seconds(r, 1);
    vec2 neck = joint_of(r, JOINT_NECK);
    give_command(
        r,
        "{'type': 'spawn', 'prop': {'kind': 'ball', 'position': [%g, %g], 'velocity': [-15, 0]}}",
        neck.x + 1.2F, neck.y);
    play_until(r, "ragdolled ann * cause=impact", 0.3F);
    CHECK_TEXT(r, outcome_of(r, errand), "running");
    CHECK_TEXT(r, play_out(r, errand), "succeeded");
    CHECK_EQUAL(r, count_of(r, "recovered"), 1);
    CHECK_NEAR(r, figure_named(r, "ann").position.x, 3, 0.05);
}

static void a_child_and_a_giant_get_up_too(void **state) {
    static const float HEIGHTS[] = {0.9F, 3.5F};
    for (int i = 0; i < 2 * COUNT_OF(HEIGHTS); i++) {
        rehearsal *r =
            rehearse(state, "{" ANN_WITH("'rest_timeout': 0.2, 'height': %g") "}", HEIGHTS[i / 2]);
        perform(r, "ann: ragdoll (%d, 1)", i % 2 ? 3 : -3);
        play_until(r, "recovered", 8);
        play_seconds(r, 1);
        CHECK_NEAR(r, joint_of(r, JOINT_HEAD).y / HEIGHTS[i / 2], 0.915, 0.015);
    }
}

static void a_teleport_in_mid_rise_is_reported_as_another_fall(void **state) {
    rehearsal *r = rehearse(state, "{" ANN_WITH("'rest_timeout': 0.2") "}");
    perform(r, "ann: ragdoll");
    play_until(r, "recovery_started", 5);
    play_seconds(r, 0.8F);
    allow_a_jump(r);
    perform(r, "ann: teleport (5, 0)");
    CHECK_EQUAL(r, count_of(r, "ragdolled ann"), 2);
    play_until(r, "recovered", 6);
    CHECK_NEAR(r, figure_named(r, "ann").position.x, 5, 1);
}

static void a_rod_does_not_keep_pulling_her_over(void **state) {
    for (int height = 0; height <= 3; height += 3) {
        rehearsal *r =
            rehearse(state,
                     "{" ANN_WITH("'rest_timeout': 0.3") ", 'links': [{'type': 'rod', 'a': [0, "
                                                         "%d], 'b': 'ann', 'length': 2.6}]}",
                     height);
        allow_any_motion(r);
        perform(r, "ann: ragdoll (1, 0)");
        play_until(r, "recovered", 20);
        play_seconds(r, 5);
        CHECK_BETWEEN(r, count_of(r, "ragdolled"), 1, 2);
    }
}

// Every tick is held to the motion limits, which keep her joints out of the walls.
static void she_falls_down_a_shaft_and_gets_up_clear_of_its_walls(void **state) {
    random_source rng = {7};
    for (int i = 0; i < 90; i++) {
        float half = random_between(&rng, 0.28F, 0.55F);
        rehearsal *r = rehearse(
            state,
            "{'seed': %d, 'stickmen': [{'id': 'ann', 'position': [%g, 4], 'rest_timeout': 0.3}],"
            "'solids': [{'id': 'a', 'position': [%g, 2], 'size': [4, 4]},"
            "{'id': 'b', 'position': [%g, 2], 'size': [4, 4]}]}",
            i, -half - random_between(&rng, 0.5F, 1), -half - 2, half + 2);
        give_script(r, i % 3 ? "ann: ragdoll (%g, 0)" : "ann: walk %g\nwait 1.5\nann: walk 0",
                    random_between(&rng, 0.8F, 2));
        play_seconds(r, 10);
        CHECK_EQUAL(r, count_of(r, "recovered"), count_of(r, "ragdolled"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(the_blend_eases_in_and_out_over_the_transition),
        REHEARSAL_TEST(joints_hold_the_pose_until_the_transition_lets_them_go),
        REHEARSAL_TEST(a_transition_of_zero_is_limp_at_once_and_still_gets_up),
        REHEARSAL_TEST(a_crossfade_draws_two_bodies_that_never_dim_and_a_pose_draws_one),
        REHEARSAL_TEST(recovery_starts_a_tenth_of_a_second_after_the_rest_timeout),
        REHEARSAL_TEST(each_figure_has_its_own_timer_and_a_new_timeout_applies_at_once),
        REHEARSAL_TEST(without_auto_recover_she_stays_down_until_told),
        REHEARSAL_TEST(she_gets_up_on_a_moving_raft_and_rides_it),
        REHEARSAL_TEST(a_body_that_is_kept_jittering_still_gets_up),
        REHEARSAL_TEST(one_in_mid_air_or_in_the_pointers_grip_does_not),
        REHEARSAL_TEST(face_down_she_pushes_up_and_kneels_where_she_lay),
        REHEARSAL_TEST(face_up_she_sits_up_before_her_hips_leave_the_ground),
        REHEARSAL_TEST(with_no_room_to_crawl_she_stays_down_until_the_roof_goes),
        REHEARSAL_TEST(a_hit_or_a_command_drops_her_again_and_her_actions_wait),
        REHEARSAL_TEST(a_child_and_a_giant_get_up_too),
        REHEARSAL_TEST(a_teleport_in_mid_rise_is_reported_as_another_fall),
        REHEARSAL_TEST(a_rod_does_not_keep_pulling_her_over),
        REHEARSAL_TEST(she_falls_down_a_shaft_and_gets_up_clear_of_its_walls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
