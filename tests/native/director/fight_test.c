// Attacks, blocks, dodges and the `fight` behaviour.
#include "support/cast.h"
#include "world/things/stickman.h"

static const char *const BUILDS[] = {"'height': 1.8",   "'figure': 'child'", "'figure': 'giant'",
                                     "'figure': 'ape'", "'height': 1.5",     "'figure': 'robot'"};
static const char *const MOVES[] = {"jab",  "cross",     "uppercut", "body_blow",
                                    "kick", "high_kick", "sweep",    "flying_kick"};

static const figure *body_of(rehearsal *r, const char *id) {
    return ((const stickman *)world_find(world_of(r), id))->body;
}

// Ann is at the origin, and Bob faces her from `x`.
static rehearsal *square_off(void **state, const char *ann, const char *bob, float x,
                             const char *more) {
    return rehearse(
        state,
        "{'stickmen': [{'id': 'ann', 'position': [0, 0], %s}, {'id': 'bob', 'position': [%g, 0], "
        "'facing': '%s', %s}]%s}",
        ann, x, x > 0 ? "left" : "right", bob, more);
}

static rehearsal *plain_pair(void **state, float x, const char *more) {
    return square_off(state, BUILDS[0], BUILDS[0], x, more);
}

static rehearsal *any_pair(void **state, random_source *rng, int i) {
    float x = random_between(rng, 0.3F, i % 3 ? 2 : 7) * (i % 2 ? 1.0F : -1.0F);
    return square_off(state, BUILDS[i % 6], BUILDS[i / 6 % 6], x, "");
}

static void a_scripted_fight_plays_for_any_two_figures(void **state) {
    random_source rng = {1};
    for (int i = 0; i < 36; i++) {
        rehearsal *r = any_pair(state, &rng, i);
        attempt(r, "bob: block &\nann: attack bob jab\nann: attack bob cross\nann: dodge &\n"
                   "bob: attack ann high_kick\nann: attack bob uppercut heavy\nann: help_up bob");
        CHECK_TEXT(r, fields_of(r, "action_finished * * action=attack status=failed", "reason"),
                   "blocked missed");
        CHECK_EQUAL(r, count_of(r, "action_finished * * status=failed"),
                    3); // and the script itself
        CHECK(r,
              first_event(r, "blocked bob ann").order < first_event(r, "staggered bob ann").order);
        CHECK(r, first_event(r, "dodged ann bob").order < first_event(r, "ragdolled bob").order);
        CHECK_EQUAL(r, count_of(r, "hit ann bob"), 2);
        CHECK_EQUAL(r, count_of(r, "hit bob ann"), 0);
        CHECK_EQUAL(r, count_of(r, "recovered bob"), 1);
    }
}

static void each_move_meets_its_part_and_stops_on_the_body(void **state) {
    // In MOVES' order: the joint that is nearest, and how near.
    static const struct {
        joint part;
        float within;
    } AIMS[] = {{JOINT_HEAD, 0.26F},   {JOINT_HEAD, 0.26F},  {JOINT_HEAD, 0.26F},
                {JOINT_PELVIS, 0.3F},  {JOINT_PELVIS, 0.3F}, {JOINT_HEAD, 0.26F},
                {JOINT_FOOT_L, 0.45F}, {JOINT_HEAD, 0.26F}};
    for (int i = 0; i < 4 * COUNT_OF(MOVES); i++) {
        int move = i / 4;
        float way = i % 2 ? 1 : -1;
        rehearsal *r = square_off(state, BUILDS[0], BUILDS[i / 2 % 2], 2.5F * way, "");
        give_script(r, "ann: attack bob %s", MOVES[move]);
        cue hit = play_until(r, "hit ann bob", 3);
        const figure *bob = body_of(r, "bob");
        CHECK_AT(r, hit.position, figure_joint(bob, AIMS[move].part), AIMS[move].within);
        float nearest = INFINITY;
        for (int end = JOINT_HAND_L; end <= JOINT_FOOT_R; end += 2) {
            vec2 point = figure_joint(body_of(r, "ann"), (joint)end);
            if (v2_distance(point, hit.position) > 0.2F) continue;
            hull tip = hull_disc(point, 0);
            nearest = lesser(nearest, figure_gap(bob, &tip, NULL).distance);
        }
        CHECK_BETWEEN(r, nearest, -0.04, 0.08);
        for (int tick = 0; tick < 10; tick++) {
            for (int end = JOINT_HAND_L; end <= JOINT_FOOT_R; end += 2) {
                float past = (figure_joint(body_of(r, "ann"), (joint)end).x -
                              greater(way * figure_joint(bob, JOINT_HEAD).x,
                                      way * figure_joint(bob, JOINT_PELVIS).x) *
                                  way) *
                             way;
                CHECK_BETWEEN(r, past, -9, 0);
            }
            play_ticks(r, 1);
        }
    }
}

