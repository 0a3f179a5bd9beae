// Nothing is changed or slowed by what it does not touch.
#include "base/work.h"
#include "support/rehearsal.h"
#include "world/things/prop.h"

#define FAR_FIGURE "{'id': 'far', 'position': [500, 3], 'auto_recover': false}"
#define FAR_CHAIN                                                                                  \
    "'links': [{'type': 'rod', 'a': 'world', 'anchor_a': [-500, 9], 'b': 'bob'}], 'props': "       \
    "[{'id': 'bob', 'kind': 'ball', 'position': [-497, 9]}, "

static const char *const KINDS[] = {"ball", "crate", "chair", "plank", "sword"};

static const char *heap_of_props(random_source *rng) {
    const char *props = "";
    for (int i = 0; i < 12; i++) {
        float x = random_between(rng, -1, 1);
        float turn = random_between(rng, -180, 180);
        props = host_format("%s%s{'id': 'p%d', 'kind': '%s', 'position': [%g, %d], "
                            "'rotation_deg': %g}",
                            props, i ? "," : "", i, KINDS[i % 5], x, 1 + i, turn);
    }
    return props;
}

// A heap is chaotic, so a difference in the last bit of anything would soon be plain.
static void a_heap_falls_to_the_bit_as_it_would_alone(void **state) {
    random_source rng = {3};
    for (int round = 0; round < 4; round++) {
        const char *props = heap_of_props(&rng);
        vec2 ends[2][13];
        for (int busy = 0; busy < 2; busy++) {
            rehearsal *r =
                rehearse(state, "{'stickmen': [{'id': 'ann', 'position': [0.3, 4]}%s], %s%s]}",
                         busy ? "," FAR_FIGURE : "", busy ? FAR_CHAIN : "'props': [", props);
            allow_any_motion(r);
            if (busy) give_script(r, "far: ragdoll &\nfar: push (40, 30)");
            give_script(r, "wait 0.1\nann: ragdoll");
            play_seconds(r, 4);
            for (int i = 0; i < 12; i++)
                ends[busy][i] = prop_named(r, host_format("p%d", i)).center;
            ends[busy][12] = figure_named(r, "ann").position;
            for (int i = 0; busy && i < 13; i++) CHECK_AT(r, ends[1][i], ends[0][i], 0);
        }
    }
}

static void a_ball_bounces_alike_in_any_substeps(void **state) {
    float heights[2][240];
    for (int hurried = 0; hurried < 2; hurried++) {
        rehearsal *r = rehearse(
            state, "{'props': [{'id': 'it', 'kind': 'ball', 'position': [0, 3], 'bounce': 0.8}]}");
        for (int tick = 0; tick < 240; tick++) {
            const prop *ball = (const prop *)world_find(world_of(r), "it");
            if (hurried) body_want_substeps(ball->body, 2 + tick % 9);
            play_ticks(r, 1);
            heights[hurried][tick] = prop_named(r, "it").center.y;
            if (hurried) CHECK_NEAR(r, heights[1][tick], heights[0][tick], 0.03);
        }
    }
}

static double work_of_a_pile(void **state, bool flung) {
    const char *men = FAR_FIGURE;
    for (int i = 0; i < 24; i++) {
        men = host_format("%s, {'id': 'm%d', 'position': [%g, %g], 'auto_recover': false, "
                          "'actions': [{'type': 'ragdoll'}]}",
                          men, i, 1.5 * (i >> 2), 0.5 + 2 * (i % 4));
    }
    rehearsal *r = rehearse(state, "{'stickmen': [%s]}", men);
    allow_any_motion(r);
    if (flung) give_script(r, "far: ragdoll &\nfar: push (10, 10)");
    double work = 0;
    for (int tick = 0; tick < 120; tick++) {
        host_play(stage_of(r), 1);
        work += (double)work_done();
    }
    return work;
}

static void a_ragdoll_flung_far_away_adds_only_its_own_work(void **state) {
    double alone = work_of_a_pile(state, false);
    assert_in_range(100 * work_of_a_pile(state, true) / alone, 101, 115);
}

static void ragdolls_flung_at_each_other_meet(void **state) {
    random_source rng = {4};
    for (int i = 0; i < 20; i++) {
        float speed = random_between(&rng, 10, 90);
        rehearsal *r = rehearse(state,
                                "{'world': {'gravity': 0}, 'stickmen': [{'id': 'ann', 'position': "
                                "[0, 5]}, {'id': 'bob', 'position': [%g, 5]}]}",
                                random_between(&rng, 2, 6));
        allow_any_motion(r);
        give_script(r, "ann: ragdoll &\nbob: ragdoll &\nann: push (%g, 0)\nbob: push (%g, 0)",
                    speed, -speed);
        play_seconds(r, 0.4F);
        // Equal masses that stuck would stop dead.
        CHECK_BETWEEN(r, figure_named(r, "ann").velocity.x, -speed, 0.6 * speed);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(a_heap_falls_to_the_bit_as_it_would_alone),
        REHEARSAL_TEST(a_ball_bounces_alike_in_any_substeps),
        REHEARSAL_TEST(a_ragdoll_flung_far_away_adds_only_its_own_work),
        REHEARSAL_TEST(ragdolls_flung_at_each_other_meet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
