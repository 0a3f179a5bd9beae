// Effects, captions and anchored labels.
#include "stage/stage.h"
#include "support/screen.h"

#define ANN "'stickmen': [{'id': 'ann', 'position': [0, 0]}]"

// A bit for each kind that is cued in so many ticks.
static unsigned cued(stickstage *stage, int ticks) {
    unsigned kinds = 0;
    while (ticks-- > 0) {
        host_play(stage, 1);
        const cue_sheet *sheet = &director_film(stage->simulation->director)->effects;
        for (int i = 0; i < sheet->count; i++) kinds |= 1U << sheet->cues[i].kind;
    }
    return kinds;
}

static void world_effects_mark_what_happens_and_only_when_asked(void **state) {
    const struct {
        const char *rest;
        unsigned has, lacks;
    } cases[] = {
        {ANN ", 'script': ['ann: walk_to 3']", 0, ~0U},
        {ANN ", 'script': ['ann: teleport (0, 1.2)']", 1U << EFFECT_DUST, 1U << EFFECT_FLASH},
        {"'props': [{'id': 'c', 'kind': 'crate', 'position': [0, 0.25], 'velocity': [6, 0]}]",
         1U << EFFECT_DUST, 1U << EFFECT_FLASH},
        {ANN ", 'props': [{'id': 'c', 'kind': 'anvil', 'position': [-2, 1.5], 'velocity': [9, 0]}]",
         1U << EFFECT_FLASH | 1U << EFFECT_STARS, 1U << EFFECT_SPARKS},
        {"'stickmen': [{'id': 'a', 'position': [0, 0]}, {'id': 'b', 'position': [3.5, 0], 'facing':"
         "'left'}], 'props': [{'id': 'x', 'kind': 'sword', 'position': [0.4, 0.1]}, {'id': 'y',"
         "'kind': 'sword', 'position': [3.1, 0.1]}], 'script': ['a: pick_up_prop x &',"
         "'b: pick_up_prop y', 'join', 'a: swing_prop b &', 'b: swing_prop a']",
         1U << EFFECT_SPARKS, 0}};
    for (int i = 0; i < 5; i++) {
        host_load(*state, host_format("{'world': {'effects': true}, %s}", cases[i].rest));
        assert_int_equal(cued(*state, 330) & (cases[i].has | cases[i].lacks), cases[i].has);
        host_load(*state, host_format("{%s}", cases[i].rest));
        assert_int_equal(cued(*state, 330), 0);
    }
}

static void a_fast_prop_leaves_a_trail_but_not_for_reduced_motion(void **state) {
    for (int i = 0; i < 3; i++) {
        host_load(*state,
                  host_format("{'world': {'effects': true, 'gravity': 0}, 'props': [{'id': 'it',"
                              "'position': [0, 1], 'velocity': [%d, 0], 'color': 'red',"
                              "'shapes': [{'circle': 0.1}]}], 'camera': {'follow': 'it'}}",
                              i ? 14 : 1));
        host_play(*state, 10);
        const draw_list *picture =
            stickstage_draw(*state, &(viewport){800, 450, 1, .calm = i == 2});
        assert_int_equal(shapes_in(picture, 0xff000000U) > 1, i == 1);
    }
}

static void each_effect_shows_stays_small_and_goes(void **state) {
    const char *names[] = {"dust",   "flash", "sparks", "confetti", "smoke", "stars",
                           "hearts", "sweat", "!",      "?",        "sleep"};
    for (int i = 0; i < 11; i++) {
        host_load(*state, "{'camera': {'center': [0, 1], 'width': 8}, 'world': {'floor': false}}");
        host_script(*state, host_format("effect %s (0, 1)", names[i]));
        size_t most = 0;
        double still = 0;
        for (int tick = 1; tick <= 210; tick++) {
            host_play(*state, 1);
            const draw_list *picture = picture_of(*state, 800, 450);
            if (picture->count > most) most = picture->count;
            for (size_t k = 0; k < picture->count; k++)
                assert_between(picture->commands[k].size, 0, 50);
            double calm =
                fingerprint(stickstage_draw(*state, &(viewport){800, 450, 1, .calm = true}));
            assert_true(calm == 0 || still == 0 || calm == still);
            still = calm;
        }
        assert_true(most > 0);
        assert_int_equal(picture_of(*state, 800, 450)->count, 0);
    }
}

static void a_flash_never_fills_a_close_shot(void **state) {
    host_load(*state, "{" ANN ", 'script': ['shot (0, 1) width=0.5', 'effect flash (0, 1)']}");
    float farthest = 0;
    for (int tick = 0; tick < 12; tick++) {
        host_play(*state, 1);
        const draw_list *picture = picture_of(*state, 800, 450);
        for (const draw_command *it = picture->commands; it < picture->commands + picture->count;
             it++) {
            if (it->color == 0xffc93cffU)
                farthest = greater(farthest, v2_distance(it->points[0], v2(400, 225)));
        }
    }
    assert_between(farthest, 50, 150);
}

static void what_rises_over_a_head_is_seen_in_a_close_shot(void **state) {
    const struct {
        const char *name;
        rgba color;
    } cases[] = {{"!", 0xef4b3fffU}, {"hearts", 0xf0506effU}, {"stars", 0xffc21fffU}};
    for (int i = 0; i < 3; i++) {
        host_load(*state, host_format("{" ANN ", 'script': ['shot ann close', 'effect %s ann']}",
                                      cases[i].name));
        host_play(*state, 40);
        const draw_list *picture = picture_of(*state, 800, 450);
        int count = 0;
        for (const draw_command *it = picture->commands; it < picture->commands + picture->count;
             it++) {
            if (it->color != cases[i].color) continue;
            assert_between(it->points[0].y, 0, 450);
            count++;
        }
        assert_true(count > 0);
    }
}

