// No scene makes a tick or a frame do more than about ten ticks' work of the pile of 400. That the
// count follows the time is for ci/bench to show.
#include "base/work.h"
#include "stage/drawing.h"
#include "support/cast.h"

#include <string.h>

#define ECHO "{'type': 'signal', 'name': 'a'}"
#define RUNAWAY(command)                                                                           \
    "'rules': [{'when': {'type': 'start'}, 'then': [" ECHO "]},"                                   \
    "{'when': {'type': 'signal'}, 'then': [" command ", " ECHO ", " ECHO "]}]"

static const double MOST_WORK = 11.0 * WORK_PILE;
static const viewport PORT = {1280, 720, 1};

// Returns the warnings.
static const char *play_within_bounds(stickstage *stage, int ticks) {
    const char *warnings = "";
    for (int tick = 0; tick < ticks; tick++) {
        assert_true(stickstage_step(stage));
        assert_in_range(work_done(), 0, MOST_WORK);
        const char *found = strstr(stickstage_events(stage), "\"warning\"");
        if (found) warnings = host_format("%s %.2000s", warnings, found);
    }
    stickstage_draw(stage, &PORT);
    assert_in_range(work_done(), 0, MOST_WORK);
    return warnings;
}

static void ragdolls_in_one_spot_are_thinned_out_and_stay_on_the_floor(void **state) {
    host_load(*state,
              host_repeat("{'stickmen': [",
                          "{'id': 'm%d', 'position': [0, 0], 'actions': [{'type': 'ragdoll'}]}",
                          200, "]}"));
    host_assert_holds(play_within_bounds(*state, 40), "overlap here");
    const char *now = stickstage_state(*state);
    for (int i = 0; i < 200; i += 20)
        assert_true(host_number(now, host_format("stickmen.%d.joints.pelvis.1", i)) > 0);
}

static void chairs_in_one_spot_are_thinned_out(void **state) {
    host_load(*state, host_repeat("{'props': [",
                                  "{'id': 'p%d', 'kind': 'chair', 'position': [0, 0]}", 300, "]}"));
    host_assert_holds(play_within_bounds(*state, 20), "overlap here");
}

// No spot is a crush, but it takes some ticks to find their pairs, and then all touch at once.
static void many_small_clumps_are_no_more_than_a_tick_can_take(void **state) {
    const char *scene = "{'props': [";
    for (int layer = 0; layer < 50; layer++) {
        const char *ball =
            host_format("{'id': 'p%d_%%1$d', 'kind': 'ball', 'position': [%%1$de1, 0.12]}", layer);
        scene = host_repeat(scene, ball, 200, layer < 49 ? "," : "]}");
    }
    host_load(*state, scene);
    for (int tick = 0; tick < 7; tick++) {
        host_play(*state, 1);
        // Among so many pairs, the same work takes about twice as long.
        assert_in_range(work_done(), 0, MOST_WORK / 2);
    }
}

static void a_ball_that_was_thinned_out_collides_again_once_it_is_clear(void **state) {
    rehearsal *r =
        rehearse(state, "%s",
                 host_repeat("{'props': [", "{'id': 'p%d', 'kind': 'ball', 'position': [0, 0.12]}",
                             150, ", {'id': 'box', 'kind': 'crate', 'position': [20, 0.25]}]}"));
    const char *thinned = host_at(play_until(r, "warning", 1).json, "source");
    thinned = host_format("%.*s", (int)strlen(thinned) - 2, thinned + 1);
    perform(r, "set %s position (18, 0.12)\nwait 0.5\nset %s velocity (4, 0)", thinned, thinned);
    play_until(r, host_format("hit %s box", thinned), 2);
}

static void a_rule_of_restarts_takes_its_time(void **state) {
    const char *men =
        host_repeat("{'stickmen': [", "{'id': 'm%d', 'position': [0, 0]}", 100, "], ");
    const char *rules = host_repeat("'rules': [{'when': {'type': 'start'}, 'then': [",
                                    "{'type': 'restart', 'seed': %d}", 1000, "]}]}");
    host_load(*state, host_format("%s%s", men, rules));
    play_within_bounds(*state, 10);
}

static void endless_spawning_is_spread_over_ticks(void **state) {
    host_load(*state, "{" BALL_AT(0) ", " RUNAWAY(
                          "{'type': 'spawn', 'zone': {'position': [0, 0], 'size': [9, 9]}},"
                          "{'type': 'spawn', 'solid': {'position': [0, 0.5]}}") "}");
    host_assert_holds(play_within_bounds(*state, 20), "too many");
}

