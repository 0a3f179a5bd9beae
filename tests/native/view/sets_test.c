// Backdrops, scenery, shadows, everyday props and clothes.
#include "support/screen.h"

#define ANN "'stickmen': [{'id': 'ann', 'position': [0, 0]}]"

// The name at that index of one of the catalogue's lists, in quotes; "" past the last.
static const char *named(const char *catalogue, const char *list, int index) {
    return host_at(catalogue, host_format("%s.%d.name", list, index));
}

static const char *catalogue_of(stickstage *stage) {
    return host_format("%s", stickstage_describe(stage));
}

static const draw_list *seen_from(stickstage *stage, float x, vec2 size) {
    return stickstage_draw(stage, &(viewport){size.x, size.y, 1, {{x, 1.5F}, 60}});
}

static void each_backdrop_is_whole_and_endless_both_ways(void **state) {
    const char *catalogue = catalogue_of(*state);
    int count = 0;
    for (; *named(catalogue, "backdrops", count); count++) {
        host_load(*state,
                  host_format("{'world': {'backdrop': %s}}", named(catalogue, "backdrops", count)));
        for (int tall = 0; tall < 2; tall++) {
            vec2 size = tall ? v2(450, 800) : v2(800, 450);
            double near = (double)seen_from(*state, 0, size)->count;
            assert_between(near, 25, 2500);
            for (int way = -1; way <= 1; way += 2) {
                const draw_list *far = seen_from(*state, 1900 * (float)way, size);
                assert_false(far->is_cut);
                assert_between((double)far->count, near / 4, near * 4);
            }
        }
    }
    assert_true(count >= 10);
}

static float red_disc_x(const draw_list *picture) {
    const draw_command *it = picture->commands;
    while (it->color != 0xff0000ffU) it++;
    return it->points[0].x;
}

static void what_is_far_off_goes_by_slowly(void **state) {
    const char *scenes[] = {
        "{'scenery': [{'id': 'a', 'position': [0, 1], 'parallax': 0.25, 'color': 'red', 'shapes':"
        "[{'circle': 1}]}]}",
        "{'world': {'backdrop': 'own'}, 'backdrops': {'own': {'layers': [{'parallax': 0.25, "
        "'pieces':"
        "[{'position': [0, 1], 'color': 'red', 'shapes': [{'circle': 1}]}]}]}}}"};
    for (int i = 0; i < 2; i++) {
        host_load(*state, scenes[i]);
        float before = red_disc_x(seen_from(*state, 0, v2(600, 337.5F)));
        assert_near(before - red_disc_x(seen_from(*state, 4, v2(600, 337.5F))), 60, 0.1);
    }
}

static void only_a_set_has_shadows(void **state) {
    for (int set = 0; set < 2; set++) {
        host_load(*state,
                  host_format("{%s" ANN ", 'props': [{'id': 'c', 'kind': 'crate', 'position':"
                              "[1, 0.25]}]}",
                              set ? "'world': {'backdrop': 'park'}," : ""));
        assert_int_equal(shapes_in(picture_of(*state, 800, 450), 0x14182e00U), 2 * set);
    }
}

static void each_kind_of_scenery_is_seen_and_stops_nobody(void **state) {
    const char *catalogue = catalogue_of(*state);
    int count = 0;
    for (; *named(catalogue, "scenery_kinds", count); count++) {
        host_load(*state,
                  host_format("{'world': {'floor': false}, 'scenery': [{'id': 'it', 'kind': %s,"
                              "'position': [0, 0]}], 'script': ['shot it']}",
                              named(catalogue, "scenery_kinds", count)));
        assert_true(picture_of(*state, 800, 450)->count >= 2);
    }
    assert_true(count >= 30);
    host_load(*state, "{" ANN ", 'scenery': [{'id': 'it', 'kind': 'house', 'position': [2, 0]}],"
                      "'script': ['ann: walk_to 4']}");
    host_assert_holds(host_play(*state, 240), "\"type\":\"arrived\"");
}

static void each_everyday_prop_comes_to_rest_and_can_be_picked_up(void **state) {
    const char *kinds[] = {"cup",    "bottle",   "phone",  "book",       "laptop",       "box",
                           "gift",   "suitcase", "bucket", "shield",     "broom",        "umbrella",
                           "shovel", "pan",      "guitar", "microphone", "photo_camera", "key",
                           "trophy", "cake",     "flower", "cone"};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        host_load(
            *state,
            host_format(
                "{" ANN ", 'props': [{'id': 'it', 'kind': '%s', 'position':"
                "[1.5, 0.6], 'rotation_deg': 10}], 'script': ['wait 3', 'ann: pick_up_prop it']}",
                kinds[i]));
        host_play(*state, 180);
        assert_near(v2_length(state_point(*state, "props.0.velocity")), 0, 0.02);
        if (!strstr(host_play(*state, 240), "prop_picked_up")) fail_msg("%s", kinds[i]);
    }
}

static void any_figure_wears_any_garment_in_any_colour(void **state) {
    const char *catalogue = catalogue_of(*state);
    const char *figures[] = {"null", "'child'", "'giant'", "'ape'", "'robot'", "'wizard'"};
    for (int i = 0; i < 6; i++) {
        host_load(*state,
                  host_format("{'stickmen': [{'id': 'ann', 'position': [0, 0], 'figure': %s}]}",
                              figures[i]));
        for (int k = 0; *named(catalogue, "garments", k); k++) {
            host_script(*state, host_format("ann: set wear [{'type': %s, 'color': '#123456'}]",
                                            named(catalogue, "garments", k)));
            host_play(*state, 1);
            assert_true(shapes_in(picture_of(*state, 800, 450), 0x12345600U) > 0);
        }
    }
}

static void a_figures_own_hat_gives_way_to_a_hat_or_hair(void **state) {
    const char *worn[] = {"scarf", "sunglasses", "crown", "ponytail"};
    for (int i = 0; i < 4; i++) {
        host_load(*state, host_format("{'stickmen': [{'id': 'ann', 'position': [0, 0], 'figure':"
                                      "'child', 'wear': ['%s']}]}",
                                      worn[i]));
        // The peak of the child's cap.
        assert_int_equal(shapes_in(picture_of(*state, 800, 450), 0xb63d3400U), i < 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOST_TEST(each_backdrop_is_whole_and_endless_both_ways),
        HOST_TEST(what_is_far_off_goes_by_slowly),
        HOST_TEST(only_a_set_has_shadows),
        HOST_TEST(each_kind_of_scenery_is_seen_and_stops_nobody),
        HOST_TEST(each_everyday_prop_comes_to_rest_and_can_be_picked_up),
        HOST_TEST(any_figure_wears_any_garment_in_any_colour),
        HOST_TEST(a_figures_own_hat_gives_way_to_a_hat_or_hair),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
