// Figures of other proportions: how they are measured, what they can do, and how they are drawn.
#include "stage/drawing.h"
#include "support/cast.h"
#include "world/things/stickman.h"

static const char *const LIBRARY[] = {"child", "giant", "ape", "robot", "wizard"};

// Bent and leaning, so that no length is a difference of heights: legs of 0.5 + 0.5, a torso of
// 0.65, a neck of 0.2 and arms of 0.4 + 0.45. With its radii it is 2 m tall.
#define BENT                                                                                       \
    "'rest_pose': {'pelvis': [0, 0.8], 'knee': [0.3, 0.4], 'foot': [0, 0], 'neck': [0.25, 1.4],"   \
    "'head': [0.37, 1.56], 'elbow': [0.01, 1.08], 'hand': [0.37, 0.81], 'head_radius': 0.11,"      \
    "'limb_radius': 0.04}"

static const stickman *ann_of(const rehearsal *r) {
    return (const stickman *)world_find(world_of(r), "ann");
}

static float between(rehearsal *r, joint from, joint to) {
    return v2_distance(joint_of(r, from), joint_of(r, to));
}

static void limbs_are_measured_from_the_rest_pose_and_scaled_to_the_height(void **state) {
    for (int half = 0; half < 2; half++) {
        rehearsal *r =
            rehearse(state,
                     "{'figures': {'f': {" BENT
                     "}}, 'stickmen': [{'id': 'ann', 'position': [0, 0], 'figure': 'F'%s}]}",
                     half ? ", 'height': 1" : "");
        float by = half ? 0.5F : 1;
        CHECK_NEAR(r, ann_of(r)->def.height, 2 * by, 1e-4);
        CHECK_NEAR(r, between(r, JOINT_PELVIS, JOINT_KNEE_L), 0.5 * by, 1e-4);
        CHECK_NEAR(r, between(r, JOINT_KNEE_R, JOINT_FOOT_R), 0.5 * by, 1e-4);
        CHECK_NEAR(r, between(r, JOINT_PELVIS, JOINT_NECK), 0.65 * by, 1e-4);
        CHECK_NEAR(r, between(r, JOINT_NECK, JOINT_ELBOW_L), 0.4 * by, 1e-4);
        CHECK_NEAR(r, between(r, JOINT_ELBOW_R, JOINT_HAND_R), 0.45 * by, 1e-4);
        CHECK_NEAR(r, joint_of(r, JOINT_NECK).x - joint_of(r, JOINT_PELVIS).x, 0.25 * by, 0.02);
    }
}

static void run_the_course(rehearsal *r, float shove) {
    perform(r, "ann: pick_up_prop ball\nann: throw_prop (-4, 0)");

    if (!count_of(r, "prop_landed")) play_until(r, "prop_landed", 3);
    CHECK_NEAR(r, first_event(r, "prop_landed").position.x, -4, 0.15);
    perform(r, "ann: ragdoll (%g, 0)\nann: recover\nann: walk_to 0 gait=run\nann: face right",
            shove);
    CHECK_EQUAL(r, count_of(r, "recovered"), 1);
    CHECK_NEAR(r, figure_named(r, "ann").position.x, 0, 0.05);
    vec2 target = v2_add(joint_of(r, JOINT_NECK), v2(0.6F * figure_arm_length(ann_of(r)->body), 0));
    perform(r, "ann: track (%g, %g)\nwait 1.5", target.x, target.y);
    CHECK_AT(r, joint_of(r, JOINT_HAND_R), target, 0.02);
}

static void each_library_figure_walks_throws_falls_gets_up_and_reaches(void **state) {
    for (int i = 0; i < 2 * COUNT_OF(LIBRARY); i++) {
        rehearsal *r = rehearse(
            state,
            "{'stickmen': [{'id': 'ann', 'position': [0, 0], 'figure': '%s'}], " BALL_AT(2) "}",
            LIBRARY[i / 2]);
        run_the_course(r, i % 2 ? 2.5F : -2.5F);
    }
}

static void so_does_any_figure_that_is_accepted(void **state) {
    random_source rng = {5};
    for (int i = 0; i < 24; i++) {
        float thigh = random_between(&rng, 0.41F, 0.55F);
        float neck = 1 + random_between(&rng, 0.36F, 1.59F);
        float arm_length = neck * random_between(&rng, 0.41F, 0.84F);
        float upper = arm_length * random_between(&rng, 0.41F, 0.59F);
        float head = neck * random_between(&rng, 0.06F, 0.39F);
        float height = random_between(&rng, 0.9F, 3);
        rehearsal *r = rehearse(
            state,
            "{'figures': {'f': {'rest_pose': {'foot': [0, 0], 'knee': [0, %g], 'pelvis': [0, 1],"
            "'neck': [0, %g], 'head': [0, %g], 'elbow': [%g, %g], 'hand': [%g, %g]}}}, 'stickmen':"
            "[{'id': 'ann', 'position': [0, 0], 'figure': 'f', 'height': %g}], " BALL_AT(2) "}",
            1 - thigh, neck, neck + head, upper, neck, arm_length, neck, height);
        run_the_course(r, random_between(&rng, -3, 3));
    }
}

