// What every command starts with, and the row that says how one of its type is run.
#pragma once

#include "base/schema.h"

typedef enum status { STATUS_SUCCEEDED, STATUS_FAILED, STATUS_RUNNING } status;

typedef enum reason {
    REASON_NONE = -1,
    REASON_UNREACHABLE,
    REASON_NOT_HOLDING,
    REASON_HANDS_FULL,
    REASON_ALREADY_HELD,
    REASON_TOO_HEAVY,
    REASON_NOT_GRABBABLE,
    REASON_TARGET_GONE,
    REASON_BLOCKED,
    REASON_INTERRUPTED,
    REASON_CANCELLED,
    REASON_TIMEOUT,
    REASON_DUPLICATE_ID,
    REASON_BAD_VALUE,
    REASON_OVER_LIMIT,
    REASON_OCCUPIED,
    REASON_MISSED,
    REASON_NO_SEAT,
    REASON_NO_ROPE,
} reason;

// Each is indexed by its enum and ends with NULL.
extern const char *const STATUS_NAMES[];
extern const char *const REASON_NAMES[];
extern const char *const HAND_NAMES[];
extern const char *const FACING_NAMES[];
extern const char *const STATE_NAMES[];

// Who may be a command's `actor`. The actor "stage" always counts as none.
typedef enum actor_rule {
    ACTOR_NONE,     // the stage's own
    ACTOR_STICKMAN, // needs one, except among a stickman's `actions`, where that one is meant
    ACTOR_OPTIONAL, // a stickman or none
    ACTOR_AS_TARGET // the stage's own, but the reader takes an actor for a missing `target_id`
} actor_rule;

typedef enum command_mode { MODE_QUEUE, MODE_NOW } command_mode;

// A command with parameters has a struct of its own, which starts with this. Its record is a
// command_type. A reference may also be "$source", "$target" or "$spawned".
typedef struct command {
    definition head;
    const char *actor;
    const char *target_id; // the thing that it is about, or NULL
    const char *doubt;     // what it warns of as it is issued, or NULL
    value id;
    int mode;
    bool parallel;
    // Where it was written, for a rehearsal's notes: its item in a list, from 0, or else its line
    // in a script's text, from 1.
    bool is_in_text;
    int place;
} command;

// In a command's JSON, the script parser's doubt about a word. It is no field, but is kept.
#define DOUBT_KEY "$doubt"

struct task;

typedef struct command_type {
    record record;
    actor_rule actor;
    bool queued;        // joins its actor's queue; the others start as they are issued
    unsigned uses;      // body_part_flag
    bool minds_seats;   // it gets off a seat by itself, if it has to; others that use the legs wait
                        // for that
    bool minds_figures; // it is for a figure that its actor carries; others that use the arms fail
    bool starts_low;    // it need not wait for a figure that is crawling to stand up
    bool ends_with_its_script; // nothing else may end it
    // Optional: in place of `uses`, for a command whose parameters decide it.
    unsigned (*uses_now)(const struct task *job);
    // Runs each tick, before the physics, until it returns something other than STATUS_RUNNING.
    status (*step)(struct task *job);
    // Optional: runs each tick once the figures are posed, and may end the command too. For one of
    // the stage's own, it runs again whenever the end of another adds to the tick's events.
    status (*after_pose)(struct task *job);
    // Optional: runs once, however a command that has started ends.
    void (*clean_up)(struct task *job);
} command_type;

static inline const command_type *command_type_of(const command *order) {
    return (const command_type *)order->head.record;
}

// For a command whose target is a point or a thing.
complaint check_one_target(const void *def);
complaint check_at_most_one_target(const void *def);
