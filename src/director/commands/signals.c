// Commands that tell the rules something: signals, variables, the pointer and keys.
#include "base/decimal.h"
#include "director/commands/commands.h"
#include "director/run/rows.h"
#include "director/run/sequence.h"
#include "world/input.h"
#include "world/state/variables.h"

typedef struct signal_command {
    command base;
    const char *name;
} signal_command;

static status signal_step(task *job) {
    const signal_command *order = task_order(job);
    world_emit(job->world, &(event){.type = EVENT_SIGNAL, .name = order->name});
    return STATUS_SUCCEEDED;
}

static const field SIGNAL_FIELDS[] = {
    {PARAMETER(signal_command, name, NAME), .flags = FIELD_REQUIRED, .help = "Any name."}};
const command_type SIGNAL_COMMAND = {{COMMAND(signal_command, "signal", "send signal {name}",
                                              "Sends a `signal` event, for rules and hosts."),
                                      FIELDS(SIGNAL_FIELDS)},
                                     .step = signal_step};

typedef struct variable_command {
    command base;
    const char *name;
    value value;
} variable_command;

static status store(task *job, value next) {
    const variable_command *order = task_order(job);
    if (next.kind == VALUE_NONE || !isfinite(next.number)) return task_fail(job, REASON_BAD_VALUE);
    return variable_change(job->world, order->name, next) ? STATUS_SUCCEEDED
                                                          : task_fail(job, REASON_OVER_LIMIT);
}

static status set_variable_step(task *job) {
    const variable_command *order = task_order(job);
    return store(job, bind_value(task_binder(job), order->value));
}

static status add_variable_step(task *job) {
    const variable_command *order = task_order(job);
    value old = variable_value(job->world, order->name);
    value amount = GIVEN(order, value) ? bind_value(task_binder(job), order->value)
                                       : (value){VALUE_NUMBER, NULL, 1};
    if (amount.kind != VALUE_NUMBER || (old.kind != VALUE_NUMBER && old.kind != VALUE_NONE)) {
        return task_fail(job, REASON_BAD_VALUE);
    }
    double sum = decimal_tidied(old.number + amount.number, amount.number);
    return store(job, (value){VALUE_NUMBER, NULL, sum});
}

static complaint check_amount(const void *def) {
    value_kind kind = ((const variable_command *)def)->value.kind;
    if (kind != VALUE_TEXT && kind != VALUE_FLAG) return ACCEPTED;
    return (complaint){"value", "must be a number, \"$name\" for a variable, or a \"$(formula)\""};
}

#define VARIABLE_FIELD                                                                             \
    { PARAMETER(variable_command, name, NAME), .flags = FIELD_REQUIRED, .help = "The variable." }

static const field SET_VARIABLE_FIELDS[] = {VARIABLE_FIELD,
                                            {PARAMETER(variable_command, value, VALUE),
                                             .flags = FIELD_REQUIRED,
                                             .help = "A number, text, true or false."}};
const command_type SET_VARIABLE_COMMAND = {
    {COMMAND(variable_command, "set_variable", "set {name} to {value}",
             "Sets a variable, making it if need be."),
     FIELDS(SET_VARIABLE_FIELDS)},
    .step = set_variable_step};

static const field ADD_VARIABLE_FIELDS[] = {VARIABLE_FIELD,
                                            {PARAMETER(variable_command, value, VALUE),
                                             .flags = FIELD_OPTIONAL, .left_out = "1",
                                             .help = "The number to add; left out, 1."}};
const command_type ADD_VARIABLE_COMMAND = {
    {COMMAND(variable_command, "add_variable", "add {value} to {name}",
             "Adds to a variable, which starts from 0."),
     FIELDS(ADD_VARIABLE_FIELDS), .check = check_amount},
    .step = add_variable_step};

static status pointer_step(task *job) {
    const pointer_command *order = task_order(job);
    const pointer_state *now = &job->world->pointer;
    input_pointer(job->world, GIVEN(order, position) ? order->position : now->position,
                  GIVEN(order, down) ? order->down : now->down);
    return STATUS_SUCCEEDED;
}

static const field POINTER_FIELDS[] = {
    {PARAMETER(pointer_command, position, POINT), ON_STAGE, .flags = FIELD_OPTIONAL,
     .left_out = "where it was", .help = "Where it is; left out, where it was."},
    {PARAMETER(pointer_command, down, FLAG), .flags = FIELD_OPTIONAL,
     .help = "Whether it is pressed; left out, as it was."},
};
const command_type POINTER_COMMAND = {
    {COMMAND(pointer_command, "pointer", "move the pointer to {position}",
             "Moves, presses or releases the pointer. A press and release in place is a click."),
     FIELDS(POINTER_FIELDS)},
    .step = pointer_step};

typedef struct key_command {
    command base;
    const char *key;
    bool down;
} key_command;

static status key_step(task *job) {
    const key_command *order = task_order(job);
    input_key(job->world, order->key, order->down);
    return STATUS_SUCCEEDED;
}

static const field KEY_FIELDS[] = {
    {PARAMETER(key_command, key, KEY), .flags = FIELD_REQUIRED,
     .help = "A KeyboardEvent.code; `a` means KeyA."},
    {PARAMETER(key_command, down, FLAG), .initial = 1,
     .help = "True presses it, false releases it."},
};
const command_type KEY_COMMAND = {
    {COMMAND(key_command, "key", "press {key}", "Presses or releases a key."), FIELDS(KEY_FIELDS)},
    .step = key_step};
