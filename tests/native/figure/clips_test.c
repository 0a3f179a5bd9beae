// Poses, clips, gaits and the blows that clips land.
#include "support/cast.h"
#include "world/things/stickman.h"

#include <string.h>

// The farthest that any joint gets from where it began, over a play that must succeed.
static float widest_move_in(rehearsal *r, const char *name) {
    stickman_report start = figure_named(r, "ann");
    stickstage_ticket ticket = give_script(r, "ann: play %s", name);
    float widest = 0;
    while (strcmp(outcome_of(r, ticket), "running") == 0) {
        play_ticks(r, 1);
        for (joint i = 0; i < JOINT_COUNT; i++)
            widest = greater(widest, v2_distance(joint_of(r, i), start.joints[i]));
    }
    CHECK_TEXT(r, outcome_of(r, ticket), "succeeded");
    return widest;
}

static void every_gesture_moves_the_body_and_leaves_it_standing_where_it_was(void **state) {
    static const char *const NAMES[] = {
        "wave",        "point",  "cheer",  "bow",   "shrug",       "nod",        "shake_head",
        "clap",        "dance",  "crouch", "kneel", "sit_up",      "lie_down",   "cower",
        "punch",       "kick",   "laugh",  "cry",   "think",       "facepalm",   "stretch",
        "look_around", "beckon", "salute", "sleep", "dance_twist", "dance_kick", "dance_robot"};
    static const float HEIGHTS[] = {1.8F, 1, 3};
    for (int i = 0; i < COUNT_OF(NAMES) * COUNT_OF(HEIGHTS); i++) {
        float height = HEIGHTS[i % COUNT_OF(HEIGHTS)];
        rehearsal *r = rehearse(
            state,
            "{'stickmen': [{'id': 'ann', 'position': [0, 0], 'height': %g, 'facing': '%s'}]}",
            height, i % 2 ? "left" : "right");
        CHECK(r, widest_move_in(r, NAMES[i / COUNT_OF(HEIGHTS)]) > 0.03F * height);
        play_seconds(r, 0.6F);
        stickman_report end = figure_named(r, "ann");
        CHECK_NEAR(r, end.joints[JOINT_HEAD].y / height, 0.915, 0.01);
        CHECK_NEAR(r, end.position.x, 0, 0.001);
        CHECK(r, end.planted[SIDE_LEFT] && end.planted[SIDE_RIGHT]);
    }
}

static void whatever_the_catalogue_lists_can_be_played_and_cut_short(void **state) {
    static const char *const LISTS[] = {"poses", "clips"};
    rehearsal *r = rehearse(state, "{" ANN "}");
    const char *catalogue = host_format("%s", stickstage_describe(stage_of(r)));
    int played = 0;
    for (int k = 0; k < COUNT_OF(LISTS); k++) {
        for (int i = 0; *host_at(catalogue, host_format("%s.%d", LISTS[k], i)); i++, played++) {
            const char *quoted = host_at(catalogue, host_format("%s.%d.name", LISTS[k], i));
            const char *name = host_format("%.*s", (int)strlen(quoted) - 2, quoted + 1);
            r = rehearse(state, "{" ANN "}");
            perform(r, "ann: play %s", name);
            int length = tick_of(r);
            stickstage_ticket again = give_script(r, "ann: play %s", name);
            play_ticks(r, (20 + played % 5 * 6) % (length - 2));
            give_command(
                r, "{'actor': 'ann', 'type': 'walk_to', 'target_position': -1, 'mode': 'now'}");
            play_until(r, "arrived", 12);
            CHECK_TEXT(r, outcome_of(r, again), "cancelled");
        }
    }
    assert_true(played >= 25);
}

