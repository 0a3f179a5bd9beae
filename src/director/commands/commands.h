// The rows of the stage's own commands, and the parameters that readers and hosts look into.
#pragma once

#include "director/run/task.h"

extern const command_type STOP_COMMAND, WAIT_COMMAND, JOIN_COMMAND, RUN_SCRIPT_COMMAND;
extern const command_type REMOVE_COMMAND, RESTART_COMMAND, SET_COMMAND, TELEPORT_COMMAND,
    PUSH_COMMAND, ANIMATE_COMMAND;
extern const command_type SIGNAL_COMMAND, SET_VARIABLE_COMMAND, ADD_VARIABLE_COMMAND,
    POINTER_COMMAND, KEY_COMMAND;
extern const command_type REMOVE_RULE_COMMAND, MOVE_RULE_COMMAND;

// A `set` command's new value, read once for each subject that has such a property, because the
// target may be known only when the command runs. `field` is NULL for the other subjects. `def` is
// a struct of that subject's record with just that field given, or none given for a null value.
typedef struct change {
    struct {
        const field *field;
        const void *def;
    } subjects[SUBJECT_COUNT];
} change;

typedef struct set_command {
    command base;
    const char *property;
    const change *value;
} set_command;

typedef union any_subject_def {
    any_thing_def thing;
    world_def world;
    camera_def camera;
} any_subject_def;

// What a `set` or an `animate` comes to, on the stage as it now is.
typedef struct new_value {
    thing *item; // NULL for the world and the camera
    int subject;
    const field *member;
    any_subject_def patch;
} new_value;

reason change_prepare(const task *job, new_value *made);
void change_apply(const task *job, const new_value *made);

typedef struct spawn_command {
    command base;
    const thing_def *things[THING_KIND_COUNT];
    const link_def *link;
} spawn_command;

typedef struct wait_for_command {
    command base;
    const event *event;
    float timeout;
} wait_for_command;

typedef struct script_command {
    command base;
    def_list script;
} script_command;

typedef struct rule_command {
    command base;
    const rule_def *rule;
} rule_command;

typedef struct rule_id_command {
    command base;
    const char *rule_id;
    uint32_t index; // for move_rule
} rule_id_command;

typedef struct pointer_command {
    command base;
    vec2 position;
    bool down;
} pointer_command;

// The rows of these are in the catalogue, since their fields hold parts of a scene.
status spawn_step(task *job);
status add_rule_step(task *job);
status update_rule_step(task *job);
status wait_for_step(task *job);
status wait_for_after_pose(task *job);
