// `track` and `look_at`.
#include "support/cast.h"
#include "world/things/stickman.h"

static const float ARM = 0.65F;

static void point_at(rehearsal *r, vec2 at) {
    give_command(r, "{'type': 'pointer', 'position': [%.9g, %.9g]}", at.x, at.y);
}

static rehearsal *rehearse_tracking(void **state, vec2 at) {
    rehearsal *r = rehearse(state, "{" ANN ", 'script': 'ann: track pointer'}");
    point_at(r, at);
    play_seconds(r, 1.5F);
    return r;
}

// In degrees, counter-clockwise from pointing right.
static float bearing_of(rehearsal *r, joint from, joint to) {
    return v2_angle(v2_sub(joint_of(r, to), joint_of(r, from))) / DEGREES;
}

static float lean_of(rehearsal *r) {
    return 90 - bearing_of(r, JOINT_PELVIS, JOINT_NECK);
}

static float pitch_of(rehearsal *r) {
    return bearing_of(r, JOINT_NECK, JOINT_HEAD) - 90;
}

static void the_hand_reaches_what_is_in_range_with_the_torso_upright(void **state) {
    for (int degrees = -80; degrees <= 80; degrees += 20) {
        for (int cm = 25; cm <= 61; cm += 18) {
            vec2 at =
                v2_add_scaled(v2(0, 1.46F), v2_heading((float)degrees * DEGREES), (float)cm / 100);
            rehearsal *r = rehearse_tracking(state, at);
            CHECK_AT(r, joint_of(r, JOINT_HAND_R), at, 0.005);
            CHECK_NEAR(r, lean_of(r), 0, 1.5);
        }
    }
}

static void it_points_at_what_is_out_of_range_and_the_torso_joins_in(void **state) {
    static const struct {
        vec2 at;
        float least_lean, most_lean;
    } CASES[] = {{{5, 1.5F}, 7, 15}, {{2, 0}, 14, 26}, {{0.5F, 9}, -10, -4}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        rehearsal *r = rehearse_tracking(state, CASES[i].at);
        vec2 neck = joint_of(r, JOINT_NECK);
        vec2 along = v2_direction(v2_sub(CASES[i].at, neck), v2(0, 0));
        CHECK_AT(r, joint_of(r, JOINT_HAND_R), v2_add_scaled(neck, along, ARM), 0.01);
        CHECK_BETWEEN(r, lean_of(r), CASES[i].least_lean, CASES[i].most_lean);
    }
}

static void a_turn_is_fast_at_first_and_then_slows(void **state) {
    rehearsal *r = rehearse_tracking(state, v2(5, -1));
    point_at(r, v2(5, 5));
    float last_step = INFINITY;
    for (int i = 0; i < 25; i++) {
        float before = bearing_of(r, JOINT_NECK, JOINT_HAND_R);
        play_ticks(r, 1);
        float step = bearing_of(r, JOINT_NECK, JOINT_HAND_R) - before;
        CHECK_BETWEEN(r, step, i ? 0 : 5, last_step);
        last_step = step;
    }
    CHECK_BETWEEN(r, last_step, 0, 0.3);
}

static void the_flip_waits_for_the_limbs_to_come_near_the_middle(void **state) {
    for (int y = 0; y <= 6; y += 2) {
        rehearsal *r = rehearse_tracking(state, v2(3, (float)y));
        const figure *body = ((const stickman *)world_find(world_of(r), "ann"))->body;
        point_at(r, v2(-3, (float)y));
        int ticks = 0;
        for (; figure_facing(body) > 0 && ticks < 60; ticks++) play_ticks(r, 1);
        CHECK_BETWEEN(r, ticks, 8, 40);
        CHECK_NEAR(r, joint_of(r, JOINT_HAND_R).x, joint_of(r, JOINT_NECK).x, 0.27);
        play_seconds(r, 1);
        CHECK_EQUAL(r, figure_named(r, "ann").facing, FACING_LEFT);
        CHECK_BETWEEN(r, joint_of(r, JOINT_HAND_R).x, -1, -0.2);
        CHECK_NEAR(r, figure_named(r, "ann").position.x, 0, 0.001);
    }
}

static void a_wiggle_over_the_centre_line_causes_no_flicker(void **state) {
    static const struct {
        float width;
        int ticks;
    } WIGGLES[] = {{0.1F, 1}, {0.1F, 30}, {1.5F, 4}};
    for (int i = 0; i < 3 * COUNT_OF(WIGGLES); i++) {
        float y = 0.5F + (float)(i % 3);
        rehearsal *r = rehearse_tracking(state, v2(0.1F, y));
        for (int k = 0; k < 12; k++) {
            point_at(r, v2(k % 2 ? WIGGLES[i / 3].width : -WIGGLES[i / 3].width, y));
            play_ticks(r, WIGGLES[i / 3].ticks);
            CHECK_EQUAL(r, figure_named(r, "ann").facing, FACING_RIGHT);
        }
    }
}