static void light_staggers_and_heavy_fells_one_who_is_on_the_move(void **state) {
    static const char *const GOING[] = {"wait 0", "bob: walk 1.4", "bob: walk -1.4", "bob: walk 3"};
    random_source rng = {2};
    for (int i = 0; i < 48; i++) {
        rehearsal *r = any_pair(state, &rng, i);
        bool is_heavy = i % 5 < 2;
        perform(r, "%s\nann: attack bob %s %s", GOING[i / 8 % 4], MOVES[i % 8],
                is_heavy ? "heavy" : "light");
        CHECK_EQUAL(r, count_of(r, "staggered bob ann"), !is_heavy);
        CHECK_EQUAL(r, count_of(r, "ragdolled bob * cause=impact"), is_heavy);
    }
}

static void five_blows_land_within_three_seconds_and_then_it_relaxes(void **state) {
    rehearsal *r = plain_pair(state, 1.2F, "");
    perform(r, "ann: attack bob jab\nann: attack bob cross\nann: attack bob kick\nann: attack bob "
               "uppercut\nann: attack bob high_kick");
    CHECK_BETWEEN(r, nth_event(r, "hit ann bob", 4).tick, 0, 3 * TICKS_PER_SECOND);
    play_seconds(r, 0.8F);
    CHECK_BETWEEN(r, joint_of(r, JOINT_HAND_R).y, 1.15, 1.6);
    CHECK_BETWEEN(r, figure_named(r, "bob").position.x - figure_named(r, "ann").position.x, 0.9, 2);
    play_seconds(r, 2.5F);
    CHECK_BETWEEN(r, joint_of(r, JOINT_HAND_R).y, 0.7, 0.95);
}

static void every_move_can_be_blocked_or_dodged(void **state) {
    random_source rng = {3};
    for (int i = 0; i < 48; i++) {
        rehearsal *r = any_pair(state, &rng, i);
        bool blocks = i / 8 % 2;
        give_script(r, blocks ? "bob: block" : "bob: dodge");
        CHECK_TEXT(r, attempt(r, host_format("ann: attack bob %s heavy", MOVES[i % 8])),
                   blocks ? "blocked" : "missed");
        CHECK_EQUAL(r, count_of(r, blocks ? "blocked bob ann" : "dodged bob ann"), 1);
        CHECK_EQUAL(r, count_of(r, "hit"), 0);
        CHECK_EQUAL(r, count_of(r, "action_finished bob * status=succeeded"), 1);
    }
}

static void a_dodge_suits_what_is_coming(void **state) {
    static const struct {
        const char *move;
        joint part;
        bool along_x;
        float low, high;
    } WAYS[] = {{"high_kick", JOINT_HEAD, false, 0.4F, 1},
                {"jab", JOINT_HEAD, true, 2.3F, 3},
                {"kick", JOINT_PELVIS, true, 2.35F, 3},
                {"sweep", JOINT_FOOT_L, false, 0.5F, 1}};
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        rehearsal *r = plain_pair(state, 2, "");
        give_script(r, "bob: dodge &\nann: attack bob %s", WAYS[i].move);
        play_until(r, "dodged", 3);
        vec2 at = figure_named(r, "bob").joints[WAYS[i].part];
        CHECK_BETWEEN(r, WAYS[i].along_x ? at.x : at.y, WAYS[i].low, WAYS[i].high);
    }
}

static void a_blow_from_behind_lands_and_the_next_is_faced(void **state) {
    for (int i = 0; i < 2; i++) {
        rehearsal *r = rehearse(state, "{" ANN_AND_BOB "}");
        give_script(r, i ? "bob: block 9" : "bob: dodge 9");
        perform(r, "ann: attack bob jab");
        CHECK_EQUAL(r, count_of(r, "staggered bob ann"), 1);
        CHECK_TEXT(r, attempt(r, "ann: attack bob jab"), i ? "blocked" : "missed");
    }
}

static void a_blow_lands_straight_after_a_stagger(void **state) {
    for (int i = 0; i < 2 * COUNT_OF(MOVES); i++) {
        rehearsal *r = square_off(state, BUILDS[0], BUILDS[i % 2 ? 1 : 3], 1.5F, "");
        perform(r, "ann: attack bob body_blow\nbob: attack ann %s", MOVES[i / 2]);
    }
}

