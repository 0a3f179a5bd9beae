// The take, and moving through time: save, seek, snapshot and restore.
#include "stage/checkpoints.h"
#include "support/host.h"

#include <string.h>

#define YARD                                                                                       \
    "{'stickmen':[{'id':'ann','position':[0,0]}],"                                                 \
    "'props':[{'id':'ball','kind':'ball','position':[1,2]}]}"
#define SIGNAL(name) "{'type':'signal','name':'" name "'}"
#define HOVER(x) "{'type':'pointer','position':[" #x ",3],'down':false}"
#define CUES                                                                                       \
    "{'inputs':[{'tick':9,'type':'signal','name':'c'},{'tick':1,'type':'signal','name':'a'},"      \
    "{'tick':0,'type':'signal','name':'b'}]}"

// Such as "1a 9c ": each input's tick, then its name or else its type.
static const char *take_of(stickstage *stage) {
    const char *saved = stickstage_save(stage);
    const char *summary = "";
    for (int i = 0; *host_at(saved, host_format("inputs.%d", i)); i++) {
        const char *name = host_at(saved, host_format("inputs.%d.name", i));
        if (!*name) name = host_at(saved, host_format("inputs.%d.type", i));
        summary =
            host_format("%s%s%.*s ", summary, host_at(saved, host_format("inputs.%d.tick", i)),
                        (int)strlen(name) - 2, name + 1);
    }
    return summary;
}

static void remake(void **state, stickstage_options options) {
    stickstage_destroy(*state);
    *state = stickstage_create(&options);
    assert_non_null(*state);
}

static void inputs_play_in_order_of_tick_and_zero_counts_as_one(void **state) {
    host_load(*state, CUES);
    assert_string_equal(take_of(*state), "1a 1b 9c ");
    host_assert_holds(host_play(*state, 9), "{'tick':9,'type':'signal','name':'c'}");
}

static void a_command_to_a_fresh_scene_merges_with_its_inputs(void **state) {
    host_load(*state, CUES);
    host_command(*state, SIGNAL("x"));
    host_play(*state, 4);
    host_command(*state, SIGNAL("y"));
    assert_string_equal(take_of(*state), "1a 1b 1x 5y 9c ");
}

static void a_command_after_seeking_back_replaces_the_rest_and_its_checkpoints(void **state) {
    host_load(*state, CUES);
    host_play(*state, 200);
    assert_true(stickstage_seek(*state, 8));
    host_command(*state, "{'type':'set_variable','name':'v','value':4}");
    assert_string_equal(take_of(*state), "1a 1b 9v ");
    host_play(*state, 1);
    assert_true(stickstage_seek(*state, 190));
    assert_string_equal(host_at(stickstage_state(*state), "variables.v"), "4");
}

static void hovering_leaves_a_future_alone_but_is_answered(void **state) {
    host_load(*state, CUES);
    host_play(*state, 20);
    assert_true(stickstage_seek(*state, 3));
    stickstage_ticket ticket = host_command(*state, HOVER(1));
    host_play(*state, 1);
    host_assert_holds(stickstage_outcomes(*state),
                      host_format("{'ticket':%u,'status':'succeeded'}", ticket));
    assert_string_equal(take_of(*state), "1a 1b 9c ");
    host_command(*state, "{'type':'pointer','position':[1,3],'down':true}");
    assert_string_equal(take_of(*state), "1a 1b 5pointer ");
}

static void hovers_within_a_tick_are_one_but_a_click_is_kept(void **state) {
    host_command(*state, HOVER(1));
    host_command(*state, HOVER(2));
    host_command(*state, "{'type':'pointer','position':[2,3],'down':true}");
    host_command(*state, HOVER(2));
    host_command(*state, HOVER(4));
    assert_string_equal(take_of(*state), "1pointer 1pointer 1pointer 1pointer ");
    host_assert_holds(host_play(*state, 1), "'type':'clicked'");
    for (int ticket = 1; ticket <= 5; ticket++) {
        host_assert_holds(stickstage_outcomes(*state), host_format("'ticket':%d,", ticket));
    }
}

