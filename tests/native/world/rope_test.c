// The rope, and each of the faults that ropes which reel are known for.
#include "support/cast.h"

#include <string.h>

#define ROOF "{'id': 'roof', 'position': [0, 8.15], 'size': [30, 0.3]}"
#define UNDER_A_ROOF "{" ANN ", 'solids': [" ROOF "]}"

static stickman_report ann(rehearsal *r) {
    return figure_named(r, "ann");
}

static float stretch(rehearsal *r) {
    return v2_distance(joint_of(r, JOINT_HAND_R), ann(r).rope_anchor) - ann(r).rope_length;
}

// For each kilogram.
static float energy(rehearsal *r) {
    return v2_dot(ann(r).velocity, ann(r).velocity) / 2 + GRAVITY * ann(r).position.y;
}

static bool is_running(rehearsal *r, stickstage_ticket ticket) {
    return strcmp(outcome_of(r, ticket), "running") == 0;
}

// Off a ledge, to swing widely and clear of the floor.
static rehearsal *rehearse_swinging(void **state) {
    rehearsal *r =
        rehearse(state, "{'stickmen': [{'id': 'ann', 'position': [-3.5, 3.5]}], 'solids': [" ROOF
                        ", {'id': 'ledge', 'position': [-4, 3.4], 'size': [2, 0.2]}]}");
    perform(r, "ann: fire_rope (0, 8)\nstage: remove ledge\nwait 0.5");
    return r;
}

static void the_hook_holds_the_first_thing_in_its_way(void **state) {
    static const char *const HOLDS[] = {"bob", "crate", "wall"};
    rehearsal *r = rehearse(
        state, "{" ANN_AND_BOB
               ", 'solids': [{'id': 'wall', 'position': [15.5, 2], 'size': [1, 4]}], 'props': "
               "[{'id': 'crate', 'shapes': [{'box': [1, 2]}], 'position': [8, 1]}]}");
    for (int i = 0; i < COUNT_OF(HOLDS); i++) {
        perform(r, "ann: fire_rope (20, 1.3)");
        CHECK_EQUAL(r, count_of(r, host_format("rope_attached ann %s", HOLDS[i])), 1);
        CHECK_NEAR(r, stretch(r), -0.1, 0.02);
        perform(r, "stage: remove %s", HOLDS[i]);
        CHECK_EQUAL(r, count_of(r, host_format("rope_released ann %s", HOLDS[i])), 1);
        CHECK(r, !ann(r).roped);
    }
    CHECK_TEXT(r,
               attempt(r, "stage: spawn solid={\"position\": [16.3, 2], \"size\": [1, 4]}\nann: "
                          "fire_rope (20, 1.3)"),
               "missed");
    CHECK_TEXT(r, attempt(r, "ann: reel 1"), "no_rope");
    CHECK_TEXT(r, attempt(r, "ann: release_rope"), "no_rope");
}

static void a_rope_takes_a_hand(void **state) {
    rehearsal *r = rehearse_holding(state, of_kind("barrel"), ", 'solids': [" ROOF "]");
    CHECK_TEXT(r, attempt(r, "ann: fire_rope roof"), "hands_full");
    CHECK_TEXT(r,
               attempt(r, "ann: drop_prop\nann: fire_rope roof\nann: reel 9\nann: pick_up_prop it"),
               "hands_full");
}

static void it_only_pulls_and_stops_a_walk(void **state) {
    rehearsal *r = rehearse(
        state, "{" ANN ", 'solids': [{'id': 'wall', 'position': [5, 2], 'size': [1, 4]}]}");
    perform(r, "ann: fire_rope wall");
    float length = ann(r).rope_length;
    perform(r, "ann: walk_to 3");
    perform(r, "ann: walk -3");
    for (int i = 0; i < 240; i++) {
        play_ticks(r, 1);
        CHECK_BETWEEN(r, stretch(r), -9, 0.02);
        CHECK_EQUAL(r, ann(r).rope_length, length);
    }
    CHECK_NEAR(r, ann(r).position.x, -0.1, 0.05);
    CHECK(r, ann(r).planted[0] && ann(r).planted[1]);
    CHECK_TEXT(r, attempt(r, "ann: walk_to -5"), "unreachable");
}

static void left_alone_a_swing_never_gains(void **state) {
    rehearsal *r = rehearse_swinging(state);
    float length = ann(r).rope_length;
    float last_peak = INFINITY;
    // Within a swing, the step itself moves energy back and forth a little.
    for (int swing = 0; swing < 8; swing++) {
        float peak = -INFINITY;
        for (int i = 0; i < 270; i++) {
            play_ticks(r, 1);
            peak = greater(peak, energy(r));
            CHECK_BETWEEN(r, stretch(r), -0.05, 0.02);
            CHECK_EQUAL(r, ann(r).rope_length, length);
        }
        CHECK_BETWEEN(r, peak, 0, lesser(last_peak, GRAVITY * 3.5F));
        last_peak = peak;
    }
}