static void a_missile_is_blocked_or_dodged_at_any_height(void **state) {
    for (int i = 0; i < 8; i++) {
        rehearsal *r = plain_pair(
            state, 6,
            ", 'props': [{'id': 'it', 'kind': 'ball', 'mass': 2, 'position': [0.4, 0.12]}]");
        const char *verb = i % 2 ? "block" : "dodge";
        perform(r,
                "ann: pick_up_prop it\nbob: %s &\nann: throw_prop (6, %g) force=12\njoin\nwait 0.5",
                verb, 0.3 + 0.4 * (i >> 1));
        CHECK_EQUAL(r, count_of(r, i % 2 ? "blocked bob it" : "dodged bob it"), 1);
        CHECK_EQUAL(r, count_of(r, "hit it bob") + count_of(r, "ragdolled"), 0);
        CHECK_EQUAL(r, prop_named(r, "it").center.x > 6.3F, i % 2 == 0);
    }
}

static void blade_meets_blade_and_a_thrust_goes_home(void **state) {
    static const char SWORDS[] =
        ", 'props': [{'id': 'hers', 'kind': 'sword', 'position': [0.5, 0]}, "
        "{'id': 'his', 'kind': 'sword', 'position': [3.5, 0], 'rotation_deg': 180}]";
    for (int i = 0; i < 4; i++) {
        rehearsal *r = plain_pair(state, 4, SWORDS);
        const char *move = i % 2 ? "thrust" : "chop";
        perform(r, "ann: pick_up_prop hers &\nbob: pick_up_prop his hand=%s\njoin",
                i < 2 ? "right" : "left");
        CHECK_TEXT(r, attempt(r, host_format("bob: block &\nann: swing_prop bob %s", move)),
                   "blocked");
        CHECK_EQUAL(r, count_of(r, "hit hers his"), 1);
        CHECK_EQUAL(r, count_of(r, "blocked bob ann"), 1);
        CHECK_TEXT(r, attempt(r, host_format("ann: dodge &\nbob: swing_prop ann %s", move)),
                   "missed");
        CHECK_EQUAL(r, count_of(r, "dodged ann bob"), 1);
        CHECK_EQUAL(r, count_of(r, "ragdolled"), 0);
        perform(r, "ann: swing_prop bob %s", move);
        CHECK_EQUAL(r, count_of(r, "ragdolled bob"), 1);
    }
}

static void it_strikes_props_the_fallen_and_with_a_scenes_own_clip(void **state) {
    rehearsal *r = plain_pair(state, -3,
                              ", 'props': [{'id': 'it', 'kind': 'ball', 'position': [3, 0.12]}], "
                              "'clips': {'poke': {'keys': ["
                              "{'at': 0.2, 'hand_r': [0.1, 1.2]}, {'at': 0.35, 'hand_r': [0.6, "
                              "1.5], 'strike': 'hand_r'}]}}");
    perform(r, "ann: attack it");
    CHECK_BETWEEN(r, prop_named(r, "it").center.x, 3.4, 9);
    perform(r, "ann: attack bob poke\nann: attack bob heavy\nwait 1.8\nann: attack bob\nann: "
               "attack bob jab");
    CHECK_EQUAL(r, count_of(r, "hit ann bob"), 4);
    CHECK_TEXT(r, attempt(r, "ann: attack bob wave"), "bad_value");
    CHECK_TEXT(r, attempt(r, "ann: attack ann"), "bad_value");
    CHECK_TEXT(r, attempt(r, "ann: block 0.5"), "timeout");
    CHECK_TEXT(r, attempt(r, "ann: attack bob auto &\nremove bob\njoin"), "target_gone");
}

static void it_goes_up_a_ledge_to_strike_and_gives_up_at_a_wall(void **state) {
    rehearsal *r = rehearse(
        state,
        "{'stickmen': [{'id': 'ann', 'position': [0, 0]}, {'id': 'bob', 'position': [5, 1]}], "
        "'solids': [{'id': 'ledge', 'position': [6, 0.5], 'size': [6, 1]}]}");
    perform(r, "ann: attack bob sweep");
    CHECK_NEAR(r, figure_named(r, "ann").position.y, 1, 0.05);
    r = plain_pair(state, 1.4F,
                   ", 'solids': [{'id': 'wall', 'position': [0.7, 3], 'size': [0.2, 6]}]");
    CHECK_TEXT(r, attempt(r, "ann: attack bob cross"), "unreachable");
}

static void any_order_can_follow_a_blow_at_any_moment(void **state) {
    for (int i = 0; i < 24; i++) {
        rehearsal *r = plain_pair(state, 2, "");
        give_script(r, "ann: attack bob %s", MOVES[i % 8]);
        play_ticks(r, 14 + 3 * i);
        perform(r, "ann: walk_to -2 mode=now");
        CHECK_NEAR(r, figure_named(r, "ann").position.x, -2, 0.05);
    }
}

static rehearsal *brawl(void **state, int count, int seed) {
    const char *cast = "";
    for (int i = 0; i < count; i++)
        cast =
            host_format("%s{'id': 'f%d', 'position': [%d, 0], 'behaviors': [{'type': 'fight'}]}, ",
                        cast, i, 2 * i);
    rehearsal *r = rehearse(
        state, "{'seed': %d, 'stickmen': [%s{'id': 'onlooker', 'position': [-3, 0]}]}", seed, cast);
    play_seconds(r, count == 2 ? 60 : 20);
    return r;
}