static void rules_that_cannot_keep_up_fire_late_and_miss_nothing(void **state) {
    const char *balls = host_repeat(
        "{'props': [", "{'id': 'p%1$d', 'kind': 'ball', 'position': [%1$d, 2.01]}", 300, "], ");
    const char *rules = host_repeat(
        "'rules': [",
        "{'id': 'r%d', 'when': {'type': 'zone_entered'}, 'then': [], 'if': ["
        "{'type': 'near', 'actor': '$source', 'target_id': 'kind:crate'}]}",
        10,
        ", {'when': {'type': 'zone_entered'}, 'then': [{'type': 'add_variable', 'name': 'n'}]}]}");
    host_load(*state, host_format("%s'zones': [{'id': 'z', 'position': [0, 0], 'size': [900, 4]}],"
                                  "'variables': {'n': 0}, %s",
                                  balls, rules));
    host_assert_holds(play_within_bounds(*state, 20), "fire late");
    assert_int_equal(host_number(stickstage_state(*state), "variables.n"), 300);
}

static void hopeless_walks_share_out_their_searches_and_all_end(void **state) {
    const char *walls =
        host_repeat("{'solids': [", "{'id': 's%1$d', 'position': [%1$de1, 0.4], 'size': [1, 0.8]}",
                    60, ", {'id': 'wall', 'position': [700, 10], 'size': [1, 20]}], ");
    const char *men = host_repeat("'stickmen': [",
                                  "{'id': 'm%d', 'position': [-5, 0],"
                                  "'actions': [{'type': 'walk_to', 'target_position': 800}]}",
                                  20, "]}");
    rehearsal *r = rehearse(state, "%s%s", walls, men);
    for (int tick = 0; tick < 300 && count_of(r, "action_finished") < 20; tick++) {
        play_ticks(r, 1);
        CHECK_BETWEEN(r, (double)work_done(), 0, 4.0 * WORK_PILE);
    }
    CHECK_EQUAL(r, count_of(r, "action_finished * * reason=unreachable"), 20);
}

// Steps of 10 cm, up and down by turns from x = 0, and then `rest` of the solids.
static const char *rough_ground(int metres, const char *rest) {
    return host_repeat("{'solids': [", "{'id': 's%1$d', 'position': [%1$d, 0], 'size': [0.5, 0.2]}",
                       metres, rest);
}

static void a_long_rough_way_is_searched_a_stretch_at_a_time(void **state) {
    static const char *const ENDINGS[] = {"status=succeeded", "reason=unreachable"};
    for (int i = 0; i < 2; i++) {
        const char *wall =
            host_format(", {'id': 'wall', 'position': [310, 0], 'size': [1, %d]}], ", i ? 20 : 2);
        rehearsal *r =
            rehearse(state,
                     "%s'stickmen': [{'id': 'ann', 'position': [-2, 0], 'actions': "
                     "[{'type': 'walk_to', 'target_position': [315, 0], 'gait': 'run'}]}]}",
                     rough_ground(300, wall));
        play_until(r, host_format("action_finished ann * %s", ENDINGS[i]), i ? 1 : 240);
    }
}

static void ladders_along_a_rough_way_are_looked_at_a_few_at_a_time(void **state) {
    const char *ladders = host_repeat(
        "'props': [", "{'id': 'p%1$d', 'kind': 'ladder', 'position': [1%1$03d, 0.1]}", 250, "], ");
    host_load(
        *state,
        host_format(
            "%s%s'stickmen': [{'id': 'ann', 'position': [-2, 0], 'actions': "
            "[{'type': 'walk_to', 'target_position': [1800, 9]}]}]}",
            rough_ground(1900, ", {'id': 'loft', 'position': [1800, 8.9], 'size': [3, 0.2]}], "),
            ladders));
    play_within_bounds(*state, 15);
}

static void hooks_fired_in_a_crush_take_turns(void **state) {
    host_load(*state, host_repeat("{'stickmen': [",
                                  "{'id': 'm%1$d', 'position': [%1$de-2, 0], 'actions': "
                                  "[{'type': 'fire_rope', 'target_position': [3, 9]}]}",
                                  600, "]}"));
    host_assert_holds(play_within_bounds(*state, 16), "runs slow");
}

static void animations_that_cannot_keep_up_all_reach_their_ends(void **state) {
    const char *solids = host_repeat(
        "{'solids': [", "{'id': 's%1$d', 'position': [%1$d, 9], 'size': [0.5, 0.5]}", 1500, "], ");
    const char *coins =
        host_repeat("'props': [", "{'id': 'p%1$d', 'kind': 'coin', 'position': [%1$de-1, 1]}", 4000,
                    ", {'id': 'ball', 'kind': 'ball', 'position': [-9, 0]}], ");
    const char *script = host_repeat("'script': [", "'animate s%d size (0.9, 2) 0.15 &'", 1500,
                                     ", 'join', 'teleport ball (1499, 10.2)']}");
    host_load(*state, host_format("%s%s%s", solids, coins, script));
    host_assert_holds(play_within_bounds(*state, 20), "wait their turn");
    host_play(*state, 20);
    assert_float_equal(host_number(stickstage_state(*state), "props.4000.position.1"), 10.12, 0.02);
}

