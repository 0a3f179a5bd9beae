// The gait, and walk_to, walk, face, wait and stop.
#include "support/cast.h"
#include "support/rehearsal.h"

#include <string.h>

static float ann_x(rehearsal *r) {
    return figure_named(r, "ann").position.x;
}

static float average_speed(rehearsal *r, float seconds) {
    float from = ann_x(r);
    play_seconds(r, seconds);
    return (ann_x(r) - from) / seconds;
}

static void walk_holds_any_velocity(void **state) {
    static const float VELOCITIES[] = {0.2F, -0.7F, 1.4F, -2.3F, 4, -7};
    for (int i = 0; i < COUNT_OF(VELOCITIES); i++) {
        rehearsal *r = rehearse(state, "{" ANN "}");
        perform(r, "ann: walk %g", VELOCITIES[i]);
        CHECK_EQUAL(r, tick_of(r), 1);
        play_seconds(r, 2.5F);
        CHECK_NEAR(r, average_speed(r, 2), VELOCITIES[i], 0.02);
        CHECK_EQUAL(r, figure_named(r, "ann").facing,
                    VELOCITIES[i] < 0 ? FACING_LEFT : FACING_RIGHT);
        perform(r, "ann: walk 0");
        play_seconds(r, 2);
        CHECK_NEAR(r, average_speed(r, 1), 0, 0.001);
    }
}

static void feet_take_turns_and_land_ahead(void **state) {
    rehearsal *r = rehearse(state, "{" ANN ", 'script': 'ann: walk 1.4'}");
    play_seconds(r, 1.5F);
    stickman_report before = figure_named(r, "ann");
    int steps = 0;
    side last = SIDE_COUNT;
    for (int tick = 0; tick < 300; tick++) {
        play_ticks(r, 1);
        stickman_report now = figure_named(r, "ann");
        CHECK(r, now.planted[SIDE_LEFT] || now.planted[SIDE_RIGHT]);
        for (side which = 0; which < SIDE_COUNT; which++) {
            if (!now.planted[which] || before.planted[which]) continue;
            vec2 sole = now.joints[foot_of(which)];
            CHECK(r, which != last);
            CHECK_BETWEEN(r, sole.x - now.joints[JOINT_PELVIS].x, 0.1, 0.5);
            CHECK_NEAR(r, sole.y, 0, 0.05);
            last = which;
            steps++;
        }
        before = now;
    }
    // People take about two steps a second at this speed.
    CHECK_BETWEEN(r, steps, 8, 13);
}

static void arms_swing_against_the_legs_and_the_body_bobs(void **state) {
    rehearsal *r = rehearse(state, "{" ANN ", 'script': 'ann: walk 1.4'}");
    play_seconds(r, 1.5F);
    int opposed = 0;
    bounds seen = bounds_around(v2(0, figure_named(r, "ann").joints[JOINT_PELVIS].y), 0);
    for (int tick = 0; tick < 200; tick++) {
        play_ticks(r, 1);
        stickman_report now = figure_named(r, "ann");
        float hands = now.joints[JOINT_HAND_R].x - now.joints[JOINT_HAND_L].x;
        opposed += hands * (now.joints[JOINT_FOOT_R].x - now.joints[JOINT_FOOT_L].x) < 0;
        seen = bounds_union(seen, bounds_around(v2(hands, now.joints[JOINT_PELVIS].y), 0));
    }
    CHECK_BETWEEN(r, opposed, 140, 200);
    CHECK_BETWEEN(r, seen.high.x - seen.low.x, 0.4, 1.6);
    CHECK_BETWEEN(r, seen.high.y - seen.low.y, 0.015, 0.1);
}

static void starts_and_stops_ease(void **state) {
    rehearsal *r = rehearse(state, "{" ANN "}");
    stickstage_ticket trip = give_script(r, "ann: walk_to 3");
    float speed = 0;
    while (strcmp(outcome_of(r, trip), "running") == 0) {
        float next = average_speed(r, TICK);
        CHECK_NEAR(r, (next - speed) / TICK, 0, 1.5 * GRAVITY);
        speed = next;
    }
    CHECK_NEAR(r, ann_x(r), 3, 0.05);
}

static void an_idle_figure_breathes_in_place(void **state) {
    rehearsal *r = rehearse(state, "{" ANN "}");
    bounds head = bounds_around(figure_named(r, "ann").joints[JOINT_HEAD], 0);
    for (int tick = 0; tick < 360; tick++) {
        play_ticks(r, 1);
        stickman_report now = figure_named(r, "ann");
        head = bounds_union(head, bounds_around(now.joints[JOINT_HEAD], 0));
        CHECK(r, now.planted[SIDE_LEFT] && now.planted[SIDE_RIGHT]);
        CHECK_AT(r, now.position, v2(0, 0), 0.002);
    }
    CHECK_BETWEEN(r, v2_distance(head.low, head.high), 0.002, 0.06);
}

static void walk_to_stops_within_five_centimetres(void **state) {
    static const float HEIGHTS[] = {1.8F, 0.9F, 3};
    random_source rng = {1};
    for (int k = 0; k < COUNT_OF(HEIGHTS); k++) {
        rehearsal *r = rehearse(
            state, "{'stickmen': [{'id': 'ann', 'position': [0, 0], 'height': %g}]}", HEIGHTS[k]);
        for (int i = 0; i < 24; i++) {
            float x = ann_x(r) + random_between(&rng, -1, 1) * (i % 2 ? 5 : 0.4F);
            perform(r, "ann: walk_to %g gait=%s", x, i % 3 ? "walk" : "run");
            CHECK_NEAR(r, ann_x(r), x, 0.05);
            play_seconds(r, i % 4 ? 0 : 1);
            CHECK_NEAR(r, ann_x(r), x, 0.05);
        }
        CHECK_EQUAL(r, count_of(r, "arrived ann"), 24);
    }
}