static void a_figure_gives_what_the_stickman_leaves_out_before_the_defaults_do(void **state) {
    rehearsal *r = rehearse(
        state,
        "{'world': {'stickman_defaults': {'mass': 50, 'toughness': 3}},"
        "'figures': {'child': {'figure': 'child', 'color': '#010203'}},"
        "'stickmen': [{'id': 'ann', 'position': [0, 0], 'figure': 'child', 'color': 'red'}]}");
    CHECK_EQUAL(r, ann_of(r)->def.mass, 22);
    CHECK_EQUAL(r, ann_of(r)->def.toughness, 3);
    CHECK_NEAR(r, ann_of(r)->def.height, 1.172, 0.001);
    CHECK_EQUAL(r, ann_of(r)->def.color, 0xff0000ffU);
    perform(r, "ann: set color null");
    CHECK_EQUAL(r, ann_of(r)->def.color, 0x010203ffU);
}

static void unknown_figures_and_impossible_ones_are_refused(void **state) {
    assert_false(host_try_load(
        *state, "{'stickmen': [{'id': 'a', 'position': [0, 0], 'figure': 'gaint'}]}"));
    host_assert_error(*state, "unknown_figure", "stickmen[0].figure", "did you mean 'giant'?");
    assert_false(
        host_try_load(*state, "{'figures': {'a': {'figure': 'b'}, 'b': {'figure': 'a'}}}"));
    host_assert_error(*state, "unknown_figure", "figures.a.figure", "in the library");
    assert_false(host_try_load(
        *state, "{'figures': {'a': {'rest_pose': {'pelvis': [0, 1], 'knee': [0, 1], 'foot': [0, 1],"
                "'neck': [0, 1.5], 'head': [0, 1.7], 'elbow': [0, 1.2], 'hand': [0, 0.9]}}}}"));
    host_assert_error(*state, "invalid", "figures.a.rest_pose.knee", "the thigh must be");
}

// The middle of the first shape of this colour, in the world.
static vec2 drawn_at(rehearsal *r, rgba color) {
    const draw_list *picture =
        stickstage_draw(stage_of(r), &(viewport){1000, 1000, 1, {v2(0, 0), 100}});
    vec2 at = v2(NAN, NAN);
    for (size_t i = picture->count; i-- > 0;) {
        const draw_command *drawn = &picture->commands[i];
        if (drawn->color == color)
            at = v2(drawn->points[0].x / 100 - 5, 5 - drawn->points[0].y / 100);
    }
    return at;
}

static void art_and_what_is_worn_stay_on_their_parts_at_any_angle(void **state) {
    rehearsal *r = rehearse(
        state, "{'figures': {'f': {'parts': {'forearm_r': [{'circle': 0.05, 'at': [0, -0.32], "
               "'color': 'red'}],"
               "'thigh_r': [{'circle': 0.05, 'at': [0, -0.45], 'color': 'blue'}]},"
               "'wear': [{'on': 'torso', 'behind': true, 'shapes': [{'circle': 0.1, 'at': [0, "
               "0.54], 'color': 'lime'}]}]}},"
               "'stickmen': [{'id': 'ann', 'position': [0, 0], 'figure': 'f', 'height': 2.4}],"
               "'script': ['ann: play wave', 'ann: walk_to -1', 'ann: ragdoll (2, 3)']}");
    for (int i = 0; i < 90; i++) {
        play_ticks(r, 5);
        CHECK_AT(r, drawn_at(r, 0xff0000ffU), joint_of(r, JOINT_HAND_R), 0.001);
        CHECK_AT(r, drawn_at(r, 0x0000ffffU), joint_of(r, JOINT_KNEE_R), 0.001);
        CHECK_AT(r, drawn_at(r, 0x00ff00ffU), joint_of(r, JOINT_NECK), 0.001);
    }
}

static void art_is_mirrored_with_the_figure(void **state) {
    rehearsal *r =
        rehearse(state, "{'figures': {'f': {'wear': [{'shapes': [{'circle': 0.02, 'at': [0.3, 0], "
                        "'color': 'red'}]}]}},"
                        "'stickmen': [{'id': 'ann', 'position': [0, 0], 'figure': 'f'}]}");
    CHECK_NEAR(r, drawn_at(r, 0xff0000ffU).x - joint_of(r, JOINT_HEAD).x, 0.3, 0.01);
    perform(r, "ann: face left");
    CHECK_NEAR(r, drawn_at(r, 0xff0000ffU).x - joint_of(r, JOINT_HEAD).x, -0.3, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(limbs_are_measured_from_the_rest_pose_and_scaled_to_the_height),
        REHEARSAL_TEST(each_library_figure_walks_throws_falls_gets_up_and_reaches),
        REHEARSAL_TEST(so_does_any_figure_that_is_accepted),
        REHEARSAL_TEST(a_figure_gives_what_the_stickman_leaves_out_before_the_defaults_do),
        HOST_TEST(unknown_figures_and_impossible_ones_are_refused),
        REHEARSAL_TEST(art_and_what_is_worn_stay_on_their_parts_at_any_angle),
        REHEARSAL_TEST(art_is_mirrored_with_the_figure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