static void each_style_of_caption_has_its_place_in_any_frame(void **state) {
    const vec2 frames[] = {{1280, 720}, {360, 640}};
    host_load(*state,
              "{'variables': {'n': 3}, 'script': ['caption \\'Title {n}\\\\nSub\\' 2 title &',"
              "'caption Name 2 lower_third &', 'caption Plain 2', 'signal gone']}");
    host_play(*state, 60);
    for (int i = 0; i < 2; i++) {
        vec2 size = frames[i];
        const draw_list *picture = picture_of(*state, size.x, size.y);
        const draw_command *title = line_with(picture, "Title 3");
        const draw_command *name = line_with(picture, "Name");
        const draw_command *plain = line_with(picture, "Plain");
        assert_true(title->bold && title->size > 2 * line_with(picture, "Sub")->size);
        assert_between(title->points[0].y / size.y, 0.08, 0.3);
        assert_between(plain->points[0].y / size.y, 0.82, 0.95);
        assert_true(plain->size >= 13 && name->points[0].y < plain->points[0].y - 2 * plain->size);
        assert_between(name->points[0].x / size.x, 0.06, 0.3);
    }
    host_assert_holds(host_play(*state, 61), "\"name\":\"gone\"");
    assert_null(line_with(picture_of(*state, 1280, 720), "Plain"));
}

static void a_title_hides_no_balloon_and_no_face(void **state) {
    host_load(*state, "{" ANN ", 'script': ['caption Title 2 title &', 'ann: say Hello']}");
    host_play(*state, 60);
    const draw_list *picture = picture_of(*state, 1280, 720);
    const draw_command *title = line_with(picture, "Title");
    const draw_command *speech = line_with(picture, "Hello");
    assert_true(speech->points[0].y - speech->size > title->points[0].y + 1.2F * title->size);
    host_script(*state, "caption Again 2 title &\nshot ann medium");
    host_play(*state, 30);
    title = line_with(picture_of(*state, 1280, 720), "Again");
    float head = 720 * (1 - in_frame(*state, state_point(*state, "stickmen.0.joints.head")).y);
    assert_between(title->points[0].y - head, 250, 500);
    host_script(*state, "caption Place 2 title &\nshot (0, 1.7) width=8");
    host_play(*state, 30);
    assert_between(line_with(picture_of(*state, 1280, 720), "Place")->points[0].y, 0, 200);
    host_script(*state, "caption Floor 2 title &\nshot (0, 0.5) width=8");
    host_play(*state, 30);
    assert_between(line_with(picture_of(*state, 1280, 720), "Floor")->points[0].y, 520, 720);
}

static void an_anchored_label_keeps_its_place_in_the_picture_and_turns(void **state) {
    host_load(*state, "{'labels': [{'id': 'a', 'text': 'Score', 'anchor': 'top_right',"
                      "'rotation_deg': 30}], 'script': ['wait 0.1', 'shot 50 width=2']}");
    draw_command before = *line_with(picture_of(*state, 800, 450), "Score");
    assert_between(before.points[0].x, 680, 780);
    assert_between(before.points[0].y, 15, 80);
    assert_near(before.angle, -30 * DEGREES, 1e-4);
    host_play(*state, 30);
    const draw_command *after = line_with(picture_of(*state, 800, 450), "Score");
    assert_near(v2_distance(after->points[0], before.points[0]) + after->size, before.size, 0.01);
}

static void a_label_orders_right_to_left_text_as_a_balloon_does(void **state) {
    host_load(*state, "{" ANN ", 'labels': [{'id': 'a', 'text': '12 שלום!', 'position': [0, 3]}],"
                      "'script': ['ann: say \\'12 שלום!\\'']}");
    host_play(*state, 30);
    const draw_list *picture = picture_of(*state, 800, 450);
    const draw_command *speech = &picture->commands[picture->count - 1];
    const char *sign = picture->text + line_with(picture, "12")->text;
    assert_true(speech->shape == DRAW_TEXT && sign != picture->text + speech->text);
    assert_string_equal(sign, picture->text + speech->text);
    assert_true(*sign != '1');
}

static void a_speaker_s_mark_is_clear_of_its_balloon(void **state) {
    host_load(*state, "{" ANN ", 'script': ['shot ann full', 'effect ! ann', 'ann: say Hello']}");
    host_play(*state, 30);
    const draw_list *picture = picture_of(*state, 1280, 720);
    const draw_command *mark = line_with(picture, "!");
    const draw_command *speech = line_with(picture, "Hello");
    assert_true(mark->points[0].y - mark->size / 2 > speech->points[0].y + speech->size);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOST_TEST(world_effects_mark_what_happens_and_only_when_asked),
        HOST_TEST(a_fast_prop_leaves_a_trail_but_not_for_reduced_motion),
        HOST_TEST(each_effect_shows_stays_small_and_goes),
        HOST_TEST(a_flash_never_fills_a_close_shot),
        HOST_TEST(what_rises_over_a_head_is_seen_in_a_close_shot),
        HOST_TEST(each_style_of_caption_has_its_place_in_any_frame),
        HOST_TEST(a_title_hides_no_balloon_and_no_face),
        HOST_TEST(an_anchored_label_keeps_its_place_in_the_picture_and_turns),
        HOST_TEST(a_label_orders_right_to_left_text_as_a_balloon_does),
        HOST_TEST(a_speaker_s_mark_is_clear_of_its_balloon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