static void each_gait_has_its_speed(void **state) {
    static const struct {
        const char *words;
        float speed;
    } CASES[] = {{"", 1.4F}, {"gait=run", 4}, {"speed=0.6", 0.6F}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        rehearsal *r = rehearse(state, "{" ANN ", 'script': 'ann: walk_to 40 %s'}", CASES[i].words);
        play_seconds(r, 2);
        CHECK_NEAR(r, average_speed(r, 2), CASES[i].speed, 0.02);
    }
}

static void walk_to_a_thing_stops_at_the_distance_and_side_asked(void **state) {
    rehearsal *r = rehearse(state, "{" ANN_AND_BOB "}");
    perform(r, "ann: walk_to bob distance=1.5");
    CHECK_NEAR(r, ann_x(r), 2.5, 0.05);
    perform(r, "ann: walk_to bob distance=1 side=right");
    CHECK_NEAR(r, ann_x(r), 5, 0.05);
    CHECK_EQUAL(r, figure_named(r, "ann").facing, FACING_LEFT);
    CHECK_EQUAL(r, count_of(r, "arrived ann bob"), 2);
    CHECK_NEAR(r, figure_named(r, "bob").position.x, 4, 0.001);
}

static void walk_to_catches_up_with_a_walker(void **state) {
    rehearsal *r = rehearse(state, "{" ANN_AND_BOB "}");
    perform(r, "bob: walk 0.8\nann: walk_to bob distance=1");
    CHECK_NEAR(r, figure_named(r, "bob").position.x - ann_x(r), 1, 0.15);
}

static void a_wall_makes_a_walk_unreachable(void **state) {
    rehearsal *r = rehearse(
        state, "{" ANN ", 'solids': [{'id': 'wall', 'position': [2, 2], 'size': [0.04, 4]}]}");
    CHECK_TEXT(r, play_out(r, give_script(r, "ann: walk_to 5 gait=run")), "unreachable");
    CHECK_EQUAL(r, tick_of(r), 1);
    CHECK_EQUAL(r, count_of(r, "arrived"), 0);
    perform(r, "ann: walk 4\nwait 3");
    CHECK_BETWEEN(r, ann_x(r), 1.4, 1.98);
}

static void walkers_pass_small_props_but_not_obstacles(void **state) {
    rehearsal *r = rehearse(
        state, "{" ANN ", 'props': [{'id': 'table', 'kind': 'table', 'position': [2, 0]},"
               "{'id': 'safe', 'shapes': [{'box': [1, 2]}], 'position': [6, 1], 'mass': 5000,"
               " 'obstacle': true}]}");
    CHECK_TEXT(r, play_out(r, give_script(r, "ann: walk_to 9")), "unreachable");
    perform(r, "ann: walk 2\nwait 5");
    CHECK_BETWEEN(r, ann_x(r), 4.9, 5.5);
    CHECK_NEAR(r, prop_named(r, "table").position.x, 2, 0.005);
}

static void face_turns_on_the_spot(void **state) {
    rehearsal *r = rehearse(state, "{" ANN_AND_BOB "}");
    perform(r, "ann: face left");
    CHECK_EQUAL(r, figure_named(r, "ann").facing, FACING_LEFT);
    CHECK_BETWEEN(r, tick_of(r), 4, 60);
    perform(r, "ann: face target_id=bob");
    CHECK_EQUAL(r, figure_named(r, "ann").facing, FACING_RIGHT);
    CHECK_NEAR(r, ann_x(r), 0, 0.02);
}

static void stop_ends_a_walk_and_the_queue(void **state) {
    rehearsal *r = rehearse(state, "{" ANN "}");
    perform(r, "ann: walk 1.4\nann: wait 1\nann: stop\nann: wait 1");
    CHECK_NEAR(r, average_speed(r, 1), 0, 0.001);
    stickstage_ticket going = give_script(r, "ann: walk_to 30");
    stickstage_ticket waiting = give_script(r, "ann: wait 1");
    play_seconds(r, 1);
    perform(r, "ann: stop\nwait 1");
    CHECK_TEXT(r, outcome_of(r, going), "cancelled");
    CHECK_TEXT(r, outcome_of(r, waiting), "cancelled");
    CHECK_NEAR(r, average_speed(r, 1), 0, 0.001);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(walk_holds_any_velocity),
        REHEARSAL_TEST(feet_take_turns_and_land_ahead),
        REHEARSAL_TEST(arms_swing_against_the_legs_and_the_body_bobs),
        REHEARSAL_TEST(starts_and_stops_ease),
        REHEARSAL_TEST(an_idle_figure_breathes_in_place),
        REHEARSAL_TEST(walk_to_stops_within_five_centimetres),
        REHEARSAL_TEST(each_gait_has_its_speed),
        REHEARSAL_TEST(walk_to_a_thing_stops_at_the_distance_and_side_asked),
        REHEARSAL_TEST(walk_to_catches_up_with_a_walker),
        REHEARSAL_TEST(a_wall_makes_a_walk_unreachable),
        REHEARSAL_TEST(walkers_pass_small_props_but_not_obstacles),
        REHEARSAL_TEST(face_turns_on_the_spot),
        REHEARSAL_TEST(stop_ends_a_walk_and_the_queue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