static void a_pointer_on_the_shoulder_causes_no_snap(void **state) {
    rehearsal *r = rehearse_tracking(state, v2(0, 1.46F));
    for (int i = 0; i < 120; i++) {
        vec2 hand = joint_of(r, JOINT_HAND_R);
        point_at(r, v2_add_scaled(joint_of(r, JOINT_NECK), v2_heading(2.4F * (float)i),
                                  i % 3 ? 0.03F : 0));
        play_ticks(r, 1);
        CHECK_AT(r, joint_of(r, JOINT_HAND_R), hand, 0.005);
    }
}

static void wherever_the_pointer_darts_the_joints_keep_to_their_limits(void **state) {
    random_source rng = {11};
    rehearsal *r = rehearse(state, "{" ANN ", 'script': 'ann: track pointer', 'solids': [{'id': "
                                   "'wall', 'position': [0.7, 1.5], 'size': [0.4, 3]}]}");
    const figure *body = ((const stickman *)world_find(world_of(r), "ann"))->body;
    for (int i = 0; i < 3000; i++) {
        float range = i % 400 < 200 ? 0.7F : 6;
        float x = random_between(&rng, -range, range);
        float y = 1.4F + random_between(&rng, -range, range);
        if (random_between(&rng, 0, 1) < 0.06F) point_at(r, v2(x, y));
        play_ticks(r, 1);
        float torso = figure_pose_now(body)->angle[BONE_TORSO];
        CHECK_BETWEEN(r, torso / DEGREES, -26, 26);
        CHECK_BETWEEN(r, (figure_pose_now(body)->angle[BONE_HEAD] - torso) / DEGREES, -50.1, 50.1);
        CHECK_BETWEEN(r, figure_arm(body, SIDE_RIGHT).angles.bend / DEGREES, -0.1, 168.1);
    }
}

static void look_at_moves_only_the_head(void **state) {
    rehearsal *r = rehearse(state, "{" ANN "}");
    perform(r, "ann: look_at (2, 3.65)\nwait 0.4");
    CHECK_NEAR(r, pitch_of(r), 28, 4);
    perform(r, "ann: look_at (-2, 1.65)\nwait 2");
    const figure *body = ((const stickman *)world_find(world_of(r), "ann"))->body;
    CHECK_NEAR(r, figure_gaze(body).face, -1, 0.01);
    CHECK_EQUAL(r, figure_named(r, "ann").facing, FACING_RIGHT);
    CHECK_BETWEEN(r, joint_of(r, JOINT_HAND_R).y, 0.7, 0.9);
}

static void it_lasts_through_actions_and_falls_until_it_is_ended(void **state) {
    static const char *const ENDINGS[] = {"ann: track", "ann: look_at", "ann: stop", "remove bob"};
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        rehearsal *r = rehearse(state, "{" ANN_AND_BOB ", " BALL_AT(-1) "}");
        perform(r, "ann: track bob");
        CHECK_EQUAL(r, tick_of(r), 1);
        perform(r, "wait 1\nann: pick_up_prop ball\nann: throw_prop -5\nann: ragdoll\nann: "
                   "recover\nann: wait 1.5");
        CHECK_EQUAL(r, figure_named(r, "ann").facing, FACING_RIGHT);
        CHECK_NEAR(r, joint_of(r, JOINT_HAND_R).y, 1.48, 0.06);
        perform(r, "%s\nwait 1.2", ENDINGS[i]);
        CHECK_BETWEEN(r, joint_of(r, JOINT_HAND_R).y, 0.7, 0.9);
    }
}

static void it_is_at_ease_until_the_pointer_has_come(void **state) {
    rehearsal *r = rehearse(state, "{'stickmen': [{'id': 'ann', 'position': [3, 0]}]}");
    perform(r, "ann: track pointer\nwait 1");
    CHECK_EQUAL(r, figure_named(r, "ann").facing, FACING_RIGHT);
    CHECK_BETWEEN(r, joint_of(r, JOINT_HAND_R).y, 0.7, 0.9);
}

static void a_target_behind_does_not_turn_a_walker(void **state) {
    rehearsal *r = rehearse_tracking(state, v2(1, 2));
    perform(r, "ann: walk_to 6");
    CHECK_BETWEEN(r, tick_of(r), 0, 90 + 60 * (6 / 1.4 + 0.8));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(the_hand_reaches_what_is_in_range_with_the_torso_upright),
        REHEARSAL_TEST(it_points_at_what_is_out_of_range_and_the_torso_joins_in),
        REHEARSAL_TEST(a_turn_is_fast_at_first_and_then_slows),
        REHEARSAL_TEST(the_flip_waits_for_the_limbs_to_come_near_the_middle),
        REHEARSAL_TEST(a_wiggle_over_the_centre_line_causes_no_flicker),
        REHEARSAL_TEST(a_pointer_on_the_shoulder_causes_no_snap),
        REHEARSAL_TEST(wherever_the_pointer_darts_the_joints_keep_to_their_limits),
        REHEARSAL_TEST(look_at_moves_only_the_head),
        REHEARSAL_TEST(it_lasts_through_actions_and_falls_until_it_is_ended),
        REHEARSAL_TEST(it_is_at_ease_until_the_pointer_has_come),
        REHEARSAL_TEST(a_target_behind_does_not_turn_a_walker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
