// A stickman's queue: order, sharing the body, cancelling, falls and its limit.
#include "support/cast.h"
#include "support/rehearsal.h"

static stickstage_ticket ann_walks_to(rehearsal *r, float x, const char *more) {
    return give_command(r, "{'actor': 'ann', 'type': 'walk_to', 'target_position': %g%s}", x, more);
}

static void actions_from_different_issuers_start_in_order(void **state) {
    rehearsal *r = rehearse(state, "{" ANN "}");
    ann_walks_to(r, 1, ", 'id': 'a'");
    give_command(r, "{'actor': 'ann', 'type': 'wait', 'duration': 0.5, 'id': 'b'}");
    CHECK_TEXT(r, play_out(r, ann_walks_to(r, -1, ", 'id': 'c'")), "succeeded");
    CHECK_TEXT(r, fields_of(r, "action_finished", "id"), "a b c");
    CHECK_EQUAL(
        r, first_event(r, "action_finished id=b").tick - first_event(r, "action_finished").tick,
        30);
}

static void a_parallel_action_shares_the_body_but_not_a_limb(void **state) {
    rehearsal *r = rehearse_holding(state, of_kind("ball"), "");
    perform(r, "ann: walk_to 4 id=walk &\nann: wait 1 id=wait\nann: drop_prop id=drop\n"
               "ann: face left id=face");
    CHECK_TEXT(r, fields_of(r, "action_finished", "id"), "wait drop walk face");
    CHECK_NEAR(r, figure_named(r, "ann").position.x, 4, 0.05);
}

static void now_cancels_the_running_and_waiting_actions(void **state) {
    rehearsal *r = rehearse(state, "{" ANN_AND_BOB "}");
    stickstage_ticket running = ann_walks_to(r, 20, "");
    stickstage_ticket waiting = ann_walks_to(r, 30, "");
    stickstage_ticket other = give_script(r, "bob: walk_to 9");
    play_seconds(r, 1);
    stickstage_ticket urgent = ann_walks_to(r, -1, ", 'mode': 'now'");
    play_ticks(r, 1);
    CHECK_TEXT(r, outcome_of(r, running), "cancelled");
    CHECK_TEXT(r, outcome_of(r, waiting), "cancelled");
    CHECK_TEXT(r, play_out(r, urgent), "succeeded");
    CHECK_TEXT(r, play_out(r, other), "succeeded");
    CHECK_TEXT(r, fields_of(r, "action_finished ann", "status"), "failed failed succeeded");
}

static void an_action_can_be_cancelled_on_any_tick_without_a_pop(void **state) {
    for (int delay = 1; delay < 130; delay += 3) {
        rehearsal *r = rehearse(
            state, "{" ANN ", 'props': [{'id': 'it', 'kind': 'sword', 'position': [0.55, 0]}],"
                   "'script': ['ann: pick_up_prop it &', 'ann: throw_prop (-6, 2) &']}");
        play_ticks(r, delay);
        CHECK_TEXT(r, play_out(r, ann_walks_to(r, -1.5F, ", 'mode': 'now'")), "succeeded");
        CHECK_EQUAL(r, count_of(r, "action_finished ann"), 3);
        CHECK_BETWEEN(r, figure_named(r, "ann").joints[JOINT_HEAD].y, 1.55, 1.75);
    }
}

static void walk_and_stop_skip_the_queue(void **state) {
    rehearsal *r = rehearse(state, "{" ANN ", 'script': 'ann: wait 9'}");
    perform(r, "ann: walk 1\nann: recover");
    CHECK_EQUAL(r, tick_of(r), 1);
    play_seconds(r, 1);
    CHECK_TEXT(r, action_of(r, "ann"), "wait");
    CHECK_NEAR(r, figure_named(r, "ann").velocity.x, 1, 0.05);
}

static void a_fall_interrupts_the_running_action_and_the_rest_wait(void **state) {
    rehearsal *r = rehearse(state, "{" ANN "}");
    stickstage_ticket running = ann_walks_to(r, 20, "");
    stickstage_ticket waiting = ann_walks_to(r, -1, "");
    play_seconds(r, 1);
    perform(r, "ann: ragdoll");
    CHECK_TEXT(r, outcome_of(r, running), "interrupted");
    play_until(r, "recovered ann", 15);
    CHECK_TEXT(r, outcome_of(r, waiting), "running");
    CHECK_TEXT(r, play_out(r, waiting), "succeeded");
    CHECK(r, first_event(r, "recovery_started ann").tick < first_event(r, "recovered").tick);
}

static void removing_the_actor_ends_its_commands(void **state) {
    rehearsal *r = rehearse(state, "{" ANN "}");
    stickstage_ticket running = ann_walks_to(r, 20, "");
    stickstage_ticket later = give_script(r, "wait 1\nann: walk_to 3");
    perform(r, "wait 0.5\nremove ann");
    CHECK_TEXT(r, outcome_of(r, running), "cancelled");
    CHECK_TEXT(r, play_out(r, later), "target_gone");
}

static void past_1024_waiting_actions_one_more_fails(void **state) {
    rehearsal *r = rehearse(state, "{" ANN ", 'script': 'ann: wait 9'}");
    play_ticks(r, 1);
    give_command(r, "{'type': 'run_script', 'script': %s}",
                 host_repeat("[", "'ann: wait 1 id=%d &'", 1025, "]"));
    play_ticks(r, 1);
    CHECK_TEXT(r, fields_of(r, "action_finished ann reason=over_limit", "id"), "1024");
    perform(r, "ann: stop");
    CHECK_EQUAL(r, count_of(r, "action_finished ann reason=cancelled"), 1025);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REHEARSAL_TEST(actions_from_different_issuers_start_in_order),
        REHEARSAL_TEST(a_parallel_action_shares_the_body_but_not_a_limb),
        REHEARSAL_TEST(now_cancels_the_running_and_waiting_actions),
        REHEARSAL_TEST(an_action_can_be_cancelled_on_any_tick_without_a_pop),
        REHEARSAL_TEST(walk_and_stop_skip_the_queue),
        REHEARSAL_TEST(a_fall_interrupts_the_running_action_and_the_rest_wait),
        REHEARSAL_TEST(removing_the_actor_ends_its_commands),
        REHEARSAL_TEST(past_1024_waiting_actions_one_more_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
