// Stickstage's public C API. A stage is used by one thread at a time and never calls back during
// a step. Text is UTF-8; text that a function returns belongs to the stage, and lasts until the
// next call of that same function on that stage.
#ifndef STICKSTAGE_H
#define STICKSTAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// The shared library exports these functions and no others.
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

#define STICKSTAGE_VERSION "0.2.0"
#define STICKSTAGE_TICKS_PER_SECOND 60

typedef struct stickstage stickstage;

// Why the last call failed. A refused call changes nothing.
typedef struct stickstage_error {
    const char *code;    // stable, such as "unknown_key"
    const char *path;    // such as "rules[2].then[0].actor"; empty where there is none
    const char *message; // the cause, and what would work
    int line, column;    // from 1; 0 where the path gives the place
    const char *cause;   // the message, without the place in a script that it may start with
    const char *subject; // the text that was refused, such as an unknown id; else empty
    int script_line, script_column; // from 1, within the script at `path`; else 0
} stickstage_error;

// Start from stickstage_default_options(), so that members added later keep their defaults.
typedef struct stickstage_options {
    bool record;             // keep a take and checkpoints, for save and seek
    size_t memory_limit;     // bytes of simulation state
    size_t checkpoint_limit; // bytes of checkpoints
} stickstage_options;

stickstage_options stickstage_default_options(void);

// An empty stage, or NULL when memory is short. NULL options mean the defaults.
stickstage *stickstage_create(const stickstage_options *options);
void stickstage_destroy(stickstage *stage);
const stickstage_error *stickstage_last_error(const stickstage *stage);

// ---- Scenes

// Replaces the scene and goes to tick 0. A failure leaves the running scene as it was.
bool stickstage_load(stickstage *stage, const void *bytes, size_t size);
// The scene as loaded, with the take as its `inputs`. NULL if that is too large to load again.
const char *stickstage_save(stickstage *stage);
// Seconds; 0 where the scene gives none.
double stickstage_duration(const stickstage *stage);

// ---- Commands. Each takes effect in the next step.

// Names a command in stickstage_outcomes. 0 means that the command was refused.
typedef uint32_t stickstage_ticket;

stickstage_ticket stickstage_command(stickstage *stage, const char *json, size_t size);
stickstage_ticket stickstage_run_script(stickstage *stage, const void *bytes, size_t size);
// The JSON command that one script line stands for, or NULL if refused. It issues nothing.
const char *stickstage_read_line(stickstage *stage, const void *bytes, size_t size);
// The `add_rule` command. Returns the rule's id, made up where it has none, or NULL if refused.
const char *stickstage_add_rule(stickstage *stage, const char *json, size_t size);

// ---- Time

// Advances one tick. Fails only when memory runs out; the stage is then at an earlier tick.
bool stickstage_step(stickstage *stage);
uint32_t stickstage_tick(const stickstage *stage);
// Seconds on the screen's clock, which runs longer than the ticks during slow motion.
double stickstage_screen_time(const stickstage *stage);
// Goes to any tick, exactly, with no events. Commands not yet applied are dropped.
bool stickstage_seek(stickstage *stage, uint32_t tick);
// Opaque bytes that only this stage, until its next load, can restore.
const void *stickstage_snapshot(stickstage *stage, size_t *size);
bool stickstage_restore(stickstage *stage, const void *bytes, size_t size);

// ---- Reading

// The last step's events, as JSON Lines.
const char *stickstage_events(stickstage *stage);
// The commands that ended in the last step, as JSON Lines of {"ticket", "status", "reason"}.
const char *stickstage_outcomes(stickstage *stage);
const char *stickstage_state(stickstage *stage);
uint64_t stickstage_hash(const stickstage *stage);
// A JSON array, with the edits that wait for the next step already shown.
const char *stickstage_rules(stickstage *stage);
// A JSON object: by its id, the tick on which each rule last fired, if it ever has.
const char *stickstage_firings(stickstage *stage);
// For a `throw_prop` command: {"points", "in_range"}, or NULL if refused. Where the throw would
// fail, the error's code is the reason, such as "not_holding".
const char *stickstage_preview_throw(stickstage *stage, const char *json, size_t size);
// The same for a `walk_to`: {"points", "reachable"}.
const char *stickstage_preview_walk(stickstage *stage, const char *json, size_t size);
// The id of the stickman, prop or solid (or "floor") within `radius` metres of a point, or NULL.
const char *stickstage_pick(stickstage *stage, float x, float y, float radius);
// The catalogue as JSON: commands, triggers, conditions, objects and kinds.
const char *stickstage_describe(stickstage *stage);

// ---- Testing

// Plays the scene from tick 0 for as long as its `expect` needs. Returns JSON Lines of
// {"ok", "expected", "found"}, one an expectation, or NULL on failure.
const char *stickstage_check_expectations(stickstage *stage);
// Plays the scene and its take apart from the stage, which stays as it is. Returns
// {"beats": [{"time", "text"}], "notes": [{"code", "time", "path", "message"}]}, or NULL.
const char *stickstage_rehearse(stickstage *stage);
// Every independent error in a scene, which is not loaded, as JSON Lines of {"code", "path",
// "message", "line", "column"}. Empty for a sound scene; NULL when memory is short.
const char *stickstage_check(stickstage *stage, const void *bytes, size_t size);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
