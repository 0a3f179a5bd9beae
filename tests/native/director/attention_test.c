// What figures notice, and where that takes their eyes.
#include "support/cast.h"
#include "world/things/stickman.h"

#define CRATE(id, x, more) "{'id': '" id "', 'kind': 'crate', 'position': [" #x ", 0.25]" more "}"

static const char *in_state(rehearsal *r, const char *path) {
    return host_at(stickstage_state(stage_of(r)), path);
}

static const char *focus_of(rehearsal *r, const char *id) {
    const thing *focus = world_thing(world_of(r), figure_named(r, id).mind->focus);
    return focus ? focus->id : NULL;
}

static const figure *body_of(const rehearsal *r, const char *id) {
    return ((const stickman *)world_find(world_of(r), id))->body;
}

static void nearness_valence_priority_and_speed_each_win_the_focus(void **state) {
    static const char *const RIVALS[] = {
        CRATE("b", 1, ""), CRATE("b", 6, ", 'valence': 0.8"), CRATE("b", 6, ", 'valence': -0.8"),
        CRATE("b", -12, ", 'priority': 5"),
        "{'id': 'b', 'kind': 'ball', 'position': [6, 0.12], 'velocity': [4, 0]}"};
    for (int i = 0; i < COUNT_OF(RIVALS); i++) {
        rehearsal *r =
            rehearse(state, "{" ANN ", 'props': [" CRATE("a", 3, "") ", %s]}", RIVALS[i]);
        play_seconds(r, 0.5F);
        CHECK_TEXT(r, fields_of(r, "noticed ann", "target"), "b");
        CHECK_TEXT(r, in_state(r, "stickmen.0.focus"), "'b'");
    }
}

static void the_focus_holds_until_it_is_clearly_beaten(void **state) {
    rehearsal *r = rehearse(state, "{" ANN ", 'props': [" CRATE(
                                       "a", 3, ", 'priority': 1") "," CRATE("b", 3.6, "") "]}");
    perform(r, "wait 1\nb: set priority 1.3\nwait 1");
    CHECK_TEXT(r, focus_of(r, "ann"), "a");
    perform(r, "b: set priority 2\nwait 0.15");
    CHECK_TEXT(r, fields_of(r, "noticed ann", "target"), "a b");
}

static void the_last_seven_are_kept_most_recent_first_and_once_each(void **state) {
    rehearsal *r = rehearse(state, "{" ANN "}");
    for (int i = 0; i < 9; i++) {
        if (i) give_script(r, "p%d: set priority 0", i - 1);
        perform(
            r,
            "spawn {'id': 'p%d', 'kind': 'ball', 'position': [%g, 0.12], 'priority': 9}\nwait 0.6",
            i, 2 + 0.3 * i);
    }
    CHECK_TEXT(r, in_state(r, "stickmen.0.attention"), "['p8','p7','p6','p5','p4','p3','p2']");
    perform(r, "p5: set priority 30\nwait 0.6");
    CHECK_TEXT(r, in_state(r, "stickmen.0.attention"), "['p5','p8','p7','p6','p4','p3','p2']");
    perform(r, "remove p7");
    CHECK_TEXT(r, in_state(r, "stickmen.0.attention"), "['p5','p8','p6','p4','p3','p2']");
    perform(r, "remove kind:ball");
    CHECK_TEXT(r, in_state(r, "stickmen.0.focus"), "null");
}

static void onlookers_follow_a_thrown_ball(void **state) {
    rehearsal *r = rehearse(
        state, "{'stickmen': [{'id': 'ann', 'position': [0, 0]}, {'id': 'bob', 'position': [4, 0], "
               "'facing': 'left'},"
               "{'id': 'cy', 'position': [3, 0]}], " BALL_AT(
                   0.5) ", 'script': ['ann: pick_up_prop ball', 'ann: throw_prop 9 arc=high']}");
    play_until(r, "prop_thrown", 4);
    play_seconds(r, 0.25F);
    float steepest = 0;
    while (!count_of(r, "prop_landed")) {
        const figure *bob = body_of(r, "bob");
        vec2 sight = v2_direction(
            v2_sub(prop_named(r, "ball").center, figure_joint(bob, JOINT_HEAD)), v2(0, 0));
        CHECK_TEXT(r, focus_of(r, "bob"), "ball");
        CHECK_TEXT(r, focus_of(r, "cy"), "ball");
        CHECK_BETWEEN(r, v2_dot(figure_gaze(bob).eyes, sight), 0.98, 1.001);
        steepest = greater(steepest, fabsf(figure_pose_now(bob)->angle[BONE_HEAD]));
        play_ticks(r, 1);
    }
    CHECK_BETWEEN(r, steepest / DEGREES, 30, 50);
    CHECK_NEAR(r, figure_gaze(body_of(r, "bob")).face, 1, 0.01);
    CHECK_EQUAL(r, figure_named(r, "bob").facing, FACING_LEFT);
}

