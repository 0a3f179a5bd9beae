// A figure that is knocked over saves itself, and any that is down lies as people do.
#include "support/rehearsal.h"
#include "world/things/stickman.h"

static const char *const BUILDS[] = {"", ", 'figure': 'child'", ", 'figure': 'giant'",
                                     ", 'height': 1.5, 'facing': 'left'"};

static const figure *ann_of(rehearsal *r) {
    return ((const stickman *)world_find(world_of(r), "ann"))->body;
}

static rehearsal *stand_ann(void **state, const char *build, const char *more) {
    return rehearse(state,
                    "{'stickmen': [{'id': 'ann', 'position': [0, 0], 'auto_recover': false%s%s}]}",
                    build, more);
}

// The fastest that the head comes down to within a centimetre of the floor.
static float head_landing_speed(rehearsal *r) {
    const figure *body = ann_of(r);
    float touching = figure_bones(body)->head_radius + 0.01F;
    float fastest = 0;
    float speed = 0;
    for (int i = 0; i < 4 * TICKS_PER_SECOND; i++) {
        vec2 from = figure_joint(body, JOINT_HEAD);
        play_ticks(r, 1);
        vec2 to = figure_joint(body, JOINT_HEAD);
        float before = speed;
        speed = (from.y - to.y) * TICKS_PER_SECOND;
        if (from.y > touching && to.y <= touching)
            fastest = greater(fastest, greater(speed, before));
    }
    return fastest;
}

static int hard_landings_in_16(void **state, const char *build, const char *more) {
    random_source rng = {3};
    int hard = 0;
    for (int i = 0; i < 16; i++) {
        rehearsal *r = stand_ann(state, build, more);
        play_seconds(r, random_between(&rng, 0.1F, 1));
        allow_a_jump(r);
        give_script(r, "push ann (%g, 0)", random_between(&rng, 3.01F, 6) * (i % 2 ? 1.0F : -1.0F));
        hard += head_landing_speed(r) > 2;
        CHECK_EQUAL(r, count_of(r, "ragdolled ann * cause=impact"), 1);
    }
    return hard;
}

static void a_pushed_figure_spares_its_head(void **state) {
    for (int i = 0; i < COUNT_OF(BUILDS); i++)
        assert_in_range(hard_landings_in_16(state, BUILDS[i], ""), 0, 2);
}

static void on_its_back_it_keeps_its_hips_down(void **state) {
    for (int speed = 4; speed <= 7; speed++) {
        rehearsal *r = stand_ann(state, "", "");
        allow_a_jump(r);
        perform(r, "push ann (%d, 0)\nwait 0.7", -speed);
        for (int i = 0; i < 2 * TICKS_PER_SECOND; i++) {
            play_ticks(r, 1);
            CHECK_BETWEEN(r, figure_joint(ann_of(r), JOINT_PELVIS).y, 0, 0.14);
        }
    }
}

static void without_reflexes_it_goes_down_like_a_plank(void **state) {
    assert_in_range(hard_landings_in_16(state, "", ", 'reflexes': false"), 12, 16);
}

static void a_faint_is_limp_whatever_the_reflexes(void **state) {
    vec2 heads[2];
    for (int i = 0; i < 2; i++) {
        rehearsal *r = stand_ann(state, "", i ? ", 'reflexes': false" : "");
        perform(r, "ann: ragdoll (-2, 0)\nwait 0.3\npush ann (-4, 0)\nwait 2");
        heads[i] = figure_joint(ann_of(r), JOINT_HEAD);
    }
    assert_true(v2_distance(heads[0], heads[1]) == 0);
}

static void at_rest_it_neither_kneels_nor_holds_a_limb_up(void **state) {
    static const char *const FALLS[] = {"ann: ragdoll (%g, 0)", "push ann (%g, -3.1)",
                                        "ann: play kneel 3 &\nwait 1.5\nann: ragdoll (%g, 0)"};
    random_source rng = {9};
    for (int i = 0; i < 36; i++) {
        rehearsal *r = stand_ann(state, BUILDS[i % 2 * 3], "");
        allow_any_motion(r);
        give_script(r, FALLS[i % 3], random_between(&rng, -4, 4) * (i % 3 == 2 ? 0.1F : 1));
        play_seconds(r, 6.5F);
        const vec2 *joints = figure_joints(ann_of(r));
        CHECK_BETWEEN(r, joints[JOINT_PELVIS].y, 0, 0.25);
        CHECK_BETWEEN(r, joints[JOINT_NECK].y, 0, 0.36);
        for (side which = 0; which < SIDE_COUNT; which++) {
            CHECK_BETWEEN(r, joints[hand_of(which)].y, 0, 0.22);
            CHECK_BETWEEN(r, joints[foot_of(which)].y, 0, 0.22);
        }
    }
}

// How far a hand goes against the neck, in all.
static float arm_work(rehearsal *r, int ticks) {
    const figure *body = ann_of(r);
    float sum = 0;
    for (int i = 0; i < ticks; i++) {
        vec2 from = v2_sub(figure_joint(body, JOINT_HAND_R), figure_joint(body, JOINT_NECK));
        play_ticks(r, 1);
        sum += v2_distance(
            from, v2_sub(figure_joint(body, JOINT_HAND_R), figure_joint(body, JOINT_NECK)));
    }
    return sum;
}

static void thrown_high_it_flails(void **state) {
    for (int awake = 0; awake < 2; awake++) {
        rehearsal *r = stand_ann(state, "", awake ? "" : ", 'reflexes': false");
        allow_any_motion(r);
        perform(r, "push ann (4, 12)\nwait 0.7");
        float work = arm_work(r, TICKS_PER_SECOND);
        CHECK_BETWEEN(r, work, awake ? 2 : 0, awake ? 9 : 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(a_pushed_figure_spares_its_head),
        REHEARSAL_TEST(on_its_back_it_keeps_its_hips_down),
        REHEARSAL_TEST(without_reflexes_it_goes_down_like_a_plank),
        REHEARSAL_TEST(a_faint_is_limp_whatever_the_reflexes),
        REHEARSAL_TEST(at_rest_it_neither_kneels_nor_holds_a_limb_up),
        REHEARSAL_TEST(thrown_high_it_flails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