static void fighters_improvise_a_varied_brawl_from_the_seed(void **state) {
    rehearsal *r = brawl(state, 2, 1);
    CHECK_BETWEEN(r, count_of(r, "hit f0 f1"), 2, 90);
    CHECK_BETWEEN(r, count_of(r, "hit f1 f0"), 2, 90);
    CHECK_BETWEEN(r, count_of(r, "blocked"), 1, 90);
    CHECK_BETWEEN(r, count_of(r, "dodged"), 1, 90);
    float ended_at = figure_named(r, "f0").position.x;
    assert_true(figure_named(brawl(state, 2, 1), "f0").position.x == ended_at);
    assert_true(figure_named(brawl(state, 2, 2), "f0").position.x != ended_at);

    r = brawl(state, 10, 3);
    for (int i = 0; i < 10; i++) CHECK_BETWEEN(r, count_of(r, host_format("hit f%d", i)), 1, 99);
    CHECK_BETWEEN(r, count_of(r, "ragdolled"), 1, 30);
    CHECK_EQUAL(r, count_of(r, "staggered onlooker"), 0);
}

static void any_prop_parries_any_other(void **state) {
    static const char *const KINDS[] = {"sword", "bat", "hammer", "umbrella", "broom", "shield"};
    for (int i = 0; i < COUNT_OF(KINDS) * COUNT_OF(KINDS); i++) {
        rehearsal *r = square_off(
            state, BUILDS[i % 5], BUILDS[i / 5 % 5], 5,
            host_format(", 'props': [{'id': 'hers', 'kind': '%s', 'position': [0.5, 0.3]},"
                        "{'id': 'his', 'kind': '%s', 'position': [4.5, 0.3]}]",
                        KINDS[i % COUNT_OF(KINDS)], KINDS[i / COUNT_OF(KINDS)]));
        perform(r, "ann: pick_up_prop hers &\nbob: pick_up_prop his\njoin\nbob: face ann");
        CHECK_TEXT(r, attempt(r, "bob: block &\nann: swing_prop bob move=chop"), "blocked");
        CHECK_TEXT(r, attempt(r, "bob: block &\nann: swing_prop bob move=thrust"), "blocked");
        CHECK_EQUAL(r, count_of(r, "blocked bob"), 2);
    }
}

static void a_shield_goes_on_the_left_arm_and_takes_the_blow(void **state) {
    rehearsal *r = plain_pair(state, 3,
                              ", 'props': [{'id': 'axe', 'kind': 'axe', 'position': [0.5, 0]},"
                              "{'id': 'shield', 'kind': 'shield', 'position': [2.6, 0]},"
                              "{'id': 'sword', 'kind': 'sword', 'position': [2, 0]}]");
    perform(r, "ann: pick_up_prop axe\nbob: pick_up_prop shield\nbob: pick_up_prop sword");
    CHECK_TEXT(r, attempt(r, "bob: block &\nann: swing_prop bob"), "blocked");
    CHECK_EQUAL(r, count_of(r, "hit axe shield"), 1);
    perform(r, "bob: swing_prop ann");
    CHECK_EQUAL(r, count_of(r, "hit sword ann"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(a_scripted_fight_plays_for_any_two_figures),
        REHEARSAL_TEST(each_move_meets_its_part_and_stops_on_the_body),
        REHEARSAL_TEST(light_staggers_and_heavy_fells_one_who_is_on_the_move),
        REHEARSAL_TEST(five_blows_land_within_three_seconds_and_then_it_relaxes),
        REHEARSAL_TEST(every_move_can_be_blocked_or_dodged),
        REHEARSAL_TEST(a_dodge_suits_what_is_coming),
        REHEARSAL_TEST(a_blow_from_behind_lands_and_the_next_is_faced),
        REHEARSAL_TEST(a_blow_lands_straight_after_a_stagger),
        REHEARSAL_TEST(a_missile_is_blocked_or_dodged_at_any_height),
        REHEARSAL_TEST(blade_meets_blade_and_a_thrust_goes_home),
        REHEARSAL_TEST(it_strikes_props_the_fallen_and_with_a_scenes_own_clip),
        REHEARSAL_TEST(it_goes_up_a_ledge_to_strike_and_gives_up_at_a_wall),
        REHEARSAL_TEST(any_order_can_follow_a_blow_at_any_moment),
        REHEARSAL_TEST(fighters_improvise_a_varied_brawl_from_the_seed),
        REHEARSAL_TEST(any_prop_parries_any_other),
        REHEARSAL_TEST(a_shield_goes_on_the_left_arm_and_takes_the_blow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
