// The frame, shots, shakes, fades and the screen's clock.
#include "support/screen.h"

#define PAIR                                                                                       \
    "'stickmen': [{'id': 'ann', 'position': [0, 0]},"                                              \
    " {'id': 'bob', 'position': [2, 0], 'facing': 'left'}]"

static vec2 head_in_frame(stickstage *stage, int index) {
    return in_frame(stage, state_point(stage, host_format("stickmen.%d.joints.head", index)));
}

static void the_automatic_camera_composes_for_the_aspect(void **state) {
    const double cases[][2] = {{16, 9}, {9, 16}, {1, 1}, {21, 9}};
    for (int i = 0; i < 4; i++) {
        host_load(*state, host_format("{'aspect': '%g:%g', " PAIR "}", cases[i][0], cases[i][1]));
        host_play(*state, 60);
        double height = state_number(*state, "camera.height");
        assert_near(state_number(*state, "camera.width") / height, cases[i][0] / cases[i][1], 1e-3);
        assert_between(in_frame(*state, v2(0, 0)).y, 0.08, 0.25);
        assert_between(1.8 / height, 0.22, 0.6);
        for (int man = 0; man < 2; man++) assert_between(head_in_frame(*state, man).x, 0.15, 0.85);
    }
}

static void any_canvas_keeps_the_aspect_and_an_editor_shades_the_rest(void **state) {
    host_load(*state, "{'aspect': '9:16', " PAIR "}");
    const draw_list *picture = picture_of(*state, 1000, 800);
    assert_true(picture->is_cropped);
    assert_near(picture->visible.low.x, 275, 0.01);
    assert_near(picture->visible.high.x, 725, 0.01);
    picture = stickstage_draw(*state, &(viewport){1000, 800, 1, .overlays = OVERLAY_FRAME});
    assert_false(picture->is_cropped);
    assert_int_equal(shapes_in(picture, 0x14161e00U), 4);
}

static void balloons_scale_with_the_frame_and_can_be_read_on_a_phone(void **state) {
    host_load(*state, "{'aspect': '9:16', " PAIR ", 'script': ['ann: say Hello']}");
    host_play(*state, 30);
    float large = line_with(picture_of(*state, 1080, 1920), "Hello")->size;
    assert_near(line_with(picture_of(*state, 540, 960), "Hello")->size, large / 2, 0.01);
    assert_between(large * 375 / 1080, 14, 22);
}

static void in_a_close_shot_a_balloon_is_in_front_of_the_face(void **state) {
    host_load(*state,
              "{'aspect': '16:9', " PAIR ", 'script': ['bob: set wear [\\'cowboy_hat\\']',"
              "'bob: say \\'This town is not big enough\\' &', 'wait 0.3', 'shot bob close']}");
    for (int tick = 0; tick < 30; tick++) {
        host_play(*state, 1);
        picture_of(*state, 1280, 720);
    }
    vec2 words = line_with(picture_of(*state, 1280, 720), "town")->points[0];
    assert_between(1280 * head_in_frame(*state, 1).x - words.x, 300, 600);
    assert_between(words.y, 200, 400);
}

static void a_shot_frames_any_figure_by_its_real_size(void **state) {
    const char *figures[] = {"'height': 1.8", "'figure': 'giant'", "'height': 0.5"};
    for (int i = 0; i < 6; i++) {
        host_load(*state, host_format("{'aspect': '%s', 'stickmen': [{'id': 'ann', 'position': "
                                      "[7, 0], %s}]}",
                                      i < 3 ? "16:9" : "9:16", figures[i % 3]));
        const char *sizes[] = {"wide", "full", "medium", "close"};
        double heights[4];
        for (int size = 0; size < 4; size++) {
            host_script(*state, host_format("shot ann %s", sizes[size]));
            host_play(*state, 1);
            heights[size] = state_number(*state, "camera.height");
            assert_true(!size || heights[size] < 0.8 * heights[size - 1]);
            assert_between(head_in_frame(*state, 0).y, 0.35, 0.82);
            assert_int_equal(in_frame(*state, v2(7, 0)).y > 0.05, size < 2);
            float hips = in_frame(*state, state_point(*state, "stickmen.0.joints.pelvis")).y;
            if (size == 2) assert_between(hips, 0, 0.3);
            if (size == 3) assert_true(hips < 0);
        }
    }
}

