// The throw's motion, its accuracy and its preview.
#include "support/cast.h"
#include "support/rehearsal.h"

#include <string.h>

static cue throw_it(rehearsal *r, const char *words) {
    give_script(r, "ann: throw_prop %s", words);
    return play_until(r, "prop_thrown ann it", 3);
}

// How near its centre comes to a point, in the rest of its flight.
static float nearest_pass(rehearsal *r, vec2 point) {
    float nearest = INFINITY;
    int landings = count_of(r, "prop_landed");
    for (int tick = 0; tick < 600 && count_of(r, "prop_landed") == landings; tick++) {
        vec2 from = prop_named(r, "it").center;
        play_ticks(r, 1);
        vec2 closest = segment_nearest(from, prop_named(r, "it").center, point);
        nearest = lesser(nearest, v2_distance(closest, point));
    }
    return nearest;
}

static void the_phases_last_100_150_and_50_ms(void **state) {
    rehearsal *r = rehearse_holding(state, of_kind("ball"), "");
    stickstage_ticket toss = give_script(r, "ann: throw_prop (7, 1.5) force=12");
    int windup = 0;
    int sweep = 0;
    int follow = 0;
    while (strcmp(outcome_of(r, toss), "running") == 0) {
        play_ticks(r, 1);
        const char *phase = phase_of(r, "ann");
        windup += strcmp(phase, "windup") == 0;
        sweep += strcmp(phase, "release") == 0;
        follow += strcmp(phase, "follow_through") == 0;
        CHECK(r, (prop_named(r, "it").held_by != NULL) == (sweep < 9));
        if (windup < 6 || sweep) continue;
        stickman_report ann = figure_named(r, "ann");
        vec2 torso = v2_sub(ann.joints[JOINT_NECK], ann.joints[JOINT_PELVIS]);
        CHECK_NEAR(r, v2_angle(torso) / DEGREES - 90, 15, 1.5);
    }
    CHECK(r, windup == 6 && sweep == 9 && follow == 3);
    play_seconds(r, 1);
    stickman_report ann = figure_named(r, "ann");
    CHECK_NEAR(r, ann.joints[JOINT_NECK].x, ann.joints[JOINT_PELVIS].x, 0.05);
}

static void spin_grows_with_the_distance_from_grip_to_centre(void **state) {
    float last = -1;
    for (int i = 0; i < 4; i++) {
        const char *stick =
            host_format("'shapes': [{'box': [0.7, 0.04]}], 'grip': {'x': %g}", -0.1 * i);
        rehearsal *r = rehearse_holding(state, stick, "");
        throw_it(r, "angle_deg=30 force=9");
        float spin = fabsf(prop_named(r, "it").spin_deg);
        CHECK(r, i ? spin > last + 30 : spin < 30);
        last = spin;
    }
}

static void any_mass_passes_within_5_cm_of_a_target_in_any_direction(void **state) {
    random_source rng = {3};
    float worst = 0;
    for (int i = 0; i < 120; i++) {
        float mass = 0.01F * powf(4000, random_between(&rng, 0, 1));
        vec2 target = {0, random_between(&rng, 1.2F, 7)};
        target.x = random_between(&rng, 1.5F, 12) * (i % 2 ? 1 : -1);
        const char *force = i % 3 ? host_format("force=%g", random_between(&rng, 15, 30)) : "";
        const char *kind = HANDY_KINDS[i / 6 % COUNT_OF(HANDY_KINDS)];
        rehearsal *r =
            rehearse_holding(state, host_format("'kind': '%s', 'mass': %g", kind, mass), "");
        throw_it(r, host_format("(%g, %g) %s arc=%s", target.x, target.y, force,
                                i % 5 ? "low" : "high"));
        CHECK_EQUAL(r, count_of(r, "prop_thrown in_range=true"), 1);
        CHECK_EQUAL(r, figure_named(r, "ann").facing, target.x < 0 ? FACING_LEFT : FACING_RIGHT);
        worst = greater(worst, nearest_pass(r, target));
        CHECK_BETWEEN(r, worst, 0, 0.05);
    }
    print_message("worst miss in the air: %.1f mm\n", worst * 1000);
}

