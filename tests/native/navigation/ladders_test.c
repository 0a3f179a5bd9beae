// Routes and players on ladders, and on whatever else is climbable.
#include "support/cast.h"

#define DECK "'solids': [{'id': 'deck', 'position': [3.5, 2.9], 'size': [3, 0.2]}]"
#define LADDER "{'id': 'ladder', 'kind': 'ladder', 'position': [1.75, 0]}"
#define SET DECK ", 'props': [" LADDER "]"
#define PLAYER "'stickmen': [{'id': 'ann', 'position': [0, 0], 'controls': true}]"

static const char *const BUILDS[] = {"'height': 1.8", "'figure': 'child'", "'figure': 'giant'",
                                     "'figure': 'ape'", "'figure': 'robot'"};

static vec2 feet(rehearsal *r) {
    return figure_named(r, "ann").position;
}

static void go_up_and_down(rehearsal *r, vec2 top) {
    perform(r, "ann: walk_to (%g, %g)", top.x, top.y);
    CHECK_AT(r, feet(r), top, 0.03);
    stickstage_ticket down = give_script(r, "ann: walk_to (0, 0)");
    for (int i = 0; i < 1200 && feet(r).y > 0.01F; i++) {
        play_ticks(r, 1);
        CHECK(r, figure_named(r, "ann").velocity.y > -3);
    }
    CHECK_TEXT(r, play_out(r, down), "succeeded");
}

static void every_figure_climbs_however_the_ladder_stands(void **state) {
    static const struct {
        float x, degrees, bottom, top;
    } WAYS[] = {{1.75F, 0, 0, 3},
                {1.7F, 0, 2.6F, 2.8F},
                {2, 0, 0, 3},
                {1.6F, 0, 0, 2.45F},
                {1.1F, -15, 0, 2.7F}};
    for (int i = 0; i < COUNT_OF(WAYS) * COUNT_OF(BUILDS); i++) {
        int k = i / COUNT_OF(BUILDS);
        float way = i % 2 ? -1 : 1;
        rehearsal *r =
            rehearse(state,
                     "{'stickmen': [{'id': 'ann', 'position': [0, 0], %s}],"
                     "'solids': [{'id': 'deck', 'position': [%g, %g], 'size': [3, %g]}],"
                     "'props': [{'id': 'ladder', 'kind': 'ladder', 'position': [%g, 0], "
                     "'rotation_deg': %g}]}",
                     BUILDS[i % COUNT_OF(BUILDS)], 3.5F * way, (WAYS[k].bottom + WAYS[k].top) / 2,
                     WAYS[k].top - WAYS[k].bottom, WAYS[k].x * way, WAYS[k].degrees * way);
        go_up_and_down(r, v2(3.5F * way, WAYS[k].top));
    }
}

static bool is_on_a_rung(vec2 point, float above) {
    float rungs = (point.y - above) / 0.3F;
    return fabsf(point.x - 1.75F) < 0.22F && fabsf(rungs - roundf(rungs)) * 0.3F < 0.02F;
}

static void a_hand_and_a_foot_are_always_on_the_rungs(void **state) {
    rehearsal *r = rehearse(state, "{" ANN ", " SET "}");
    give_script(r, "ann: walk_to (4, 3)\nann: walk_to (0, 0)");
    int aloft = 0;
    for (int i = 0; i < 900; i++) {
        play_ticks(r, 1);
        if (feet(r).y < 0.3F || feet(r).y > 2.1F) continue;
        aloft++;
        CHECK(r, is_on_a_rung(joint_of(r, JOINT_HAND_L), 0) ||
                     is_on_a_rung(joint_of(r, JOINT_HAND_R), 0));
        CHECK(r, is_on_a_rung(joint_of(r, JOINT_FOOT_L), 0.032F) ||
                     is_on_a_rung(joint_of(r, JOINT_FOOT_R), 0.032F));
    }
    CHECK(r, aloft > 200);
}

static void ladders_end_to_end_serve_every_storey(void **state) {
    rehearsal *r =
        rehearse(state, "{" ANN ", 'props': [" LADDER
                        ", {'id': 'upper', 'kind': 'ladder', 'position': [1.75, 3]}],"
                        "'solids': [{'id': 'first', 'position': [3.5, 2.9], 'size': [3, 0.2]},"
                        "{'id': 'second', 'position': [3.5, 5.9], 'size': [3, 0.2]}]}");
    perform(r, "ann: walk_to (3, 3)");
    go_up_and_down(r, v2(3, 6));
}

static void anything_climbable_is_climbed_and_nothing_else(void **state) {
    static const char *const THINGS[] = {"'props': [{'id': 'it', 'shapes': [{'box': [3, 3]}], "
                                         "'mass': 900, 'obstacle': true, 'position': [3.5, 1.5]}]",
                                         DECK ", 'props': [{'id': 'it', 'shapes': [{'box': [0.08, "
                                              "3.5]}], 'fixed': true, 'position': [1.7, 1.75]}]"};
    for (int i = 0; i < COUNT_OF(THINGS); i++) {
        rehearsal *r = rehearse(state, "{" ANN ", %s}", THINGS[i]);
        CHECK_TEXT(r, attempt(r, "ann: walk_to (3.5, 3.1)"), "unreachable");
        perform(r, "set it climbable true");
        go_up_and_down(r, v2(3.5F, 3));
    }
}