static void a_shot_leaves_room_to_look_into_and_takes_in_several(void **state) {
    host_load(*state, "{" PAIR ", 'props': [{'id': 'can', 'kind': 'can', 'position': [-9, 0.1]}]}");
    for (int man = 0; man < 2; man++) {
        host_script(*state, man ? "shot bob close" : "shot ann close");
        host_play(*state, 1);
        assert_near(head_in_frame(*state, man).x, man ? 0.62 : 0.38, 0.07);
    }
    host_command(*state, "{'type': 'shot', 'target_id': ['bob', 'can']}");
    host_play(*state, 1);
    assert_between(head_in_frame(*state, 1).x, 0.85, 0.98);
    assert_between(in_frame(*state, v2(-9, 0)).x, 0.02, 0.15);
}

// In pixels a metre, part of the way through the last tick.
static float scale_at(stickstage *stage, float between) {
    return stickstage_framing(stage, &(viewport){1600, 900, between}).pixels_per_metre;
}

static void a_cut_takes_one_tick_and_a_move_its_time(void **state) {
    host_load(*state, "{" PAIR ", 'script': ['wait 1', 'shot 0 width=2', 'wait 1',"
                      "'shot 0 width=10 duration=2', 'signal there']}");
    host_play(*state, 61);
    assert_near(scale_at(*state, 0), 800, 0.1);
    host_play(*state, 119);
    assert_near(state_number(*state, "camera.width"), 6, 0.1);
    assert_null(strstr(host_play(*state, 59), "there"));
    host_assert_holds(host_play(*state, 2), "there");
    assert_near(state_number(*state, "camera.width"), 10, 0.001);
}

static void a_film_opens_on_its_first_shot(void **state) {
    host_load(*state, "{" PAIR ", 'script': ['shot bob close']}");
    vec2 first = state_point(*state, "camera.center");
    host_play(*state, 1);
    assert_near(v2_distance(state_point(*state, "camera.center"), first), 0, 0.005);
}

static void a_runner_stays_in_frame_and_a_teleport_is_cut_to(void **state) {
    const char *ways[] = {"shot ann close", "shot ann full", "camera: set follow ann"};
    for (int i = 0; i < 3; i++) {
        host_load(*state, host_format("{" PAIR ", 'script': ['%s', 'ann: walk_to -9 gait=run',"
                                      "'ann: teleport (60, 0)']}",
                                      ways[i]));
        for (int tick = 0; tick < 300; tick++) {
            host_play(*state, 1);
            assert_between(head_in_frame(*state, 0).x, 0.08, 0.92);
            assert_between(head_in_frame(*state, 0).y, 0.1, 0.9);
        }
        assert_near(state_number(*state, "camera.center.0"), 60, 1);
    }
}

static void a_shake_dies_away_and_spares_those_who_ask_for_calm(void **state) {
    host_load(*state, "{'camera': {'center': [0, 1], 'width': 8}, 'script': ['shake 1 0.5']}");
    for (int tick = 1; tick <= 40; tick++) {
        host_play(*state, 1);
        float off = v2_distance(picture_of(*state, 800, 450)->frame.center, v2(0, 1));
        assert_between(off, tick < 10 ? 0.005 : 0, tick <= 30 ? 0.15 : 0);
        const draw_list *calm = stickstage_draw(*state, &(viewport){800, 450, 1, .calm = true});
        assert_near(v2_distance(calm->frame.center, v2(0, 1)), 0, 0);
    }
}

static void a_fade_covers_all_and_clears(void **state) {
    host_load(*state, "{" PAIR ", 'script': ['fade #102030 1', 'fade clear 1']}");
    const int alphas[] = {128, 255, 128};
    for (int i = 0; i < 3; i++) {
        host_play(*state, 30);
        const draw_list *picture = picture_of(*state, 800, 450);
        rgba last = picture->commands[picture->count - 1].color;
        assert_int_equal(last >> 8, 0x102030);
        assert_near(last & 0xffU, alphas[i], 2);
    }
    host_play(*state, 30);
    assert_int_equal(shapes_in(picture_of(*state, 800, 450), 0x10203000U), 0);
}

static void slow_motion_eases_and_takes_just_so_much_longer(void **state) {
    host_load(*state,
              "{'script': ['wait 1', 'slow_motion 0.1 1', 'wait_until 12.5', 'signal now']}");
    double last = 1;
    for (int tick = 1; tick <= 209; tick++) {
        assert_null(strstr(host_play(*state, 1), "\"name\":\"now\""));
        double stretch = 60 * stickstage_screen_tick(*state);
        assert_near(stretch, last, 3.01);
        if (tick == 90) assert_near(stretch, 10, 1e-4);
        last = stretch;
    }
    host_assert_holds(host_play(*state, 2), "\"name\":\"now\"");
    assert_near(stickstage_screen_time(*state), 211.0 / 60 + 9, 1e-4);
}