static void a_ball_first_touches_within_15_cm_of_a_target_on_a_surface(void **state) {
    random_source rng = {4};
    float worst = 0;
    for (int i = 0; i < 90; i++) {
        rehearsal *r =
            rehearse_holding(state, of_kind("ball"),
                             ", 'solids': [{'id': 'ledge', 'position': [-6, 0.5], 'size': [4, 1]},"
                             "{'id': 'wall', 'position': [21, 4], 'size': [2, 8]}]");
        float along = random_between(&rng, 0, 1);
        vec2 targets[] = {{1 + 17 * along, 0}, {-4.5F - 3 * along, 1}, {20, 0.5F + 6 * along}};
        static const char *const SURFACES[] = {"floor", "ledge", "wall"};
        vec2 target = targets[i % 3];
        const char *force = i % 2 ? host_format("force=%g", random_between(&rng, 17, 30)) : "";
        throw_it(r, host_format("(%g, %g) %s arc=%s", target.x, target.y, force,
                                i % 5 ? "low" : "high"));
        cue landed = play_until(r, "prop_landed it", 8);
        CHECK_TEXT(r, fields_of(r, "prop_landed", "target"), SURFACES[i % 3]);
        worst = greater(worst, v2_distance(landed.position, target));
        CHECK_BETWEEN(r, worst, 0, 0.15);
    }
    print_message("worst miss on a surface: %.1f mm\n", worst * 1000);
}

static void the_flight_stays_within_5_cm_of_the_preview(void **state) {
    random_source rng = {5};
    float worst = 0;
    for (int i = 0; i < 480; i++) {
        rehearsal *r = rehearse_holding(state, of_kind(HANDY_KINDS[i / 80]), "");
        if (i % 4 == 0) perform(r, "ann: walk 1.4\nwait %g", random_between(&rng, 0.5F, 1.5F));
        vec2 target = {0, random_between(&rng, 0, 5)};
        target.x = random_between(&rng, -12, 12);
        const char *order = host_json(
            host_format("{'actor': 'ann', 'type': 'throw_prop', 'target_position': [%g, %g]%s}",
                        target.x, target.y, i % 3 ? "" : ", 'force': 8"));
        cJSON *preview = cJSON_Parse(stickstage_preview_throw(stage_of(r), order, strlen(order)));
        vec2 points[400];
        int count = 0;
        const cJSON *point = NULL;
        cJSON_ArrayForEach(point, cJSON_GetObjectItem(preview, "points")) {
            points[count++ % 400] = v2(point->child->valuedouble, point->child->next->valuedouble);
        }
        bool in_range = cJSON_IsTrue(cJSON_GetObjectItem(preview, "in_range"));
        cJSON_Delete(preview);
        CHECK_BETWEEN(r, count, 2, 400);
        give_command(r, "%s", order);
        play_until(r, in_range ? "prop_thrown in_range=true" : "prop_thrown in_range=false", 3);
        for (int k = 0; k < count - 1 && !count_of(r, "prop_landed"); k++) {
            worst = greater(worst, v2_distance(prop_named(r, "it").center, points[k]));
            CHECK_BETWEEN(r, worst, 0, 0.05);
            play_ticks(r, 1);
        }
    }
    print_message("worst gap from the preview: %.1f mm\n", worst * 1000);
}

static void awkward_targets_are_reached_too(void **state) {
    static const vec2 TARGETS[] = {{0, 6},       {0.45F, 5}, {-0.3F, 3},   {0, 2.2F}, {0.5F, 1.6F},
                                   {0.6F, 0.4F}, {-0.6F, 1}, {0.8F, 1.1F}, {3, -4}};
    for (int i = 0; i < 2 * COUNT_OF(TARGETS); i++) {
        rehearsal *r = rehearse_holding(
            state, of_kind("ball"),
            ", 'world': {'floor': false},"
            "'solids': [{'id': 'cliff', 'position': [-2.2, -0.5], 'size': [5.6, 1]}]");
        vec2 target = TARGETS[i / 2];
        throw_it(r, host_format("(%g, %g) %s", target.x, target.y, i % 2 ? "force=11" : ""));
        CHECK_BETWEEN(r, nearest_pass(r, target), 0, 0.05);
    }
}