static void a_scenes_own_pose_puts_the_hand_on_its_target_at_any_size(void **state) {
    for (int doubled = 1; doubled <= 2; doubled++) {
        rehearsal *r =
            rehearse(state,
                     "{'poses': {'Salute': {'hand_r': [0.3, 1.75]}}, 'stickmen': [{'id': 'ann', "
                     "'position': [2, 0], 'facing': 'left', 'height': %g}]}",
                     1.8 * doubled);
        give_script(r, "ann: play salute");
        play_seconds(r, 1);
        // A joint's middle is a limb's radius above where it would rest on the ground.
        CHECK_AT(r, joint_of(r, JOINT_HAND_R),
                 v2(2 - 0.3F * (float)doubled, 1.782F * (float)doubled), 0.02 * doubled);
    }
}

static void a_scenes_own_clip_passes_through_its_keys_and_replaces_the_librarys(void **state) {
    rehearsal *r =
        rehearse(state, "{" ANN ", 'clips': {'wave': {'keys': [{'at': 1, 'pose': 'crouch'}, {'at': "
                        "2, 'pelvis': [0, 0.7], 'lean_deg': 0}]}}}");
    give_script(r, "ann: play wave");
    play_seconds(r, 1);
    CHECK_AT(r, joint_of(r, JOINT_PELVIS), v2(-0.16F, 0.432F), 0.01);
    play_seconds(r, 1);
    CHECK_AT(r, joint_of(r, JOINT_PELVIS), v2(0, 0.732F), 0.01);
}

static void a_duration_is_kept_and_a_longer_wave_has_more_waves(void **state) {
    int waves[2] = {0};
    for (int i = 0; i < 2; i++) {
        rehearsal *r = rehearse(state, "{" ANN "}");
        stickstage_ticket ticket = give_script(r, "ann: play wave %d", 2 + 4 * i);
        for (bool out = false; strcmp(outcome_of(r, ticket), "running") == 0;) {
            play_ticks(r, 1);
            vec2 hand = joint_of(r, JOINT_HAND_R);
            waves[i] += hand.y > 1.6F && hand.x > 0.5F && !out;
            out = hand.x > 0.5F;
        }
        CHECK_EQUAL(r, tick_of(r), (2 + 4 * i) * TICKS_PER_SECOND);
    }
    assert_in_range(waves[1] - waves[0], 9, 11);
}

static void an_upper_body_clip_plays_over_walking_and_a_full_one_stops_for_it(void **state) {
    rehearsal *r = rehearse(state, "{" ANN "}");
    give_script(r, "ann: walk_to 20 &\nann: wait 1\nann: play wave");
    play_seconds(r, 2);
    CHECK_NEAR(r, figure_named(r, "ann").velocity.x, 1.4, 0.01);
    CHECK(r, joint_of(r, JOINT_HAND_R).y > joint_of(r, JOINT_NECK).y);

    r = rehearse(state, "{" ANN "}");
    give_script(r, "ann: walk 1.4\nann: wait 1\nann: play crouch 3");
    play_seconds(r, 3);
    CHECK_EQUAL(r, figure_named(r, "ann").velocity.x, 0);
    CHECK(r, joint_of(r, JOINT_PELVIS).y < 0.5F);
    play_seconds(r, 3);
    CHECK_NEAR(r, figure_named(r, "ann").velocity.x, 1.4, 0.01);
}

static void the_legs_join_in_a_gesture_only_while_they_are_free(void **state) {
    for (int walks = 0; walks < 2; walks++) {
        rehearsal *r = rehearse(state, "{" ANN "}");
        give_script(r, "ann: walk %g\nann: wait 1\nann: play cheer", 1.4 * walks);
        play_seconds(r, 1);
        float lowest = INFINITY;
        float hop = 0;
        for (int i = 0; i < 90; i++) {
            play_ticks(r, 1);
            lowest = lesser(lowest, joint_of(r, JOINT_PELVIS).y);
            hop = greater(hop, lesser(joint_of(r, JOINT_FOOT_L).y, joint_of(r, JOINT_FOOT_R).y));
            CHECK_NEAR(r, figure_named(r, "ann").velocity.x, 1.4 * walks, 0.01);
        }
        CHECK_EQUAL(r, lowest < 0.82F, !walks);
        CHECK_EQUAL(r, hop > 0.15F, !walks);
    }
}