// Ten frames a tick, as at a factor of 0.1: none stands still, and none leaps.
static void all_moves_evenly_between_ticks(void **state) {
    host_load(*state,
              "{'camera': {'center': [0, 1], 'width': 8}, 'stickmen': [{'id': 'ann',"
              "'position': [-3, 0], 'actions': ['walk_to 9 gait=run']}], 'labels': [{'id':"
              "'sign', 'text': 'Go', 'position': [0, 2]}], 'props': [{'id': 'it', 'position':"
              "[0, 1], 'velocity': [3, 6], 'color': 'red', 'shapes': [{'circle': 0.1}]}],"
              "'script': ['sign: animate position (3, 2) 1 linear']}");
    host_play(*state, 20);
    float last[2] = {0};
    for (int frame = 0; frame < 100; frame++) {
        if (frame % 10 == 0) host_play(*state, 1);
        const draw_list *picture =
            stickstage_draw(*state, &(viewport){800, 450, (float)(frame % 10 + 1) / 10});
        const draw_command *ball = picture->commands;
        while (ball->color != 0xff0000ffU) ball++;
        float now[] = {ball->points[0].x, line_with(picture, "Go")->points[0].x};
        for (int i = 0; i < 2 && frame; i++) assert_near(now[i] - last[i], 0.5, 0.01);
        memcpy(last, now, sizeof now);
    }
}

static void filming_changes_nothing_on_stage_and_scrubs_exactly(void **state) {
    const char *scene = "{%s " PAIR ", 'props': [{'id': 'c', 'kind': 'crate', 'position': [2, 6]}],"
                        "'script': ['ann: walk_to -3 gait=run &', %s 'wait 2', 'ann: jump']}";
    host_load(*state, host_format(scene, "", ""));
    host_play(*state, 240);
    const char *plain[] = {host_at(stickstage_state(*state), "stickmen"),
                           host_at(stickstage_state(*state), "props")};
    host_load(*state,
              host_format(scene,
                          "'aspect': '9:16', 'world': {'backdrop': 'snow', 'effects': true},",
                          "'shot bob medium 2 &', 'shake 1 3', 'slow_motion 0.2 1', 'fade red 5 &',"
                          "'caption Hello &', 'effect confetti ann',"));
    double prints[8];
    for (int i = 0; i < 8; i++) {
        host_play(*state, 30);
        prints[i] = fingerprint(stickstage_draw(*state, &(viewport){450, 800, 0.4F}));
    }
    assert_string_equal(host_at(stickstage_state(*state), "stickmen"), plain[0]);
    assert_string_equal(host_at(stickstage_state(*state), "props"), plain[1]);
    for (int i = 7; i >= 0; i--) {
        assert_true(stickstage_seek(*state, 30 * (uint32_t)(i + 1)));
        assert_true(fingerprint(stickstage_draw(*state, &(viewport){450, 800, 0.4F})) == prints[i]);
    }
}

static void a_shot_widens_at_once_for_one_who_is_flung(void **state) {
    host_load(*state, "{'aspect': '9:16', " PAIR ", 'script': ['shot [\\'ann\\', \\'bob\\'] full',"
                      " 'wait 0.2', 'bob: ragdoll (6, 2)']}");
    for (int tick = 0; tick < 120; tick++) {
        host_play(*state, 1);
        for (int man = 0; man < 2; man++) assert_between(head_in_frame(*state, man).x, 0.01, 0.99);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOST_TEST(the_automatic_camera_composes_for_the_aspect),
        HOST_TEST(any_canvas_keeps_the_aspect_and_an_editor_shades_the_rest),
        HOST_TEST(balloons_scale_with_the_frame_and_can_be_read_on_a_phone),
        HOST_TEST(in_a_close_shot_a_balloon_is_in_front_of_the_face),
        HOST_TEST(a_shot_frames_any_figure_by_its_real_size),
        HOST_TEST(a_shot_leaves_room_to_look_into_and_takes_in_several),
        HOST_TEST(a_cut_takes_one_tick_and_a_move_its_time),
        HOST_TEST(a_film_opens_on_its_first_shot),
        HOST_TEST(a_runner_stays_in_frame_and_a_teleport_is_cut_to),
        HOST_TEST(a_shake_dies_away_and_spares_those_who_ask_for_calm),
        HOST_TEST(a_fade_covers_all_and_clears),
        HOST_TEST(slow_motion_eases_and_takes_just_so_much_longer),
        HOST_TEST(all_moves_evenly_between_ticks),
        HOST_TEST(filming_changes_nothing_on_stage_and_scrubs_exactly),
        HOST_TEST(a_shot_widens_at_once_for_one_who_is_flung),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
