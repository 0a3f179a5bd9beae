// Moods, the expressions that come by themselves, and a speaker's hands.
#include "stage/drawing.h"
#include "stage/stage.h"
#include "support/cast.h"
#include "world/things/stickman.h"

#include <string.h>

#define IN_MOOD "{'stickmen': [{'id': 'ann', 'position': [0, 0], 'mood': '%s'}]%s}"

static float feature_of(rehearsal *r, face_feature which) {
    const stickman *ann = (const stickman *)world_find(world_of(r), "ann");
    return figure_expression(ann->body, 1).of[which];
}

// The farthest that a joint is, against the pelvis, from where it is in the other.
static float difference(const stickman_report *a, const stickman_report *b) {
    vec2 apart = v2_sub(a->joints[JOINT_PELVIS], b->joints[JOINT_PELVIS]);
    float most = 0;
    for (joint i = 0; i <= JOINT_HAND_R; i++)
        most = greater(most, v2_distance(a->joints[i], v2_add(b->joints[i], apart)));
    return most;
}

static void each_mood_stands_and_walks_in_its_own_way_at_the_same_speed(void **state) {
    stickman_report standing[MOOD_COUNT];
    stickman_report walking[MOOD_COUNT];
    int arrival[MOOD_COUNT];
    for (int mood = 0; mood < MOOD_COUNT; mood++) {
        rehearsal *r = rehearse(state, IN_MOOD, MOOD_NAMES[mood], "");
        standing[mood] = figure_named(r, "ann");
        give_script(r, "ann: walk_to 6");
        play_seconds(r, 2);
        walking[mood] = figure_named(r, "ann");
        arrival[mood] = play_until(r, "arrived", 4).tick;
        CHECK_NEAR(r, walking[mood].velocity.x, 1.4, 0.001);
        CHECK_NEAR(r, arrival[mood], arrival[0], 10);
        for (int other = 0; other < mood; other++) {
            CHECK(r, difference(&standing[mood], &standing[other]) > 0.08F);
            CHECK(r, difference(&walking[mood], &walking[other]) > 0.08F);
        }
    }
}

static void in_every_mood_a_standing_figure_has_its_elbows_clear_of_its_back(void **state) {
    for (int mood = 0; mood < MOOD_COUNT; mood++) {
        rehearsal *r = rehearse(state, IN_MOOD, MOOD_NAMES[mood], "");
        const figure *body = ((const stickman *)world_find(world_of(r), "ann"))->body;
        const skeleton *bones = figure_bones(body);
        for (int i = 0; i < 28; i++) {
            play_seconds(r, 0.5F);
            vec2 back = pose_spine(figure_pose_now(body), bones, 0.45F).position;
            for (side which = 0; which < SIDE_COUNT; which++)
                CHECK_BETWEEN(r, fabsf(joint_of(r, arm_of(which)).x - back.x),
                              2.5F * bones->limb_radius, 0.4);
        }
    }
}

static void a_mood_blends_in_over_a_moment_however_often_it_changes(void **state) {
    rehearsal *r = rehearse(state, IN_MOOD, "proud", "");
    float from = joint_of(r, JOINT_HEAD).x;
    perform(r, "ann: set mood sad");
    play_ticks(r, 3);
    CHECK_NEAR(r, joint_of(r, JOINT_HEAD).x, from, 0.02);
    CHECK(r, feature_of(r, FEATURE_SMILE) > 0.5F);
    play_seconds(r, 1);
    CHECK(r, joint_of(r, JOINT_HEAD).x > from + 0.25F);
    CHECK(r, feature_of(r, FEATURE_SMILE) < -0.5F);
    CHECK_TEXT(r, host_at(stickstage_state(stage_of(r)), "stickmen.0.mood"), "'sad'");
    perform(r, "ann: walk 1.4");
    for (int i = 0; i < 40; i++)
        perform(r, "ann: set mood %s\nwait 0.1", MOOD_NAMES[i * 3 % MOOD_COUNT]);
}