static void a_hand_at_the_head_meets_it_on_any_figure(void **state) {
    static const char *const FIGURES[] = {"child", "giant", "ape", "robot", "wizard"};
    for (int i = 0; i < COUNT_OF(FIGURES); i++) {
        rehearsal *r = rehearse(
            state, "{'stickmen': [{'id': 'ann', 'position': [0, 0], 'figure': '%s'}]}", FIGURES[i]);
        const figure *body = ((const stickman *)world_find(world_of(r), "ann"))->body;
        give_script(r, "ann: play facepalm");
        play_seconds(r, 1.2F);
        float apart = v2_distance(joint_of(r, JOINT_HAND_R), joint_of(r, JOINT_HEAD));
        CHECK_BETWEEN(r, apart / figure_bones(body)->head_radius, 0.4, 0.7);
    }
}

typedef struct gait_measures {
    float speed, highest_pelvis;
    int flying, on_one_foot; // ticks of 120
} gait_measures;

static gait_measures measure_gait(void **state, const char *more, const char *gait_name, int goal) {
    rehearsal *r = rehearse(state, "{" ANN "%s}", more);
    stickstage_ticket ticket = give_script(r, "ann: walk_to %d gait=%s", goal, gait_name);
    play_seconds(r, 1.5F);
    gait_measures seen = {fabsf(figure_named(r, "ann").velocity.x)};
    for (int i = 0; i < 120; i++) {
        play_ticks(r, 1);
        stickman_report now = figure_named(r, "ann");
        seen.highest_pelvis = greater(seen.highest_pelvis, now.joints[JOINT_PELVIS].y);
        seen.flying += !now.planted[0] && !now.planted[1];
        seen.on_one_foot += now.planted[0] != now.planted[1];
    }
    CHECK_TEXT(r, play_out(r, ticket), "succeeded");
    CHECK_NEAR(r, figure_named(r, "ann").position.x, goal, 0.05);
    return seen;
}

static void each_gait_has_its_own_character_both_ways(void **state) {
    for (int way = -1; way <= 1; way += 2) {
        gait_measures walk = measure_gait(state, "", "walk", 8 * way);
        gait_measures run = measure_gait(state, "", "run", 20 * way);
        gait_measures sneak = measure_gait(state, "", "sneak", 4 * way);
        gait_measures hop = measure_gait(state, "", "hop", 8 * way);
        assert_true(walk.flying == 0 && walk.highest_pelvis > 0.9F);
        assert_true(fabsf(run.speed - 4) < 0.01F && run.flying > 30 && run.on_one_foot > 30);
        assert_true(sneak.speed < 0.8F && sneak.flying == 0 && sneak.highest_pelvis < 0.82F);
        assert_true(hop.flying > 40 && hop.on_one_foot == 0 && hop.highest_pelvis > 0.97F);
    }
}

static void a_scene_restyles_the_walk_with_a_clip_of_that_name(void **state) {
    gait_measures low = measure_gait(
        state,
        ", 'clips': {'walk': {'profile': 'stride', 'duration': 0.5, 'speed': 1, 'keys': ["
        "{'at': 0, 'pelvis': [0, 0.7], 'foot_l': [0.25, 0], 'foot_r': [-0.25, 0]},"
        " {'at': 0.25, 'foot_l': [0, 0], 'foot_r': [0, 0.15]}]}}",
        "walk", 6);
    assert_true(fabsf(low.speed - 1) < 0.01F && low.highest_pelvis < 0.75F);
}

