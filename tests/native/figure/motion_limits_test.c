// Each motion limit passes just inside its value, and fails just outside.
#include "support/rehearsal.h"

static const scenery FLOOR = {.floor = true};
static const scenery VOID = {0};

static figure_sample standing(void) {
    return (figure_sample){.height = 1.8F,
                           .body.joints = {[JOINT_PELVIS] = {0, 0.9F},
                                           [JOINT_NECK] = {0, 1.5F},
                                           [JOINT_HEAD] = {0, 1.65F},
                                           [JOINT_ELBOW_L] = {0, 1.2F},
                                           [JOINT_HAND_L] = {0, 0.9F},
                                           [JOINT_ELBOW_R] = {0, 1.2F},
                                           [JOINT_HAND_R] = {0, 0.9F},
                                           [JOINT_KNEE_L] = {0, 0.45F},
                                           [JOINT_KNEE_R] = {0, 0.45F}}};
}

static figure_sample shifted(figure_sample sample, float x, float y) {
    for (int i = 0; i < JOINT_COUNT; i++) {
        sample.body.joints[i] = v2_add(sample.body.joints[i], v2(x, y));
    }
    return sample;
}

// The first fault of two ticks as `before` and then `ticks` as `after`; "" for none.
static const char *fault_of(const scenery *set, figure_sample before, figure_sample after,
                            int ticks) {
    motion_watch watch = {0};
    for (int i = 0; i < 2 + ticks; i++) {
        motion_fault fault = motion_observe(&watch, set, i < 2 ? &before : &after);
        if (fault.name) return fault.name;
    }
    return "";
}

static figure_sample with_head_raised(figure_sample sample, float by) {
    sample.body.joints[JOINT_HEAD].y += by;
    return sample;
}

static void a_bone_may_not_stretch(void **state) {
    (void)state;
    figure_sample man = standing();
    assert_string_equal(fault_of(&FLOOR, man, with_head_raised(man, 0.009F), 1), "");
    assert_string_equal(fault_of(&FLOOR, man, with_head_raised(man, -0.011F), 1), "bone stretches");
    assert_string_equal(fault_of(&FLOOR, man, with_head_raised(man, NAN), 1), "not a number");
    man.height = 3.6F;
    assert_string_equal(fault_of(&FLOOR, man, with_head_raised(man, 0.019F), 1), "");
}

static void a_ragdoll_may_stretch_and_sink_only_briefly(void **state) {
    (void)state;
    figure_sample man = standing();
    man.body.state = FIGURE_RAGDOLL;
    assert_string_equal(fault_of(&FLOOR, man, with_head_raised(man, 0.079F), 20), "");
    assert_string_equal(fault_of(&FLOOR, man, with_head_raised(man, 0.081F), 6), "");
    assert_string_equal(fault_of(&FLOOR, man, with_head_raised(man, 0.081F), 7), "bone stretches");
    assert_string_equal(fault_of(&FLOOR, man, shifted(man, 0, -0.3F), 6), "");
    assert_string_equal(fault_of(&FLOOR, man, shifted(man, 0, -0.3F), 7), "joint in a solid");
}

static void a_joint_may_not_sink(void **state) {
    (void)state;
    figure_sample man = standing();
    assert_string_equal(fault_of(&FLOOR, man, shifted(man, 0, -0.049F), 1), "");
    assert_string_equal(fault_of(&FLOOR, man, shifted(man, 0, -0.051F), 1), "joint in a solid");
    assert_string_equal(fault_of(&VOID, man, shifted(man, 0, -0.051F), 1), "");
    solid_def beam = {.thing.position = {1, 2.65F}, .size = {4, 0.2F}, .rotation_deg = 45};
    assert_string_equal(fault_of(&(scenery){false, &beam, 1}, man, man, 1), "joint in a solid");
    beam.rotation_deg = -45;
    assert_string_equal(fault_of(&(scenery){false, &beam, 1}, man, man, 1), "");
}

static void a_planted_foot_may_not_slide(void **state) {
    (void)state;
    figure_sample man = standing();
    assert_string_equal(fault_of(&FLOOR, man, shifted(man, 0.01F, 0), 1), "");
    man.body.planted[SIDE_RIGHT] = true;
    assert_string_equal(fault_of(&FLOOR, man, shifted(man, 0.0019F, 0), 1), "");
    assert_string_equal(fault_of(&FLOOR, man, shifted(man, 0.0021F, 0), 1), "foot slides");
}

