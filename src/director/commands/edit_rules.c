// Commands that edit the rules.
#include "director/commands/commands.h"
#include "director/rules/rules.h"
#include "director/run/rows.h"

status add_rule_step(task *job) {
    const rule_command *order = task_order(job);
    return task_result(job, rules_add(job->director, order->rule, job->source));
}

status update_rule_step(task *job) {
    const rule_command *order = task_order(job);
    return task_result(job, rules_replace(job->director, order->rule, job->source));
}

static status remove_step(task *job) {
    const rule_id_command *order = task_order(job);
    return task_result(job, rules_remove(job->director, order->rule_id));
}

static status move_step(task *job) {
    const rule_id_command *order = task_order(job);
    return task_result(job, rules_move(job->director, order->rule_id, order->index));
}

static const field PLACE_FIELDS[] = {
    {PARAMETER(rule_id_command, rule_id, NAME), .flags = FIELD_REQUIRED, .help = "The rule's id."},
    {PARAMETER(rule_id_command, index, INTEGER), RANGE(0, MAX_RULES, NULL), .flags = FIELD_REQUIRED,
     .help = "Its new place, from 0."},
};

const command_type REMOVE_RULE_COMMAND = {
    {COMMAND(rule_id_command, "remove_rule", "remove rule {rule_id}", "Removes a rule."),
     .fields = PLACE_FIELDS, .field_count = 1},
    .step = remove_step};
const command_type MOVE_RULE_COMMAND = {
    {COMMAND(rule_id_command, "move_rule", "move rule {rule_id} to place {index}",
             "Changes where a rule stands in the firing order."),
     FIELDS(PLACE_FIELDS)},
    .step = move_step};