static void many_long_props_of_many_shapes_are_picked_up_at_once(void **state) {
    const char *kinds = host_repeat("{'kinds': {'comb': {'mass': 1, 'shapes': [",
                                    "{'box': [0.02, 0.2], 'at': [%de-2, 0]}", 64, "]}}, ");
    const char *combs = host_repeat(
        "'props': [", "{'id': 'p%1$d', 'kind': 'comb', 'position': [%1$d.3, 0]}", 400, "], ");
    const char *men = host_repeat("'stickmen': [",
                                  "{'id': 'm%1$d', 'position': [%1$d, 0], 'actions': "
                                  "[{'type': 'pick_up_prop', 'target_prop_id': 'p%1$d'}]}",
                                  400, "]}");
    host_load(*state, host_format("%s%s%s", kinds, combs, men));
    host_assert_holds(play_within_bounds(*state, 50), "keep out of solids");
}

static void a_crowd_that_is_played_by_one_key_all_answers(void **state) {
    const char *men = host_repeat(
        "{'stickmen': [", "{'id': 'm%1$d', 'position': [%1$d, 0], 'controls': true}", 1000, "], ");
    host_load(*state, host_format("%s'script': ['key ArrowRight true']}", men));
    play_within_bounds(*state, 10);
    assert_true(host_number(stickstage_state(*state), "stickmen.999.position.0") > 999.05);
}

static bool shows(const draw_list *picture, rgba color, const char *words) {
    for (const draw_command *it = picture->commands; it < picture->commands + picture->count;
         it++) {
        if (words ? it->shape == DRAW_TEXT && strstr(picture->text + it->text, words)
                  : it->color == color)
            return true;
    }
    return false;
}

static void too_much_scenery_is_cut_short_and_hides_no_figure(void **state) {
    for (int count = 1; count <= 1000; count *= 1000) {
        host_load(*state,
                  host_repeat("{'stickmen': [{'id': 'ann', 'position': [0, 0], 'color': "
                              "'#ff0000'}], 'scenery': [",
                              "{'id': 'c%d', 'position': [0, 0], 'shapes': [{'circle': 0.01, "
                              "'copies': [32, 32], 'step': [0.05, 0.05]}]}",
                              count, "]}"));
        play_within_bounds(*state, 1);
        const draw_list *picture = stickstage_draw(*state, &PORT);
        assert_true(shows(picture, 0xff0000ffU, NULL));
        assert_int_equal(shows(picture, 0, "Too much to draw"), count > 1);
    }
}

static float count_measures(void *count, const char *line, float size, bool bold) {
    (void)bold;
    ++*(int *)count;
    return 0.9F * size * (float)strlen(line);
}

static void long_balloons_are_lettered_with_few_measures(void **state) {
    char text[2000] = {0};
    memset(text, 'W', sizeof text - 1);
    host_load(*state,
              host_repeat(
                  host_format("{'variables': {'a': '%s'}, 'stickmen': [", text),
                  "{'id': 'm%d', 'position': [0, 0], 'actions': [{'type': 'say', 'text': '{a}'}]}",
                  20, "]}"));
    host_play(*state, 20);
    int measures = 0;
    stickstage_draw(*state,
                    &(viewport){1280, 720, 1, .measure = count_measures, .context = &measures});
    assert_in_range(measures, 100, 12000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOST_TEST(ragdolls_in_one_spot_are_thinned_out_and_stay_on_the_floor),
        HOST_TEST(chairs_in_one_spot_are_thinned_out),
        HOST_TEST(many_small_clumps_are_no_more_than_a_tick_can_take),
        REHEARSAL_TEST(a_ball_that_was_thinned_out_collides_again_once_it_is_clear),
        HOST_TEST(a_rule_of_restarts_takes_its_time),
        HOST_TEST(endless_spawning_is_spread_over_ticks),
        HOST_TEST(rules_that_cannot_keep_up_fire_late_and_miss_nothing),
        REHEARSAL_TEST(hopeless_walks_share_out_their_searches_and_all_end),
        REHEARSAL_TEST(a_long_rough_way_is_searched_a_stretch_at_a_time),
        HOST_TEST(ladders_along_a_rough_way_are_looked_at_a_few_at_a_time),
        HOST_TEST(hooks_fired_in_a_crush_take_turns),
        HOST_TEST(animations_that_cannot_keep_up_all_reach_their_ends),
        HOST_TEST(many_long_props_of_many_shapes_are_picked_up_at_once),
        HOST_TEST(a_crowd_that_is_played_by_one_key_all_answers),
        HOST_TEST(too_much_scenery_is_cut_short_and_hides_no_figure),
        HOST_TEST(long_balloons_are_lettered_with_few_measures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