static const char *fault_of_gliding(float height, int ticks) {
    motion_watch watch = {0};
    motion_fault fault = {0};
    for (int i = 0; i <= ticks && !fault.name; i++) {
        figure_sample man = shifted(standing(), 0.011F * (float)i, height);
        fault = motion_observe(&watch, &FLOOR, &man);
    }
    return fault.name ? fault.name : "";
}

static void a_foot_that_is_not_planted_may_not_drag(void **state) {
    (void)state;
    assert_string_equal(fault_of_gliding(0.039F, 7), "");
    assert_string_equal(fault_of_gliding(0.039F, 8), "foot drags");
    assert_string_equal(fault_of_gliding(0.041F, 30), "");
}

static void a_limb_may_be_quick_only_in_a_strike(void **state) {
    (void)state;
    figure_sample man = standing();
    figure_sample bent = man;
    bent.body.joints[JOINT_HAND_R] = v2(0.3F, 1.2F);
    assert_string_equal(fault_of(&FLOOR, man, bent, 1), "limb pops");
    bent.action = "throw_prop";
    assert_string_equal(fault_of(&FLOOR, man, bent, 1), "");
    bent.body.joints[JOINT_HAND_R] = v2(0, 1.5F);
    assert_string_equal(fault_of(&FLOOR, man, bent, 1), "limb pops");
}

static void the_body_may_not_jump(void **state) {
    (void)state;
    figure_sample man = standing();
    assert_string_equal(fault_of(&VOID, man, shifted(man, 0.149F, 0), 1), "");
    assert_string_equal(fault_of(&VOID, man, shifted(man, 0.151F, 0), 1), "body jumps");
}

static figure_sample holding(vec2 grip, vec2 center, vec2 was_at, float was_moving) {
    figure_sample man = standing();
    man.held[SIDE_LEFT] = (struct held_sample){
        7, {.grip = grip, .center = center}, {.center = was_at, .velocity = {was_moving, 0}}};
    return man;
}

static void a_held_prop_must_come_to_the_hand_and_stay_there(void **state) {
    (void)state;
    figure_sample man = standing();
    vec2 hand = {0, 0.9F};
    vec2 buried = {0, -0.001F};
    assert_string_equal(fault_of(&FLOOR, man, holding(v2(0.009F, 0.9F), hand, hand, 0), 1), "");
    assert_string_equal(fault_of(&FLOOR, man, holding(v2(0.011F, 0.9F), hand, hand, 0), 1),
                        "grip off the hand");
    assert_string_equal(fault_of(&FLOOR, man, holding(hand, buried, buried, 0), 1),
                        "held prop in a solid");
    assert_string_equal(fault_of(&FLOOR, man, holding(hand, hand, v2(0.21F, 0.9F), 0), 1),
                        "prop jumps");
    assert_string_equal(fault_of(&FLOOR, man, holding(hand, hand, v2(0.21F, 0.9F), -1), 1), "");
}

static void a_rehearsal_logs_events_and_outcomes(void **state) {
    rehearsal *r = rehearse(state, "{'stickmen': [{'id': 'ann', 'position': [%d, 0]}]}", 2);
    perform(r, "stage: signal one\nstage: wait 0.5\nstage: signal onerous");
    CHECK_TEXT(r, fields_of(r, "signal", "name"), "one onerous");
    CHECK_EQUAL(r, count_of(r, "signal name=one"), 1);
    CHECK_EQUAL(r, count_of(r, "signal ann"), 0);
    CHECK_EQUAL(r, nth_event(r, "signal", 1).tick, 31);
    CHECK_TEXT(r, play_out(r, give_script(r, "ann: drop_prop")), "not_holding");
    CHECK_EQUAL(r, count_of(r, "action_finished ann * reason=not_holding"), 1);
    allow_a_jump(r);
    perform(r, "ann: teleport 9");
    CHECK_NEAR(r, figure_named(r, "ann").position.x, 9, 0.001);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bone_may_not_stretch),
        cmocka_unit_test(a_ragdoll_may_stretch_and_sink_only_briefly),
        cmocka_unit_test(a_joint_may_not_sink),
        cmocka_unit_test(a_planted_foot_may_not_slide),
        cmocka_unit_test(a_foot_that_is_not_planted_may_not_drag),
        cmocka_unit_test(a_limb_may_be_quick_only_in_a_strike),
        cmocka_unit_test(the_body_may_not_jump),
        cmocka_unit_test(a_held_prop_must_come_to_the_hand_and_stay_there),
        REHEARSAL_TEST(a_rehearsal_logs_events_and_outcomes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