static void reeling_adds_no_more_than_the_winchs_work(void **state) {
    rehearsal *r = rehearse_swinging(state);
    float before = energy(r);
    float work = 0;
    for (stickstage_ticket reel = give_script(r, "ann: reel 2 speed=1"); is_running(r, reel);) {
        stickman_report was = ann(r);
        play_ticks(r, 1);
        vec2 pull = v2_add(v2_scale(v2_sub(ann(r).velocity, was.velocity), TICKS_PER_SECOND),
                           v2(0, GRAVITY));
        work += v2_length(pull) * (was.rope_length - ann(r).rope_length);
    }
    CHECK_BETWEEN(r, energy(r) - before, 0.6 * work, work);
}

static void check_reeling(rehearsal *r, float to, float speed) {
    float from = ann(r).rope_length;
    float way = sign_of(to - from);
    int began = tick_of(r);
    for (stickstage_ticket reel = give_script(r, "ann: reel %g speed=%g", to, speed);
         is_running(r, reel);) {
        float was = ann(r).rope_length;
        play_ticks(r, 1);
        float rate = (ann(r).rope_length - was) * way * TICKS_PER_SECOND;
        bool is_under_way = tick_of(r) - began > 14 && fabsf(to - was) > 0.07F * speed * speed;
        CHECK_BETWEEN(r, rate, is_under_way ? 0.9 * speed : 0, 1.1 * speed);
        CHECK_BETWEEN(r, stretch(r), -99, 0.02);
    }
    CHECK_NEAR(r, ann(r).rope_length, to, 0.002);
    CHECK_NEAR(r, fabsf(to - from) / ((float)(tick_of(r) - began) * TICK), speed, 0.1 * speed);
}

static void reeling_keeps_its_speed_hanging_swinging_and_pulling_away(void **state) {
    static const float SPEEDS[] = {0.5F, 2, 3};
    for (int i = 0; i < COUNT_OF(SPEEDS); i++) {
        rehearsal *r = rehearse(state, UNDER_A_ROOF);
        perform(r, "ann: fire_rope roof");
        check_reeling(r, 0.5F, SPEEDS[i]);
        check_reeling(r, 5.8F, SPEEDS[i]);
        r = rehearse(state, "{" ANN
                            ", 'solids': [{'id': 'wall', 'position': [10, 1.5], 'size': [1, 3]}]}");
        perform(r, "ann: fire_rope wall\nann: walk -2\nwait 1");
        check_reeling(r, 2, SPEEDS[i]);
        check_reeling(r, 9, SPEEDS[i]);
    }
    rehearsal *r = rehearse_swinging(state);
    check_reeling(r, 2.2F, 1);
    check_reeling(r, 4.6F, 1);
}

static void it_stretches_little_between_unequal_ends(void **state) {
    static const float MASSES[] = {7, 70, 700};
    for (int i = 0; i < COUNT_OF(MASSES); i++) {
        rehearsal *r = rehearse(
            state,
            "{" ANN
            ", 'props': [{'id': 'crate', 'kind': 'crate', 'position': [8, 0.25], 'mass': %g}]}",
            MASSES[i]);
        perform(r, "ann: fire_rope crate\nann: walk -2\ncrate: push (3, 0)");
        for (int k = 0; k < 120; k++) {
            play_ticks(r, 1);
            CHECK_BETWEEN(r, stretch(r), -9, 0.02);
        }
        perform(r, "ann: walk 0");
        check_reeling(r, 2, 2);
        CHECK_BETWEEN(r, prop_named(r, "crate").position.x - ann(r).position.x, 0, 3);
        CHECK_EQUAL(r, count_of(r, "ragdolled"), 0);
    }
}

static void a_hooked_figure_is_hauled_in_standing_or_down(void **state) {
    for (int is_down = 0; is_down < 2; is_down++) {
        rehearsal *r = rehearse(state, "{'stickmen': [{'id': 'ann', 'position': [0, 0]}, {'id': "
                                       "'bob', 'position': [9, 0], 'auto_recover': false}]}");
        if (is_down) perform(r, "bob: ragdoll\nwait 3");
        perform(r, "ann: fire_rope bob");
        check_reeling(r, 2, 2);
        CHECK_EQUAL(r, count_of(r, "rope_attached ann bob"), 1);
    }
}

static void check_stall(rehearsal *r, const char *load) {
    CHECK_TEXT(r, attempt(r, "ann: reel direction=in"), "blocked");
    CHECK_EQUAL(r, count_of(r, "rope_stalled"), 1);
    float length = ann(r).rope_length;
    for (int i = 0; i < 60; i++) {
        CHECK_BETWEEN(r, v2_length(ann(r).velocity), 0, 0.5);
        if (load) CHECK_BETWEEN(r, v2_length(prop_named(r, load).velocity), 0, 0.5);
        play_ticks(r, 1);
        CHECK_EQUAL(r, ann(r).rope_length, length);
    }
}

