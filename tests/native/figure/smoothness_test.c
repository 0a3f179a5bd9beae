// No joint jerks: a limit on how much a knee's or an elbow's speed changes from tick to tick.
#include "support/cast.h"
#include "world/things/stickman.h"

static float bend_deg(const vec2 *joints, int limb) {
    vec2 upper = v2_sub(joints[limb], joints[BONES[limb].start]);
    vec2 lower = v2_sub(joints[limb + 1], joints[limb]);
    float bend = scalar_atan2(v2_cross(upper, lower), v2_dot(upper, lower)) / DEGREES;
    // In a turn an elbow passes through straight, and a knee changes sides.
    return BONES[limb].group == GROUP_LEG ? fabsf(bend) : bend;
}

typedef struct jerks {
    float knee, elbow; // in degrees a tick, each tick
    float deepest_knee;
} jerks;

// A landing is an impact, and is left out.
static jerks measure(rehearsal *r, const char *script, float seconds) {
    jerks worst = {0};
    float bends[BONE_COUNT][3] = {{0}};
    int flying = 0;
    int landed = 0;
    give_script(r, "%s", script);
    for (int tick = 0; tick < ticks_in(seconds); tick++) {
        play_ticks(r, 1);
        stickman_report ann = figure_named(r, "ann");
        flying = ann.velocity.y < -2 ? flying + 1 : 0;
        landed = flying ? 8 : landed - 1;
        for (int limb = JOINT_ELBOW_L; limb < BONE_COUNT; limb += 2) {
            float *last = bends[limb];
            last[0] = last[1], last[1] = last[2], last[2] = bend_deg(ann.joints, limb);
            if (tick < 2 || landed > 0) continue;
            bool is_leg = BONES[limb].group == GROUP_LEG;
            float *kept = is_leg ? &worst.knee : &worst.elbow;
            *kept = greater(*kept, fabsf(last[2] - 2 * last[1] + last[0]));
            if (is_leg) worst.deepest_knee = greater(worst.deepest_knee, last[2]);
        }
    }
    return worst;
}

static const char *stairs(void) {
    const char *steps = "";
    for (int i = 1; i <= 6; i++)
        steps = host_format("%s%s{'id': 's%d', 'position': [%g, %g], 'size': [6, %g]}", steps,
                            i > 1 ? ", " : "", i, 4.2 + 0.3 * i, 0.085 * i, 0.17 * i);
    return host_format(", 'solids': [%s]", steps);
}

static void a_walk_bends_its_knees_as_people_do(void **state) {
    for (int mood = 0; mood < MOOD_COUNT; mood++) {
        rehearsal *r =
            rehearse(state, "{'stickmen': [{'id': 'ann', 'position': [0, 0], 'mood': '%s'}]}",
                     MOOD_NAMES[mood]);
        jerks found = measure(r, "ann: walk_to 8", 7);
        CHECK_BETWEEN(r, found.knee, 1, 5);
        CHECK_BETWEEN(r, found.deepest_knee, 55, 70);
    }
}

static void starts_stops_stairs_take_offs_and_seats_are_smooth(void **state) {
    const struct {
        const char *script, *set;
        float seconds, knee;
    } CASES[] = {
        {"ann: walk_to 0.7\nann: walk_to -1", "", 4, 5.5F},
        {"ann: walk_to 12 gait=run", "", 5, 6},
        {"ann: walk 4\nwait 1.7\nann: walk 0", "", 3.5F, 5.5F},
        {"ann: walk_to 3 gait=sneak", "", 6, 5},
        {"ann: walk_to 4 gait=hop", "", 5, 5},
        {"ann: walk_to 5\nann: walk_to 0", stairs(), 12, 6.5F},
        {"ann: jump (1.6, 0)", "", 2, 5},
        {"ann: walk 4\nwait 1.5\nann: jump", "", 2.2F, 5},
        {"ann: jump", "", 1.5F, 6},
        {"ann: sit_on it\nann: stand_up",
         ", 'props': [{'id': 'it', 'kind': 'chair', 'position': [1.5, 0.45]}]", 6, 5},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        rehearsal *r = rehearse(state, "{" ANN "%s}", CASES[i].set);
        jerks found = measure(r, CASES[i].script, CASES[i].seconds);
        CHECK_BETWEEN(r, found.knee, 1, CASES[i].knee);
        CHECK_BETWEEN(r, found.elbow, 0, 5);
    }
}

static void every_figure_walks_and_runs_smoothly_in_any_mood(void **state) {
    static const char *const BUILDS[] = {
        "'figure': 'child'", "'figure': 'giant'", "'figure': 'ape'", "'height': 1.5",
        "'mood': 'afraid'",  "'mood': 'angry'",   "'mood': 'happy'", "'mood': 'sad'"};
    for (int i = 0; i < COUNT_OF(BUILDS); i++) {
        rehearsal *r =
            rehearse(state, "{'stickmen': [{'id': 'ann', 'position': [0, 0], %s}]}", BUILDS[i]);
        // Shorter legs do everything sooner.
        float legs =
            lesser(figure_scale(((const stickman *)world_find(world_of(r), "ann"))->body), 1);
        CHECK_BETWEEN(r, measure(r, "ann: walk_to 5\nann: walk_to 16 gait=run", 9).knee * legs, 1,
                      6);
    }
}

static void a_runner_takes_up_its_stride_after_a_jump(void **state) {
    rehearsal *r = rehearse(state, "{" ANN "}");
    perform(r, "ann: walk 4\nwait 1.5\nann: jump");
    int floating = 0;
    for (int i = 0; i < 90; i++) {
        play_ticks(r, 1);
        stickman_report ann = figure_named(r, "ann");
        floating = ann.planted[SIDE_LEFT] || ann.planted[SIDE_RIGHT] ? 0 : floating + 1;
        CHECK_BETWEEN(r, floating, 0, 18);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(a_walk_bends_its_knees_as_people_do),
        REHEARSAL_TEST(starts_stops_stairs_take_offs_and_seats_are_smooth),
        REHEARSAL_TEST(every_figure_walks_and_runs_smoothly_in_any_mood),
        REHEARSAL_TEST(a_runner_takes_up_its_stride_after_a_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