static void a_figure_in_any_mood_still_climbs_turns_sits_and_handles_things(void **state) {
    for (int mood = 1; mood < MOOD_COUNT; mood++) {
        rehearsal *r = rehearse(
            state, IN_MOOD, MOOD_NAMES[mood],
            ", 'solids': [{'id': 'step', 'position': [2, 0.1], 'size': [1, 0.2]}, {'id': 'ledge', "
            "'position': [4, 0.5], 'size': [3, 1]}], 'props': [{'id': 'ball', 'kind': 'ball', "
            "'position': [4.5, 1.12]}, {'id': 'chair', 'kind': 'chair', 'position': [-2, 0]}]");
        perform(r, "ann: pick_up_prop ball\nann: sit_on chair\nann: throw_prop (3, 1)\nann: "
                   "walk_to -8 gait=run\nann: jump\nann: ragdoll\nwait 0.1\nann: play wave");
    }
}

static void a_face_reacts_without_being_told_and_then_goes_back_to_its_mood(void **state) {
    rehearsal *r = rehearse(
        state, "{'stickmen': [{'id': 'ann', 'position': [0, 0], 'mood': 'happy', 'toughness': "
               "500}, {'id': 'bob', 'position': [0.8, 0], 'facing': 'left'}]}");
    give_script(r, "bob: play punch");
    play_until(r, "hit bob ann", 1);
    play_ticks(r, 8);
    CHECK(r, feature_of(r, FEATURE_LIDS) > 0.9F && feature_of(r, FEATURE_SMILE) < 0);
    play_seconds(r, 1.5F);
    CHECK(r, feature_of(r, FEATURE_LIDS) < 0.1F && feature_of(r, FEATURE_SMILE) > 0.9F);

    r = rehearse(state, "{'stickmen': [{'id': 'ann', 'position': [0, 8], 'auto_recover': false}]}");
    play_seconds(r, 1);
    CHECK(r, feature_of(r, FEATURE_EYE_SIZE) > 1.15F);
    play_seconds(r, 5);
    CHECK(r, feature_of(r, FEATURE_DIZZY) > 0.9F);

    r = rehearse(state, "{'stickmen': [{'id': 'ann', 'position': [0, 0], 'auto_recover': false}]}");
    perform(r, "ann: ragdoll\nwait 3");
    CHECK(r, feature_of(r, FEATURE_LIDS) > 0.9F && feature_of(r, FEATURE_DIZZY) == 0);

    r = rehearse_holding(state, "'kind': 'crate', 'mass': 20", "");
    CHECK(r, feature_of(r, FEATURE_TEETH) > 0.9F);
    r = rehearse_holding(state, "'kind': 'ball'", "");
    CHECK_EQUAL(r, feature_of(r, FEATURE_TEETH), 0);
}

static void a_key_shows_its_face_and_a_wrong_name_is_refused(void **state) {
    rehearsal *r =
        rehearse(state, "{" ANN ", 'faces': {'smirk': {'skew': -1}}, 'clips': {'a': {'keys': "
                        "[{'at': 0.5, 'face': 'angry'}, {'at': 1.5, 'face': 'smirk'}]}}}");
    give_script(r, "ann: play a");
    play_seconds(r, 0.6F);
    CHECK_NEAR(r, feature_of(r, FEATURE_WORRY), -1, 0.01);
    play_seconds(r, 0.9F);
    CHECK_NEAR(r, feature_of(r, FEATURE_SKEW), -1, 0.01);
    play_seconds(r, 1);
    CHECK_NEAR(r, feature_of(r, FEATURE_SKEW), 0, 0.01);
    assert_false(host_try_load(stage_of(r), "{'poses': {'a': {'face': 'hapy'}}}"));
    host_assert_holds(stickstage_last_error(stage_of(r))->message, "happy");
}

// How high each hand gets over a line of speech, from where it was.
static vec2 hands_raised_by_speech(rehearsal *r) {
    vec2 start = v2(joint_of(r, JOINT_HAND_L).y, joint_of(r, JOINT_HAND_R).y);
    vec2 highest = start;
    give_script(r, "ann: say 'Well now' 3");
    for (int i = 0; i < 3 * TICKS_PER_SECOND; i++) {
        play_ticks(r, 1);
        highest = v2(greater(highest.x, joint_of(r, JOINT_HAND_L).y),
                     greater(highest.y, joint_of(r, JOINT_HAND_R).y));
    }
    play_seconds(r, 1.5F);
    CHECK_NEAR(r, joint_of(r, JOINT_HAND_R).y, start.y, 0.05);
    return v2_sub(highest, start);
}

