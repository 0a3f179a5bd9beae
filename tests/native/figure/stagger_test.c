// Staying up: staggers, and what a figure on its feet does by instinct.
#include "support/cast.h"
#include "world/things/stickman.h"

#define LEDGE ", 'solids': [{'id': 'ledge', 'position': [-3, 1.5], 'size': [7, 3]}]"

// A ball that meets Ann at that height, from the right or the left, with that momentum.
static rehearsal *strike_ann(void **state, const char *keys, float height, float way,
                             float momentum) {
    return rehearse(state,
                    "{'stickmen': [{'id': 'ann', 'position': [0, 0]%s}], 'props': [{'id': 'it', "
                    "'kind': 'ball', "
                    "'mass': %g, 'position': [%g, %g], 'velocity': [%g, 0.3]}]}",
                    keys, momentum / 10, -0.7F * way, height, 10 * way);
}

static int steps_in(rehearsal *r, float seconds) {
    int steps = 0;
    for (int i = 0; i < ticks_in(seconds); i++) {
        stickman_report before = figure_named(r, "ann");
        play_ticks(r, 1);
        for (side which = 0; which < SIDE_COUNT; which++)
            steps += !before.planted[which] && figure_named(r, "ann").planted[which];
    }
    return steps;
}

static void half_the_toughness_parts_a_flinch_from_a_stagger(void **state) {
    static const float MOMENTA[] = {5.5F, 6.5F, 11.5F, 12.5F};
    for (int i = 0; i < 8; i++) {
        rehearsal *r = strike_ann(state, i < 4 ? "" : ", 'toughness': 24", 1.2F, -1,
                                  MOMENTA[i % 4] * (i < 4 ? 1.0F : 2.0F));
        play_seconds(r, 0.3F);
        CHECK_EQUAL(r, count_of(r, "staggered ann it"), i % 4 == 1 || i % 4 == 2);
        CHECK_EQUAL(r, count_of(r, "ragdolled"), i % 4 == 3);
    }
}

static void it_steps_away_and_each_part_has_its_own_look(void **state) {
    static const float HEIGHTS[] = {1.62F, 1.05F, 0.3F};
    vec2 heads[6];
    for (int i = 0; i < 6; i++) {
        float way = i < 3 ? -1 : 1;
        rehearsal *r = strike_ann(state, "", HEIGHTS[i % 3], way, 10);
        play_until(r, "staggered ann it", 1);
        int steps = steps_in(r, 0.15F);
        heads[i] = v2_sub(joint_of(r, JOINT_HEAD), figure_named(r, "ann").position);
        for (int k = i / 3 * 3; k < i; k++)
            CHECK_BETWEEN(r, v2_distance(heads[i], heads[k]), 0.1, 2);
        CHECK_BETWEEN(r, steps + steps_in(r, 1.5F), 2, 8);
        CHECK_BETWEEN(r, figure_named(r, "ann").position.x * way, 0.35, 0.9);
        CHECK_NEAR(r, joint_of(r, JOINT_HEAD).y, 1.63, 0.04);
    }
}

static void a_shove_staggers_any_figure_and_it_goes_on_with_its_walk(void **state) {
    static const char *const BUILDS[] = {"", ", 'figure': 'child'", ", 'figure': 'giant'"};
    for (int i = 0; i < 12; i++) {
        rehearsal *r =
            rehearse(state, "{'stickmen': [{'id': 'ann', 'position': [0, 0]%s}]}", BUILDS[i % 3]);
        stickstage_ticket walk = give_script(r, "ann: walk_to 4");
        play_ticks(r, 7 * i);
        give_script(r, "push ann (%g, 0)", i % 2 ? 1.2 + 0.15 * i : -1.2 - 0.15 * i);
        CHECK_TEXT(r, play_out(r, walk), "succeeded");
        CHECK_EQUAL(r, count_of(r, "staggered ann"), 1);
    }
}

// The highest that a hand goes against the neck.
static float highest_hand(rehearsal *r, float seconds) {
    float highest = -INFINITY;
    for (int i = 0; i < ticks_in(seconds); i++) {
        play_ticks(r, 1);
        highest =
            greater(highest, greater(joint_of(r, JOINT_HAND_L).y, joint_of(r, JOINT_HAND_R).y) -
                                 joint_of(r, JOINT_NECK).y);
    }
    return highest;
}