static void it_takes_one_free_hand(void **state) {
    rehearsal *r = rehearse(state, "{" ANN ", " DECK ", 'props': [" LADDER ","
                                   "{'id': 'hammer', 'kind': 'hammer', 'position': [0.5, 0.11]}, "
                                   "{'id': 'can', 'kind': 'can', 'position': [-1, 0.09]}]}");
    perform(r, "ann: pick_up_prop hammer");
    go_up_and_down(r, v2(3.5F, 3));
    CHECK_EQUAL(r, count_of(r, "prop_dropped"), 0);
    perform(r, "ann: pick_up_prop can");
    CHECK_TEXT(r, attempt(r, "ann: walk_to (3.5, 3)"), "unreachable");
}

static rehearsal *half_way_up(void **state) {
    rehearsal *r = rehearse(state, "{" ANN ", " SET "}");
    give_script(r, "ann: walk_to (4, 3)");
    while (tick_of(r) < 600 && feet(r).y < 1.2F) play_ticks(r, 1);
    return r;
}

static void it_drops_when_the_ladder_goes_and_finishes_a_climb_that_is_called_off(void **state) {
    static const char *const UPSETS[] = {"remove ladder", "set ladder position (9, 0)",
                                         "set ladder climbable false", "ann: ragdoll"};
    for (int i = 0; i < COUNT_OF(UPSETS); i++) {
        rehearsal *r = half_way_up(state);
        give_script(r, "%s", UPSETS[i]);
        play_seconds(r, 1.5F);
        CHECK_NEAR(r, feet(r).y, 0, 0.05);
    }
    rehearsal *r = half_way_up(state);
    perform(r, "ann: stop\nann: face left");
    CHECK_NEAR(r, feet(r).y, 3, 0.01);
}

static void a_ladder_stays_put_and_stops_nothing(void **state) {
    rehearsal *r = rehearse(
        state, "{" ANN ", 'props': [{'id': 'ladder', 'kind': 'ladder', 'position': [2, 1]},"
               "{'id': 'ball', 'kind': 'ball', 'position': [1, 2.5], 'velocity': [6, 0]}]}");
    perform(r, "ladder: push (3, 0)\nwait 1");
    CHECK_AT(r, prop_named(r, "ladder").position, v2(2, 1), 0);
    CHECK(r, prop_named(r, "ball").position.x > 4);
    perform(r, "set ladder fixed false\nwait 1");
    CHECK(r, prop_named(r, "ladder").position.y < 0.5F);
}

static void hold_for(rehearsal *r, const char *key, float seconds) {
    perform(r, "key %s true\nwait %g\nkey %s false", key, seconds, key);
}

static void a_player_climbs_stops_and_comes_down_from_either_side(void **state) {
    for (int i = 0; i < 8; i++) {
        rehearsal *r = rehearse(state, "{" PLAYER ", " SET "}");
        perform(r, "ann: walk_to %g\nann: face %s", 1.1F + 0.17F * (float)i,
                i % 2 ? "left" : "right");
        hold_for(r, "ArrowUp", 1.3F);
        play_seconds(r, 0.4F);
        float height = feet(r).y;
        CHECK_BETWEEN(r, height, 0.8, 2);
        play_seconds(r, 1);
        CHECK_NEAR(r, feet(r).y, height, 0.001);
        hold_for(r, "w", 2.5F);
        CHECK_AT(r, feet(r), v2(2.24F, 3), 0.05);
        hold_for(r, "ArrowDown", 3.6F);
        CHECK_NEAR(r, feet(r).y, 0, 0.01);
    }
}

static void a_player_catches_it_in_the_air_jumps_off_and_gives_way_to_an_order(void **state) {
    rehearsal *r = rehearse(state, "{" PLAYER ", " SET "}");
    perform(r, "key ArrowRight true\nkey Space true\nwait 0.3\nkey ArrowUp true\nwait 0.3\n"
               "key ArrowRight false\nkey Space false\nkey ArrowUp false\nwait 1");
    float height = feet(r).y;
    CHECK(r, height > 0.8F);
    perform(r, "key ArrowLeft true\nkey Space true\nwait 0.3");
    CHECK(r, feet(r).y > height + 0.5F);
    perform(r, "key ArrowLeft false\nkey Space false\nwait 1.5\nann: walk_to 1.3");
    hold_for(r, "ArrowUp", 1);
    perform(r, "ann: walk_to (-1, 0)");
}

static void the_up_arrow_still_jumps_away_from_a_ladder(void **state) {
    rehearsal *r = rehearse(state, "{" PLAYER ", " SET "}");
    hold_for(r, "ArrowUp", 0.3F);
    CHECK(r, feet(r).y > 0.7F);
    CHECK_NEAR(r, feet(r).x, 0, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(every_figure_climbs_however_the_ladder_stands),
        REHEARSAL_TEST(a_hand_and_a_foot_are_always_on_the_rungs),
        REHEARSAL_TEST(ladders_end_to_end_serve_every_storey),
        REHEARSAL_TEST(anything_climbable_is_climbed_and_nothing_else),
        REHEARSAL_TEST(it_takes_one_free_hand),
        REHEARSAL_TEST(it_drops_when_the_ladder_goes_and_finishes_a_climb_that_is_called_off),
        REHEARSAL_TEST(a_ladder_stays_put_and_stops_nothing),
        REHEARSAL_TEST(a_player_climbs_stops_and_comes_down_from_either_side),
        REHEARSAL_TEST(a_player_catches_it_in_the_air_jumps_off_and_gives_way_to_an_order),
        REHEARSAL_TEST(the_up_arrow_still_jumps_away_from_a_ladder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
