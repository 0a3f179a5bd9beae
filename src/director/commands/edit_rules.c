// Commands that edit the rules.
#include "director/rules/rules.h"
#include "director/run/rows.h"
#include "director/run/task.h"

static status add_step(task *job) {
    return task_result(job, rules_add(job->director, job->order.rule, job->source));
}

static status update_step(task *job) {
    return task_result(job, rules_replace(job->director, job->order.rule, job->source));
}

static status remove_step(task *job) {
    return task_result(job, rules_remove(job->director, job->order.name));
}

static status move_step(task *job) {
    return task_result(job, rules_move(job->director, job->order.name, job->order.index));
}

static const field RULE_FIELDS[] = {{PARAMETER(rule, "rule", OBJECT), .of = &RULE_RECORD,
                                     .flags = FIELD_REQUIRED, .help = "The rule."}};
static const field PLACE_FIELDS[] = {
    {PARAMETER(name, "rule_id", NAME), .flags = FIELD_REQUIRED, .help = "The rule's id."},
    {PARAMETER(index, "index", INTEGER), RANGE(0, MAX_RULES, NULL), .flags = FIELD_REQUIRED,
     .help = "Its new place, from 0."},
};

const command_type ADD_RULE_COMMAND = {
    {COMMAND("add_rule", "add a rule", "Adds a rule after the others."), FIELDS(RULE_FIELDS)},
    .step = add_step};
const command_type UPDATE_RULE_COMMAND = {
    {COMMAND("update_rule", "replace a rule", "Replaces the rule that has the same id."),
     FIELDS(RULE_FIELDS)},
    .step = update_step};
const command_type REMOVE_RULE_COMMAND = {
    {COMMAND("remove_rule", "remove rule {rule_id}", "Removes a rule."), .fields = PLACE_FIELDS,
     .field_count = 1},
    .step = remove_step};
const command_type MOVE_RULE_COMMAND = {
    {COMMAND("move_rule", "move rule {rule_id} to place {index}",
             "Changes where a rule stands in the firing order."),
     FIELDS(PLACE_FIELDS)},
    .step = move_step};