static void jammed_it_stalls_and_stores_nothing_up(void **state) {
    static const char SHELF[] = "stage: spawn solid={\"position\": [0, 5], \"size\": [4, 0.05]}";
    rehearsal *r = rehearse(state, UNDER_A_ROOF);
    perform(r, "ann: fire_rope roof\n%s", SHELF);
    check_stall(r, NULL);
    CHECK_BETWEEN(r, joint_of(r, JOINT_HEAD).y, 4.5, 4.9);

    r = rehearse(state,
                 "{" ANN ", 'props': [{'id': 'crate', 'kind': 'crate', 'position': [8, 0.25]}]}");
    perform(r, "ann: fire_rope crate\nstage: spawn solid={\"position\": [6, 2], \"size\": [0.05, "
               "4]}\nstage: spawn solid={\"position\": [6.5, 0.6], \"size\": [1, 0.1]}\nstage: "
               "spawn solid={\"position\": [1, 2], \"size\": [0.05, 4]}");
    check_stall(r, "crate");
    CHECK_BETWEEN(r, prop_named(r, "crate").position.x, 6.25, 6.4);
    CHECK_BETWEEN(r, ann(r).position.x, 0, 0.9);
}

static void a_pumped_swing_grows_and_is_left_with_its_momentum(void **state) {
    rehearsal *r = rehearse(state, UNDER_A_ROOF);
    perform(r, "ann: fire_rope roof\nann: reel 4\nann: walk 1\nwait 12");
    while (ann(r).position.x < 0 || ann(r).velocity.x < 3) {
        CHECK_BETWEEN(r, tick_of(r), 0, 1200);
        play_ticks(r, 1);
    }
    float speed = ann(r).velocity.x;
    perform(r, "ann: release_rope\nwait 0.2");
    CHECK_NEAR(r, ann(r).velocity.x, speed, 0.01);
    CHECK_EQUAL(r, count_of(r, "rope_released ann roof"), 1);
}

static void a_fall_a_teleport_or_a_removal_lets_go(void **state) {
    static const char *const ENDS[] = {"ann: ragdoll", "stage: teleport ann (5, 0)",
                                       "stage: teleport roof (0, 20)", "stage: remove roof",
                                       "stage: remove ann"};
    for (int i = 0; i < COUNT_OF(ENDS); i++) {
        rehearsal *r = rehearse(state, UNDER_A_ROOF);
        perform(r, "ann: fire_rope roof\nann: reel 5");
        stickstage_ticket reel = give_script(r, "ann: reel 1 speed=0.5");
        play_ticks(r, 5);
        allow_a_jump(r);
        perform(r, "%s", ENDS[i]);
        play_ticks(r, 2);
        CHECK(r, !is_running(r, reel));
        CHECK_EQUAL(r, count_of(r, "rope_released ann roof"), 1);
        CHECK_EQUAL(r, world_of(r)->ropers.count, 0);
        play_seconds(r, 1);
    }
}

static void swinging_at_a_ledge_keeps_her_legs_out_of_it(void **state) {
    for (int i = 0; i < 12; i++) {
        int row = i / 3;
        float edge = 0.6F + 0.7F * (float)(i % 3);
        float top = 1.2F + 0.4F * (float)row;
        rehearsal *r = rehearse(state,
                                "{'stickmen': [{'id': 'ann', 'position': [-2.3, 2]}], 'solids': ["
                                "{'id': 'from', 'position': [-3.5, 1], 'size': [3, 2]},"
                                "{'id': 'beam', 'position': [0, 6.15], 'size': [8, 0.3]},"
                                "{'id': 'ledge', 'position': [%g, %g], 'size': [4, %g]}]}",
                                edge + 2, top / 2, top);
        perform(r, "ann: fire_rope (0, 6)\nann: reel 3.5\nann: walk 1.4\nwait 6");
        CHECK(r, figure_named(r, "ann").position.y > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(swinging_at_a_ledge_keeps_her_legs_out_of_it),
        REHEARSAL_TEST(the_hook_holds_the_first_thing_in_its_way),
        REHEARSAL_TEST(a_rope_takes_a_hand),
        REHEARSAL_TEST(it_only_pulls_and_stops_a_walk),
        REHEARSAL_TEST(left_alone_a_swing_never_gains),
        REHEARSAL_TEST(reeling_adds_no_more_than_the_winchs_work),
        REHEARSAL_TEST(reeling_keeps_its_speed_hanging_swinging_and_pulling_away),
        REHEARSAL_TEST(it_stretches_little_between_unequal_ends),
        REHEARSAL_TEST(a_hooked_figure_is_hauled_in_standing_or_down),
        REHEARSAL_TEST(jammed_it_stalls_and_stores_nothing_up),
        REHEARSAL_TEST(a_pumped_swing_grows_and_is_left_with_its_momentum),
        REHEARSAL_TEST(a_fall_a_teleport_or_a_removal_lets_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