static void a_speaker_draws_the_eye_even_from_behind_and_far(void **state) {
    rehearsal *r = rehearse(state, "{'stickmen': [{'id': 'ann', 'position': [0, 0]}, {'id': 'bob', "
                                   "'position': [1, 0]}, {'id': 'cy', 'position': [-8, 0]}]}");
    play_seconds(r, 1);
    CHECK_TEXT(r, focus_of(r, "ann"), "bob");
    perform(r, "cy: say Oi 0.4");
    CHECK_TEXT(r, focus_of(r, "ann"), "cy");
    CHECK_NEAR(r, figure_gaze(body_of(r, "ann")).face, -1, 0.05);
}

static void what_is_thrown_at_it_beats_a_nearer_speaker(void **state) {
    for (int at_her = 0; at_her < 2; at_her++) {
        rehearsal *r = rehearse(state, "{" ANN_AND_BOB ", 'script': 'bob: say Listen 9'}");
        perform(r,
                "wait 1\nspawn {'id': 'it', 'kind': 'ball', 'position': [-6, 1.5], 'velocity': "
                "[%d, 3]}\nwait 0.4",
                at_her ? 9 : -9);
        CHECK_TEXT(r, focus_of(r, "ann"), at_her ? "it" : "bob");
    }
}

static void the_head_moves_in_saccades(void **state) {
    rehearsal *r =
        rehearse(state, "{" ANN ", 'world': {'gravity': 0}, 'props': [{'id': 'it', 'kind': 'ball', "
                        "'position': [3, 0.5], 'velocity': [0, 0.6]}]}");
    play_seconds(r, 0.5F);
    int still = 0;
    float fastest = 0;
    for (int i = 0; i < 300; i++) {
        play_ticks(r, 1);
        const figure *ann = body_of(r, "ann");
        float turn = fabsf(figure_pose_now(ann)->angle[BONE_HEAD] -
                           figure_pose_before(ann)->angle[BONE_HEAD]) /
                     DEGREES;
        still += turn < 0.03F;
        fastest = greater(fastest, turn);
    }
    // Smooth pursuit would turn it by about 0.12° on every tick.
    CHECK_BETWEEN(r, still, 180, 290);
    CHECK_BETWEEN(r, fastest, 0.8, 3);
}

static void the_body_faces_its_gaze_only_with_a_behaviour_on(void **state) {
    for (int on = 0; on < 2; on++) {
        rehearsal *r = rehearse(state,
                                "{'stickmen': [{'id': 'ann', 'position': [0, 0], 'behaviors': "
                                "[%s]}, {'id': 'bob', 'position': [-3, 0]}]}",
                                on ? "'freeze'" : "");
        perform(r, "bob: say Here 1.5");
        CHECK_EQUAL(r, figure_named(r, "ann").facing, on ? FACING_LEFT : FACING_RIGHT);
        CHECK_NEAR(r, figure_named(r, "ann").position.x, 0, 0.001);
    }
}

static void one_speaker_is_heard_in_a_dense_crowd(void **state) {
    rehearsal *r = rehearse(state, "{'stickmen': %s}",
                            host_repeat("[", "{'id': 'm%1$d', 'position': [0.%1$d, 0]}", 200, "]"));
    perform(r, "m150: say Hush 0.6");
    for (int i = 0; i < 200; i++) {
        if (i != 150) CHECK_TEXT(r, focus_of(r, host_format("m%d", i)), "m150");
    }
}

static void attention_is_in_the_hash(void **state) {
    const char *hashes[2];
    for (int i = 0; i < 2; i++) {
        rehearsal *r =
            rehearse(state, "{" ANN ", 'props': [" CRATE("a", 3, ", 'priority': %d") "]}", i);
        play_ticks(r, 1);
        hashes[i] = in_state(r, "hash");
    }
    assert_string_not_equal(hashes[0], hashes[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(nearness_valence_priority_and_speed_each_win_the_focus),
        REHEARSAL_TEST(the_focus_holds_until_it_is_clearly_beaten),
        REHEARSAL_TEST(the_last_seven_are_kept_most_recent_first_and_once_each),
        REHEARSAL_TEST(onlookers_follow_a_thrown_ball),
        REHEARSAL_TEST(a_speaker_draws_the_eye_even_from_behind_and_far),
        REHEARSAL_TEST(what_is_thrown_at_it_beats_a_nearer_speaker),
        REHEARSAL_TEST(the_head_moves_in_saccades),
        REHEARSAL_TEST(the_body_faces_its_gaze_only_with_a_behaviour_on),
        REHEARSAL_TEST(one_speaker_is_heard_in_a_dense_crowd),
        REHEARSAL_TEST(attention_is_in_the_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