static void a_punch_fells_a_figure_in_reach_unless_it_is_tough(void **state) {
    static const struct {
        float x, toughness;
        int hits, falls;
    } CASES[] = {{0.8F, 12, 1, 1}, {0.8F, 100, 1, 0}, {1.5F, 12, 0, 0}, {-0.5F, 12, 0, 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        rehearsal *r = rehearse(state,
                                "{'stickmen': [{'id': 'ann', 'position': [0, 0]}, {'id': 'bob', "
                                "'position': [%g, 0], 'facing': 'left', 'toughness': %g}]}",
                                CASES[i].x, CASES[i].toughness);
        perform(r, "ann: play punch\nwait 0.5");
        CHECK_EQUAL(r, count_of(r, "hit ann bob"), CASES[i].hits);
        CHECK_EQUAL(r, count_of(r, "ragdolled bob * cause=impact"), CASES[i].falls);
        if (CASES[i].falls) CHECK(r, figure_named(r, "bob").joints[JOINT_HEAD].x > 1.3F);
    }
}

static void a_kick_sends_a_ball_flying_but_not_through_a_wall(void **state) {
    rehearsal *r = rehearse(state, "{" ANN ", " BALL_AT(0.55) "}");
    give_script(r, "ann: play kick");
    play_until(r, "hit ann ball", 1);
    CHECK_BETWEEN(r, prop_named(r, "ball").velocity.x, 8, 30);
    play_seconds(r, 2);
    CHECK_EQUAL(r, count_of(r, "hit ann"), 1);

    r = rehearse(
        state, "{" ANN ", " BALL_AT(
                   0.62) ", 'solids': [{'id': 'wall', 'position': [0.47, 1], 'size': [0.04, 2]}]}");
    perform(r, "ann: play kick");
    CHECK_EQUAL(r, count_of(r, "hit ann"), 0);
}

static void bad_clips_are_refused_with_place_and_cause(void **state) {
    stickstage *stage = stage_of(rehearse(state, "{" ANN "}"));
    assert_false(host_try_script(stage, "ann: play wvae"));
    host_assert_error(stage, "unknown_clip", "1:11", "wave");
    assert_false(host_try_load(stage, "{'clips': {'a': {'keys': [{'at': 0, 'pose': 'wave'}]}}}"));
    host_assert_error(stage, "unknown_clip", "clips.a.keys[0].pose", "no pose");
    assert_false(host_try_load(stage, "{'clips': {'a': {'keys': [{'at': 1}, {'at': 1}]}}}"));
    host_assert_holds(stickstage_last_error(stage)->message, "later than the last");
    assert_false(
        host_try_load(stage, "{'clips': {'a': {'profile': 'stride', 'keys': [{'at': 0}]}}}"));
    host_assert_holds(stickstage_last_error(stage)->message, "duration");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(every_gesture_moves_the_body_and_leaves_it_standing_where_it_was),
        REHEARSAL_TEST(whatever_the_catalogue_lists_can_be_played_and_cut_short),
        REHEARSAL_TEST(a_scenes_own_pose_puts_the_hand_on_its_target_at_any_size),
        REHEARSAL_TEST(a_scenes_own_clip_passes_through_its_keys_and_replaces_the_librarys),
        REHEARSAL_TEST(a_duration_is_kept_and_a_longer_wave_has_more_waves),
        REHEARSAL_TEST(an_upper_body_clip_plays_over_walking_and_a_full_one_stops_for_it),
        REHEARSAL_TEST(the_legs_join_in_a_gesture_only_while_they_are_free),
        REHEARSAL_TEST(a_hand_at_the_head_meets_it_on_any_figure),
        REHEARSAL_TEST(each_gait_has_its_own_character_both_ways),
        REHEARSAL_TEST(a_scene_restyles_the_walk_with_a_clip_of_that_name),
        REHEARSAL_TEST(a_punch_fells_a_figure_in_reach_unless_it_is_tough),
        REHEARSAL_TEST(a_kick_sends_a_ball_flying_but_not_through_a_wall),
        REHEARSAL_TEST(bad_clips_are_refused_with_place_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