static void a_hover_with_an_id_reports_its_end(void **state) {
    host_command(*state, "{'type':'pointer','position':[1,3],'id':'first'}");
    host_command(*state, HOVER(2));
    host_assert_holds(host_play(*state, 1), "'id':'first'");
}

static void seeking_drops_pending_commands_and_silences_old_tickets(void **state) {
    host_command(*state, "{'type':'wait','duration':0.1}");
    host_play(*state, 20);
    host_command(*state, SIGNAL("lost"));
    assert_true(stickstage_seek(*state, 1));
    assert_string_equal(stickstage_events(*state), "");
    assert_string_equal(take_of(*state), "1wait ");
    for (int i = 0; i < 20; i++) {
        host_play(*state, 1);
        assert_string_equal(stickstage_outcomes(*state), "");
    }
}

static void direct_at_random(stickstage *stage, uint64_t *hashes, int ticks) {
    static const char *const LINES[] = {
        "ANN: walk_to 2 mode=now",
        "ann: pick_up_prop BALL",
        "ann: throw_prop (4, 1) force=7.1",
        "ann: ragdoll",
        "ball: push (0.1, 3)",
        "restart",
        "spawn {'kind':'crate','position':[0.30000000000000004,4]}",
        "add_rule {'when':{'type':'hit'},'then':[{'type':'add_variable','name':'n','value':1}]}"};
    uint32_t seed = 11;
    for (int tick = 0; tick <= ticks; tick++) {
        hashes[tick] = stickstage_hash(stage);
        seed = seed * 1664525U + 1013904223U;
        if ((seed >> 16) % 12 == 0) host_script(stage, LINES[(seed >> 24) % 8]);
        host_play(stage, 1);
    }
}

static void seeking_and_a_saved_take_repeat_every_hash(void **state) {
    enum { TICKS = 400 };
    static const uint32_t STOPS[] = {0, 399, 61, 60, 59, 240, 241, 7, 400};
    uint64_t hashes[TICKS + 1];
    host_load(*state, YARD);
    direct_at_random(*state, hashes, TICKS);
    for (size_t i = 0; i < sizeof STOPS / sizeof *STOPS; i++) {
        assert_true(stickstage_seek(*state, STOPS[i]));
        assert_int_equal(stickstage_hash(*state), hashes[STOPS[i]]);
    }
    host_load(*state, stickstage_save(*state));
    for (int tick = 0; tick <= TICKS; tick++, host_play(*state, 1)) {
        assert_int_equal(stickstage_hash(*state), hashes[tick]);
    }
}

static void a_take_that_names_a_made_up_id_loads_again(void **state) {
    host_script(*state, "spawn {'kind':'ball','position':[0,1]}");
    host_play(*state, 2);
    const char *id = host_at(stickstage_state(*state), "props.0.id");
    host_command(*state, host_format("{'type':'remove','target_id':%s}", id));
    host_load(*state, stickstage_save(*state));
    host_play(*state, 2);
    assert_string_equal(host_at(stickstage_state(*state), "props.0.id"), id);
    host_play(*state, 1);
    assert_string_equal(host_at(stickstage_state(*state), "props"), "[]");
}

static void a_snapshot_brings_back_the_take_and_what_was_pending(void **state) {
    host_load(*state, YARD);
    host_play(*state, 10);
    host_command(*state, SIGNAL("kept"));
    size_t size = 0;
    const void *snapshot = stickstage_snapshot(*state, &size);
    host_play(*state, 120);
    uint64_t undisturbed = stickstage_hash(*state);
    assert_true(stickstage_seek(*state, 5));
    host_script(*state, "ball: push (5, 5)");
    host_play(*state, 200);

    assert_true(stickstage_restore(*state, snapshot, size));
    assert_string_equal(take_of(*state), "11kept ");
    host_assert_holds(host_play(*state, 1), "{'tick':11,'type':'signal','name':'kept'}");
    assert_true(stickstage_seek(*state, 130));
    assert_int_equal(stickstage_hash(*state), undisturbed);
}

