// What each overlay adds to the picture.
#include "stage/drawing.h"
#include "support/rehearsal.h"

#include <string.h>

#define ANN "{'id': 'ann', 'position': [0, 0]}"

typedef struct addition {
    const draw_list *picture;
    size_t first; // of the commands that the overlay added
} addition;

// 100 pixels a metre, with the origin at the middle.
static addition added_by(rehearsal *r, unsigned overlays) {
    viewport port = {2000, 2000, 1, {{0, 0}, 100}, 0, 1.25F, "F1\thelp\nEsc\tquit"};
    size_t plain = stickstage_draw(stage_of(r), &port)->count;
    port.overlays = overlays;
    return (addition){stickstage_draw(stage_of(r), &port), plain};
}

static bool marks(addition added, vec2 point) {
    vec2 pixel = v2(1000 + 100 * point.x, 1000 - 100 * point.y);
    for (size_t i = added.first; i < added.picture->count; i++) {
        if (v2_distance(added.picture->commands[i].points[0], pixel) < 1) return true;
    }
    return false;
}

static const char *words_of(addition added) {
    const char *words = "";
    for (size_t i = added.first; i < added.picture->count; i++) {
        const draw_command *drawn = &added.picture->commands[i];
        if (drawn->shape != DRAW_TEXT) continue;
        words = host_format("%s%s|", words, added.picture->text + drawn->text);
    }
    return words;
}

static void keys_lists_the_enabled_key_rules_then_the_hosts_own(void **state) {
    rehearsal *r = rehearse(
        state,
        "{'stickmen': [" ANN "], 'rules': ["
        "{'when': {'type': 'key_pressed', 'key': 'a'}, 'then': [{'actor': 'ann', 'type': "
        "'drop_prop'}, {'type': 'signal', 'name': 'go'}]},"
        "{'when': {'type': 'key_pressed', 'key': 'b'}, 'enabled': false, 'then': [{'type': "
        "'restart'}]},"
        "{'when': {'type': 'signal'}, 'then': [{'type': 'restart'}]},"
        "{'when': {'type': 'key_released', 'key': 'ArrowUp'}, 'then': [{'type': 'restart'}]}]}");
    CHECK_TEXT(r, words_of(added_by(r, OVERLAY_KEYS)),
               "A|ann: drop prop, signal go|release ↑|restart|F1|help|Esc|quit|");
}

static void timing_shows_the_hosts_measure(void **state) {
    rehearsal *r = rehearse(state, "{}");
    play_ticks(r, 7);
    host_assert_holds(words_of(added_by(r, OVERLAY_TIMING)), "tick|7|step|1.250 ms|");
}

static void bodies_outlines_shapes_and_marks_a_ragdolls_joints(void **state) {
    rehearsal *r =
        rehearse(state, "{'stickmen': [" ANN
                        "], 'solids': [{'id': 'wall', 'position': [5, 1], 'size': [1, 2]}]}");
    perform(r, "ann: ragdoll\nwait 1");
    addition added = added_by(r, OVERLAY_BODIES);
    CHECK(r, marks(added, v2(4.5F, 2)) && marks(added, v2(5.5F, 0)));
    CHECK(r, marks(added, figure_named(r, "ann").joints[JOINT_KNEE_L]));
    CHECK(r, !marks(added, v2(5, 1)));
}

static void ik_marks_what_is_tracked_and_what_is_reached_for(void **state) {
    rehearsal *r =
        rehearse(state, "{'stickmen': [" ANN
                        "], 'props': [{'id': 'ball', 'kind': 'ball', 'position': [0.5, 0.12]}]}");
    CHECK(r, !marks(added_by(r, OVERLAY_IK), v2(3, 2)));
    perform(r, "ann: track (3, 2)\nwait 0.5");
    CHECK(r, marks(added_by(r, OVERLAY_IK), v2(3, 2)));
    give_script(r, "ann: stop\nann: pick_up_prop ball");
    bool marked = false;
    while (!count_of(r, "prop_picked_up") && tick_of(r) < 300) {
        marked |= marks(added_by(r, OVERLAY_IK), prop_named(r, "ball").grip);
        play_ticks(r, 1);
    }
    CHECK(r, marked);
}

static void attention_marks_the_focus(void **state) {
    rehearsal *r = rehearse(state, "{'stickmen': [" ANN ", {'id': 'bob', 'position': [2, 0]}]}");
    perform(r, "bob: say Hello");
    CHECK(r, marks(added_by(r, OVERLAY_ATTENTION), figure_named(r, "bob").joints[JOINT_HEAD]));
}

static void bids_names_the_behaviours_in_play(void **state) {
    rehearsal *r = rehearse(
        state, "{'stickmen': [{'id': 'ann', 'position': [0, 0], 'behaviors': ['wander']}]}");
    play_ticks(r, 5);
    CHECK_TEXT(r, words_of(added_by(r, OVERLAY_BIDS)), "wander|freeze|");
    give_script(r, "ann: walk_to 5");
    play_ticks(r, 20);
    host_assert_holds(words_of(added_by(r, OVERLAY_BIDS)), "order|");
}

static void drawing_never_changes_the_simulation(void **state) {
    uint64_t hashes[2];
    for (int drawn = 0; drawn < 2; drawn++) {
        rehearsal *r = rehearse(state, "{'stickmen': [" ANN
                                       "], 'script': ['ann: say Ouch &', 'ann: ragdoll (2, 3)']}");
        for (; tick_of(r) < 90; play_ticks(r, 1)) {
            if (drawn) added_by(r, ~0U);
        }
        hashes[drawn] = stickstage_hash(stage_of(r));
    }
    assert_int_equal(hashes[0], hashes[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(keys_lists_the_enabled_key_rules_then_the_hosts_own),
        REHEARSAL_TEST(timing_shows_the_hosts_measure),
        REHEARSAL_TEST(bodies_outlines_shapes_and_marks_a_ragdolls_joints),
        REHEARSAL_TEST(ik_marks_what_is_tracked_and_what_is_reached_for),
        REHEARSAL_TEST(attention_marks_the_focus),
        REHEARSAL_TEST(bids_names_the_behaviours_in_play),
        REHEARSAL_TEST(drawing_never_changes_the_simulation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