static void a_speakers_free_hands_gesture_standing_or_seated(void **state) {
    rehearsal *r = rehearse(
        state, "{" ANN ", 'props': [{'id': 'chair', 'kind': 'chair', 'position': [1, 0]}]}");
    vec2 raised = hands_raised_by_speech(r);
    CHECK(r, raised.x > 0.2F && raised.y > 0.3F);
    perform(r, "ann: sit_on chair\nwait 1");
    CHECK(r, hands_raised_by_speech(r).y > 0.15F);
    r = rehearse_holding(state, "'kind': 'ball'", "");
    play_seconds(r, 1);
    raised = hands_raised_by_speech(r);
    CHECK(r, raised.x > 0.2F && raised.y < 0.05F);
}

// Of a figure 100 pixels tall.
static const draw_list *small_picture(rehearsal *r) {
    return stickstage_draw(stage_of(r), &(viewport){400, 400, 1, {{0, 2}, 100 / 1.8F}});
}

static void eyes_are_white_on_any_background(void **state) {
    static const char *const BACKGROUNDS[] = {"#ff8800", "#102040"};
    for (int i = 0; i < COUNT_OF(BACKGROUNDS); i++) {
        rehearsal *r = rehearse(state, "{" ANN ", 'world': {'background': '%s'}}", BACKGROUNDS[i]);
        play_seconds(r, 1);
        const draw_list *picture = small_picture(r);
        int whites[2] = {0};
        float middle = 200 + (joint_of(r, JOINT_HEAD).x + 0.047F) * 100 / 1.8F;
        for (const draw_command *each = picture->commands;
             each < picture->commands + picture->count; each++)
            whites[each->points[0].x > middle] +=
                each->shape == DRAW_POLYGON && each->color == 0xffffffffU;
        CHECK(r, whites[0] > 0 && whites[1] > 0);
    }
}

static void each_style_of_balloon_has_its_own_outline_and_lettering(void **state) {
    draw_command words[SPEECH_STYLE_COUNT];
    size_t strokes[SPEECH_STYLE_COUNT];
    for (int style = 0; style < SPEECH_STYLE_COUNT; style++) {
        rehearsal *r = rehearse(state, "{" ANN "}");
        give_script(r, "ann: say Hello style=%s", SPEECH_STYLE_NAMES[style]);
        play_seconds(r, 1);
        const draw_list *picture = small_picture(r);
        words[style] = picture->commands[picture->count - 1];
        strokes[style] = picture->count;
        CHECK_TEXT(r, picture->text + words[style].text, "Hello");
        if (style > 0) CHECK(r, strokes[style] > strokes[SPEECH_PLAIN] + 8);
    }
    assert_true(words[SPEECH_SHOUT].bold && words[SPEECH_SHOUT].size > words[SPEECH_PLAIN].size);
    assert_true(words[SPEECH_WHISPER].size < words[SPEECH_PLAIN].size);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(each_mood_stands_and_walks_in_its_own_way_at_the_same_speed),
        REHEARSAL_TEST(in_every_mood_a_standing_figure_has_its_elbows_clear_of_its_back),
        REHEARSAL_TEST(a_mood_blends_in_over_a_moment_however_often_it_changes),
        REHEARSAL_TEST(a_figure_in_any_mood_still_climbs_turns_sits_and_handles_things),
        REHEARSAL_TEST(a_face_reacts_without_being_told_and_then_goes_back_to_its_mood),
        REHEARSAL_TEST(a_key_shows_its_face_and_a_wrong_name_is_refused),
        REHEARSAL_TEST(a_speakers_free_hands_gesture_standing_or_seated),
        REHEARSAL_TEST(eyes_are_white_on_any_background),
        REHEARSAL_TEST(each_style_of_balloon_has_its_own_outline_and_lettering),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