static void a_throw_at_the_hand_itself_still_lets_go(void **state) {
    rehearsal *r = rehearse_holding(state, of_kind("ball"), "");
    vec2 hand = figure_named(r, "ann").joints[JOINT_HAND_R];
    throw_it(r, host_format("(%g, %g)", hand.x, hand.y));
    CHECK_BETWEEN(r, nearest_pass(r, hand), 0, 0.05);
    r = rehearse_holding(state, of_kind("ball"), "");
    perform(r, "ann: throw_prop it");
    CHECK_BETWEEN(r, play_until(r, "hit it floor", 3).position.x, -2, 2);
}

static void out_of_range_it_throws_as_far_as_it_can_and_says_so(void **state) {
    rehearsal *r = rehearse_holding(state, of_kind("ball"), "");
    cue thrown = throw_it(r, "(-60, 0) force=7");
    CHECK_EQUAL(r, count_of(r, "prop_thrown in_range=false"), 1);
    CHECK_NEAR(r, v2_length(thrown.velocity), 7, 0.001);
    // The greatest range from a height h is v/g · √(v² + 2gh).
    float range = 7 / GRAVITY * sqrtf(49 + 2 * GRAVITY * (thrown.position.y - 0.12F));
    CHECK_NEAR(r, play_until(r, "prop_landed", 3).position.x, thrown.position.x - range, 0.1);
}

static void with_an_angle_it_throws_just_so(void **state) {
    for (int angle = -90; angle <= 180; angle += 15) {
        rehearsal *r = rehearse_holding(state, of_kind("ball"), "");
        float facing = angle % 2 ? -1 : 1;
        perform(r, "ann: face %s", facing < 0 ? "left" : "right");
        cue thrown = throw_it(r, host_format("angle_deg=%d force=6", angle));
        vec2 wanted = {6 * facing * cosf(angle * DEGREES), 6 * sinf(angle * DEGREES)};
        CHECK_AT(r, thrown.velocity, wanted, 0.001);
        CHECK_AT(r, prop_named(r, "it").velocity, wanted, 0.001);
        play_ticks(r, 12);
        CHECK_EQUAL(r, count_of(r, "hit it ann"), 0);
    }
}

static void the_thrower_is_hit_only_when_it_comes_back(void **state) {
    rehearsal *r = rehearse_holding(state, of_kind("crate"), "");
    cue thrown = throw_it(r, "angle_deg=90 force=10");
    give_script(r, "wait 0.5\nann: walk_to it distance=0");
    cue hit = play_until(r, "hit it ann", 4);
    CHECK_BETWEEN(r, hit.tick - thrown.tick, 60, 180);
    CHECK_EQUAL(r, count_of(r, "hit"), 1);
    CHECK_EQUAL(r, count_of(r, "ragdolled ann cause=impact"), 1);
}

static void a_throw_needs_a_prop_and_a_target(void **state) {
    rehearsal *r =
        rehearse_holding(state, of_kind("ball"), ", 'zones': [{'id': 'goal', 'position': [5, 1]}]");
    CHECK_TEXT(r, play_out(r, give_script(r, "ann: throw_prop 5 hand=left")), "not_holding");
    CHECK_TEXT(r, play_out(r, give_script(r, "ann: throw_prop goal &\nwait 0.1\nremove goal")),
               "target_gone");
    play_seconds(r, 1);
    CHECK_TEXT(r, prop_named(r, "it").held_by, "ann");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(the_phases_last_100_150_and_50_ms),
        REHEARSAL_TEST(spin_grows_with_the_distance_from_grip_to_centre),
        REHEARSAL_TEST(any_mass_passes_within_5_cm_of_a_target_in_any_direction),
        REHEARSAL_TEST(a_ball_first_touches_within_15_cm_of_a_target_on_a_surface),
        REHEARSAL_TEST(the_flight_stays_within_5_cm_of_the_preview),
        REHEARSAL_TEST(awkward_targets_are_reached_too),
        REHEARSAL_TEST(a_throw_at_the_hand_itself_still_lets_go),
        REHEARSAL_TEST(out_of_range_it_throws_as_far_as_it_can_and_says_so),
        REHEARSAL_TEST(with_an_angle_it_throws_just_so),
        REHEARSAL_TEST(the_thrower_is_hit_only_when_it_comes_back),
        REHEARSAL_TEST(a_throw_needs_a_prop_and_a_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
