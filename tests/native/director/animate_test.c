// `animate`, and solids that move.
#include "support/screen.h"

#define LIFT                                                                                       \
    "'solids': [{'id': 'lift', 'position': [0, 1], 'size': [3, 0.2]}],"                            \
    "'stickmen': [{'id': 'ann', 'position': [0.5, 1.1]}],"                                         \
    "'props': [{'id': 'c', 'kind': 'crate', 'position': [-0.6, 1.35]}]"

static void each_ease_has_its_curve_and_all_end_on_time(void **state) {
    const char *eases[] = {"linear", "smooth", "in", "out"};
    const double quarter[] = {0.25, 0.15625, 0.0625, 0.4375};
    for (int i = 0; i < 4; i++) {
        host_load(*state, "{'labels': [{'id': 'a', 'text': 'A', 'position': [0, 0]}]}");
        host_script(*state, host_format("a: animate position (8, -4) 2 %s", eases[i]));
        host_play(*state, 30);
        assert_near(state_number(*state, "labels.0.position.0"), 8 * quarter[i], 1e-4);
        host_play(*state, 90);
        host_assert_holds(stickstage_outcomes(*state), "succeeded");
        assert_string_equal(host_at(stickstage_state(*state), "labels.0.position"), "[8,-4]");
    }
}

static void numbers_and_colours_are_animated_and_other_values_refused(void **state) {
    host_load(*state, "{" LIFT ", 'world': {'background': '#000000'}, 'camera': {'center': [0, 0],"
                      "'width': 4}, 'script': ['world: animate background #c86400 &',"
                      "'camera: animate width 8']}");
    host_play(*state, 30);
    assert_int_equal(picture_of(*state, 160, 90)->background, 0x643200ffU);
    assert_near(state_number(*state, "camera.width"), 6, 1e-3);
    assert_false(host_try_script(*state, "ann: animate facing left"));
    host_assert_holds(stickstage_last_error(*state)->message, "only a number, a point or a colour");
    host_script(*state, "camera: set width 20");
    host_assert_holds(host_play(*state, 2), "\"reason\":\"interrupted\"");
}

static void every_property_that_can_blend_is_taken(void **state) {
    const char *things[][2] = {{"stickman", "ann"}, {"prop", "c"},       {"solid", "lift"},
                               {"zone", "z"},       {"label", "l"},      {"scenery", "s"},
                               {"world", "world"},  {"camera", "camera"}};
    cJSON *catalogue = cJSON_Parse(stickstage_describe(*state));
    const cJSON *object = NULL;
    const cJSON *field = NULL;
    int count = 0;
    host_load(*state, "{" LIFT ", 'zones': [{'id': 'z', 'position': [9, 0], 'size': [1, 1]}],"
                      "'labels': [{'id': 'l', 'position': [0, 0]}],"
                      "'scenery': [{'id': 's', 'kind': 'tree', 'position': [0, 0]}]}");
    cJSON_ArrayForEach(object, cJSON_GetObjectItem(catalogue, "objects")) {
        int at = 0;
        while (at < 8 &&
               strcmp(things[at][0], cJSON_GetObjectItem(object, "name")->valuestring) != 0)
            at++;
        cJSON_ArrayForEach(field, cJSON_GetObjectItem(object, "fields")) {
            const char *type = cJSON_GetObjectItem(field, "type")->valuestring;
            const char *value = strcmp(type, "number") == 0   ? "0.9"
                                : strcmp(type, "color") == 0  ? "red"
                                : strstr("point place", type) ? "(2, 3)"
                                                              : NULL;
            if (at == 8 || !value || !cJSON_IsTrue(cJSON_GetObjectItem(field, "changes"))) continue;
            const char *line = host_format("%s: animate %s %s 0.1", things[at][1],
                                           cJSON_GetObjectItem(field, "name")->valuestring, value);
            host_script(*state, line);
            host_play(*state, 6);
            if (!strstr(stickstage_outcomes(*state), "succeeded")) fail_msg("%s", line);
            count++;
        }
    }
    cJSON_Delete(catalogue);
    assert_true(count >= 40);
}

static void a_moving_solid_carries_what_stands_on_it(void **state) {
    const char *ways[] = {
        "'script': ['wait 1', 'lift: animate position (4.8, 1) 4']",
        "'script': ['wait 1', 'lift: animate position (-3, 5) 2', 'lift: animate position (4.8, 1) "
        "2']",
        "'variables': {'x': 0}, 'rules': [{'when': {'type': 'timer', 'after': 1, 'every': 0.0167},"
        "'then': ['add_variable x 0.02', 'lift: set position ($x, 1)']}]"};
    for (int i = 0; i < 3; i++) {
        host_load(*state, host_format("{" LIFT ", %s}", ways[i]));
        assert_null(strstr(host_play(*state, 300), "ragdolled"));
        assert_near(v2_distance(state_point(*state, "stickmen.0.position"), v2(5.3F, 1.1F)), 0,
                    0.06);
        assert_near(v2_distance(state_point(*state, "props.0.position"), v2(4.2F, 1.35F)), 0, 0.06);
    }
}

static void a_moving_solid_pushes_what_is_in_its_way(void **state) {
    host_load(*state, "{'solids': [{'id': 'wall', 'position': [-2, 1], 'size': [0.4, 2]}],"
                      "'stickmen': [{'id': 'ann', 'position': [0, 0]}],"
                      "'props': [{'id': 'c', 'kind': 'crate', 'position': [1, 0.25]}],"
                      "'script': ['wall: animate position (3, 1) 5']}");
    host_play(*state, 330);
    assert_between(state_number(*state, "stickmen.0.position.0"), 3.25, 3.9);
    assert_between(state_number(*state, "props.0.position.0"), 3.43, 3.7);
}

static void a_roof_that_closes_on_a_figure_knocks_it_down(void **state) {
    const char *ways[] = {
        "'roof: animate position (0, 1) 2'", "'lift: animate position (0, 2) 2'",
        "'roof: animate position (0, 6) 2 &', 'lift: animate position (0, 3.1) 2'"};
    for (int i = 0; i < 3; i++) {
        host_load(*state,
                  host_format("{'stickmen': [{'id': 'ann', 'position': [0, 0.2]}], 'solids':"
                              "[{'id': 'lift', 'position': [0, 0.1], 'size': [4, 0.2]},"
                              "{'id': 'roof', 'position': [0, 3], 'size': [4, 0.4]}],"
                              "'script': [%s]}",
                              ways[i]));
        assert_int_equal(strstr(host_play(*state, 125), "ragdolled") != NULL, i < 2);
        assert_between(state_number(*state, "stickmen.0.joints.foot_l.1"), 0.15, 3.3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOST_TEST(each_ease_has_its_curve_and_all_end_on_time),
        HOST_TEST(numbers_and_colours_are_animated_and_other_values_refused),
        HOST_TEST(every_property_that_can_blend_is_taken),
        HOST_TEST(a_moving_solid_carries_what_stands_on_it),
        HOST_TEST(a_moving_solid_pushes_what_is_in_its_way),
        HOST_TEST(a_roof_that_closes_on_a_figure_knocks_it_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
