// The one list of everything that a scene or a host can say. Readers, writers and forms all come
// from these rows.
#pragma once

#include "director/run/definitions.h"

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

typedef enum body_part_flag {
    USES_LEGS = 1 << 0,
    USES_ARMS = 1 << 1,
    USES_VOICE = 1 << 2,
} body_part_flag;

struct task;

typedef struct command_type {
    record record;
    actor_rule actor;
    bool queued;      // joins its actor's queue; the others start as they are issued
    unsigned uses;    // body_part_flag
    bool minds_seats; // it gets off a seat by itself, if it has to; others that use the legs wait
                      // for that
    // Optional: the same, for a command whose parameters decide it.
    unsigned (*uses_now)(const struct task *job);
    // Runs each tick, before the physics, until it returns something other than STATUS_RUNNING.
    status (*step)(struct task *job);
    // Optional: runs each tick once the figures are posed, and may end the command too. For one of
    // the stage's own, it runs again whenever the end of another adds to the tick's events.
    status (*after_pose)(struct task *job);
    // Optional: runs once, however a command that has started ends.
    void (*clean_up)(struct task *job);
} command_type;

extern const family COMMANDS;   // of `command`; each member is a command_type
extern const family CONDITIONS; // of `condition`
extern const family EVENTS;     // of `event`, indexed by event_type

extern const record SCENE_RECORD;
extern const record RULE_RECORD, LINK_RECORD;
extern const record KIND_RECORD, POSE_RECORD, CLIP_RECORD, FIGURE_RECORD;
// Indexed by thing_kind, SUBJECT_WORLD and SUBJECT_CAMERA.
extern const record *const SUBJECT_RECORDS[SUBJECT_COUNT];

// The rows that code outside the director has to tell from the rest.
extern const command_type SPAWN_COMMAND, ADD_RULE_COMMAND, UPDATE_RULE_COMMAND, REMOVE_RULE_COMMAND,
    MOVE_RULE_COMMAND, POINTER_COMMAND, RUN_SCRIPT_COMMAND, THROW_PROP_COMMAND, WALK_TO_COMMAND;

static inline const command_type *command_type_of(const command *order) {
    return (const command_type *)order->head.record;
}