static void a_damaged_or_foreign_snapshot_is_refused(void **state) {
    size_t size = 0;
    char *snapshot = (char *)stickstage_snapshot(*state, &size);
    stickstage *other = stickstage_create(NULL);
    assert_false(stickstage_restore(other, snapshot, size));
    stickstage_destroy(other);
    assert_false(stickstage_restore(*state, snapshot, size - 1));
    assert_false(stickstage_restore(*state, NULL, 0));
    snapshot[size / 2] ^= 1;
    assert_false(stickstage_restore(*state, snapshot, size));
    snapshot[size / 2] ^= 1;
    assert_true(stickstage_restore(*state, snapshot, size));
    host_load(*state, "{}");
    assert_false(stickstage_restore(*state, snapshot, size));
    host_assert_error(*state, "bad_snapshot", "", "another stage");
}

static void without_recording_only_the_scenes_inputs_replay(void **state) {
    stickstage_options options = stickstage_default_options();
    options.record = false;
    remake(state, options);
    host_load(*state, CUES);
    host_command(*state, SIGNAL("live"));
    host_assert_holds(host_play(*state, 100), "'live'");
    assert_string_equal(take_of(*state), "1a 1b 9c ");
    assert_true(stickstage_seek(*state, 0));
    assert_null(strstr(host_play(*state, 100), "live"));
}

static void running_out_of_memory_goes_back_to_a_checkpoint(void **state) {
    stickstage_options options = stickstage_default_options();
    options.memory_limit = 1 << 20;
    remake(state, options);
    host_load(*state, "{'rules':[{'when':{'type':'timer','every':0.02},'then':[{'type':'spawn',"
                      "'zone':{'position':[0,0]}}]}]}");
    uint32_t reached = 0;
    while (reached < 20000 && stickstage_step(*state)) reached++;
    host_assert_error(*state, "out_of_memory", "", "memory");
    assert_in_range(stickstage_tick(*state), 1, reached);
    assert_true(stickstage_seek(*state, reached));
    assert_false(host_try_load(
        *state, host_repeat("{'zones':[", "{'id':'z%d','position':[0,0]}", 10000, "]}")));
    host_assert_error(*state, "out_of_memory", "", "memory");
}

static void checkpoints_thin_out_evenly_within_their_budget(void **state) {
    (void)state;
    arena *memory = arena_create(1 << 20);
    size_t budget = 8 * arena_image_size(memory);
    checkpoints all = {0};
    for (uint32_t tick = 0; tick <= 3600; tick++) {
        assert_true(checkpoints_offer(&all, memory, tick, budget));
        assert_in_range(all.bytes, 1, budget);
    }
    // Eight images can cover a minute only 8 s apart, of the spacings 1, 2, 4 and 8.
    assert_int_equal(all.count, 8);
    assert_int_equal(checkpoints_before(&all, 1000)->tick, 960);
    assert_int_equal(checkpoints_before(&all, 479)->tick, 0);
    checkpoints_free(&all);
    arena_destroy(memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOST_TEST(inputs_play_in_order_of_tick_and_zero_counts_as_one),
        HOST_TEST(a_command_to_a_fresh_scene_merges_with_its_inputs),
        HOST_TEST(a_command_after_seeking_back_replaces_the_rest_and_its_checkpoints),
        HOST_TEST(hovering_leaves_a_future_alone_but_is_answered),
        HOST_TEST(hovers_within_a_tick_are_one_but_a_click_is_kept),
        HOST_TEST(a_hover_with_an_id_reports_its_end),
        HOST_TEST(seeking_drops_pending_commands_and_silences_old_tickets),
        HOST_TEST(seeking_and_a_saved_take_repeat_every_hash),
        HOST_TEST(a_take_that_names_a_made_up_id_loads_again),
        HOST_TEST(a_snapshot_brings_back_the_take_and_what_was_pending),
        HOST_TEST(a_damaged_or_foreign_snapshot_is_refused),
        HOST_TEST(without_recording_only_the_scenes_inputs_replay),
        HOST_TEST(running_out_of_memory_goes_back_to_a_checkpoint),
        HOST_TEST(checkpoints_thin_out_evenly_within_their_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