static void a_blow_leaves_it_teetering_at_an_edge_and_a_shove_takes_it_over(void **state) {
    rehearsal *r = rehearse(state, "{'stickmen': [{'id': 'ann', 'position': [0.1, 3], 'facing': "
                                   "'left'}, {'id': 'bob', 'position': [-1.2, 3]}]" LEDGE "}");
    perform(r, "bob: attack ann kick\nwait 0.6");
    CHECK_BETWEEN(r, highest_hand(r, 1), 0.3, 1);
    CHECK_NEAR(r, figure_named(r, "ann").position.y, 3, 0.01);
    perform(r, "wait 1\npush ann (2.5, 0)\nwait 2");
    CHECK_NEAR(r, figure_named(r, "ann").position.y, 0, 0.05);
}

static void off_a_tower_it_flails_and_then_braces(void **state) {
    for (int awake = 0; awake < 2; awake++) {
        rehearsal *r =
            rehearse(state, "{'stickmen': [{'id': 'ann', 'position': [0, 15], 'reflexes': %s}]}",
                     awake ? "true" : "false");
        play_seconds(r, 0.5F);
        CHECK_EQUAL(r, highest_hand(r, 0.8F) > 0.5F, awake);
        play_seconds(r, 0.38F);
        CHECK_BETWEEN(r, highest_hand(r, 0.03F), -1, 0.3);
    }
}

static void it_rolls_out_of_a_high_drop_where_it_has_room_and_further_to_go(void **state) {
    static const struct {
        const char *script;
        float height, wall_x;
        bool rolls;
    } CASES[] = {{"walk 1.4", 2.8F, 20, true},     {"walk_to 7", 2.2F, 20, true},
                 {"walk 1.4", 1.2F, 20, false},    {"walk 1.4", 2.8F, 3.5F, false},
                 {"walk_to 2.5", 2.2F, 20, false}, {"jump (2.5, 0)", 2.2F, 20, false}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        float height = CASES[i].height;
        rehearsal *r = rehearse(
            state,
            "{'stickmen': [{'id': 'ann', 'position': [0, %g]}], 'solids': [{'id': 'tower', "
            "'position': [0, 0], 'size': [2, %g]}, {'id': 'wall', 'position': [%g, 0], 'size': "
            "[0.2, 4]}]}",
            height, 2 * height, CASES[i].wall_x);
        give_script(r, "ann: %s", CASES[i].script);
        bool was_upside_down = false;
        for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
            play_ticks(r, 1);
            was_upside_down |= joint_of(r, JOINT_PELVIS).y > joint_of(r, JOINT_NECK).y + 0.3F;
        }
        CHECK_EQUAL(r, was_upside_down, CASES[i].rolls);
        CHECK_EQUAL(r, count_of(r, "ragdolled"), 0);
        CHECK_BETWEEN(r, joint_of(r, JOINT_PELVIS).y, 0.8, 1);
    }
}

static void it_shakes_its_head_after_a_knock_but_not_after_a_faint(void **state) {
    for (int knocked = 0; knocked < 2; knocked++) {
        rehearsal *r = rehearse(state, "{" ANN "}");
        give_script(r, knocked ? "push ann (-4, 0)" : "ann: ragdoll (-1, 0)");
        play_until(r, "recovery_started", 9);
        const figure *body = ((const stickman *)world_find(world_of(r), "ann"))->body;
        float turned = 0;
        while (!count_of(r, "recovered")) {
            play_ticks(r, 1);
            turned += fabsf(figure_gaze(body).face - figure_gaze(body).face_before);
        }
        CHECK_BETWEEN(r, turned, knocked ? 3 : 0, knocked ? 30 : 0.5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(half_the_toughness_parts_a_flinch_from_a_stagger),
        REHEARSAL_TEST(it_steps_away_and_each_part_has_its_own_look),
        REHEARSAL_TEST(a_shove_staggers_any_figure_and_it_goes_on_with_its_walk),
        REHEARSAL_TEST(a_blow_leaves_it_teetering_at_an_edge_and_a_shove_takes_it_over),
        REHEARSAL_TEST(off_a_tower_it_flails_and_then_braces),
        REHEARSAL_TEST(it_rolls_out_of_a_high_drop_where_it_has_room_and_further_to_go),
        REHEARSAL_TEST(it_shakes_its_head_after_a_knock_but_not_after_a_faint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
