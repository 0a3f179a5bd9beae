// Plays a scene under watch: every tick is held to the motion limits, and no command may end twice.
// A failure prints the tick, and the scene with its take, ready for `stickstage run`. As in host.h,
// JSON here is written with ' in place of ".
#pragma once

#include "catalogue/catalogue.h"
#include "director/minds/mind.h"
#include "director/run/sequence.h"
#include "figure/figure.h"
#include "format/json/refusal.h"
#include "support/host.h"
#include "support/motion_limits.h"

typedef struct rehearsal rehearsal;

#define REHEARSAL_TEST(test)                                                                       \
    cmocka_unit_test_setup_teardown(test, rehearsal_set_up, rehearsal_tear_down)
int rehearsal_set_up(void **state);
int rehearsal_tear_down(void **state);

// ---- Directing

// Loads a scene in place of the test's last one.
PRINTF_LIKE(2, 3) rehearsal *rehearse(void **state, const char *scene, ...);
PRINTF_LIKE(2, 3) stickstage_ticket give_command(rehearsal *r, const char *json, ...);
PRINTF_LIKE(2, 3) stickstage_ticket give_script(rehearsal *r, const char *lines, ...);
void play_ticks(rehearsal *r, int ticks);
void play_seconds(rehearsal *r, float seconds);
// Plays until the command has ended, for a minute at most, and returns its `outcome_of`.
const char *play_out(rehearsal *r, stickstage_ticket ticket);
// Gives a script and plays it out. It must succeed.
PRINTF_LIKE(2, 3) void perform(rehearsal *r, const char *lines, ...);
// The next tick may jump, as a teleport does.
void allow_a_jump(rehearsal *r);
// Lifts the motion limits until the next scene, for one that walls figures in or the like.
void allow_any_motion(rehearsal *r);
// Until the next scene, a motion fault does not fail the test. The first is kept, in words.
void note_motion_faults(rehearsal *r);
const char *first_motion_fault(const rehearsal *r);

// ---- The stage as it is now

stickstage *stage_of(const rehearsal *r);
const struct world *world_of(const rehearsal *r);
int tick_of(const rehearsal *r);
size_t bytes_in_use(const rehearsal *r);
// These fail the test where there is no such thing.
stickman_report figure_named(rehearsal *r, const char *id);
prop_report prop_named(rehearsal *r, const char *id);
// "" where it has none.
const char *action_of(rehearsal *r, const char *id);
const char *phase_of(rehearsal *r, const char *id);
// 0 for one that is not set.
double number_named(const rehearsal *r, const char *variable);
// "succeeded", the reason that it failed, or "running".
const char *outcome_of(const rehearsal *r, stickstage_ticket ticket);
float depth_at(const rehearsal *r, vec2 point);

// ---- The events so far. A pattern is a type, then perhaps a source and a target (* for any), and
// any other fields: "prop_dropped ann * cause=disarm".

typedef struct cue {
    int tick, order; // `order` counts all events, from 0
    const char *json;
    vec2 position, velocity;
    float speed;
} cue;

int count_of(const rehearsal *r, const char *pattern);
// Counts from 0, and fails the test where there are too few.
cue nth_event(rehearsal *r, const char *pattern, int index);
cue first_event(rehearsal *r, const char *pattern);
// Plays until the next such event, and fails the test if that takes longer than `seconds`.
cue play_until(rehearsal *r, const char *pattern, float seconds);
// One field of each such event, with spaces between: "a b c" for ("signal", "name").
const char *fields_of(const rehearsal *r, const char *pattern, const char *key);

// ---- Assertions that print the scene

PRINTF_LIKE(4, 5)
void rehearsal_fail(rehearsal *r, const char *file, int line, const char *why, ...);
void rehearsal_between(rehearsal *r, const char *file, int line, const char *what, double found,
                       double low, double high);
void rehearsal_text(rehearsal *r, const char *file, int line, const char *what, const char *found,
                    const char *wanted);

#define FAIL(r, ...) rehearsal_fail(r, __FILE__, __LINE__, __VA_ARGS__)
#define CHECK(r, claim) ((claim) ? (void)0 : FAIL(r, "not so: %s", #claim))
#define CHECK_BETWEEN(r, found, low, high)                                                         \
    rehearsal_between(r, __FILE__, __LINE__, #found, found, low, high)
#define CHECK_NEAR(r, found, wanted, slack)                                                        \
    CHECK_BETWEEN(r, found, (wanted) - (slack), (wanted) + (slack))
#define CHECK_EQUAL(r, found, wanted) CHECK_NEAR(r, found, wanted, 0)
#define CHECK_AT(r, found, wanted, slack) CHECK_BETWEEN(r, v2_distance(found, wanted), 0, slack)
// Either may be NULL.
#define CHECK_TEXT(r, found, wanted) rehearsal_text(r, __FILE__, __LINE__, #found, found, wanted)
