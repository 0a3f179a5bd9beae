// The commands that hold part of a scene: a thing, a rule or an event.
#include "catalogue/catalogue.h"
#include "director/commands/commands.h"
#include "director/run/rows.h"

static complaint check_spawn(const void *def) {
    int count = ((const spawn_command *)def)->link != NULL;
    for (int kind = 0; kind < THING_KIND_COUNT; kind++) {
        count += ((const spawn_command *)def)->things[kind] != NULL;
    }
    if (count == 1) return ACCEPTED;
    return (complaint){NULL,
                       "needs exactly one of prop, stickman, solid, zone, label, link and scenery"};
}

#define SPAWNED(kind, key, type, more)                                                             \
    {                                                                                              \
        MEMBER(spawn_command, things[kind], key, OBJECT),                                          \
            .of = &(type), .flags = FIELD_OPTIONAL | (more),                                       \
            .help = "As in a scene; its id may be left out."                                       \
    }

static const field SPAWN_FIELDS[] = {
    SPAWNED(THING_PROP, "prop", PROP_RECORD, 0),
    SPAWNED(THING_STICKMAN, "stickman", STICKMAN_RECORD, FIELD_ALTERNATIVE),
    SPAWNED(THING_SOLID, "solid", SOLID_RECORD, FIELD_ALTERNATIVE),
    SPAWNED(THING_ZONE, "zone", ZONE_RECORD, FIELD_ALTERNATIVE),
    SPAWNED(THING_LABEL, "label", LABEL_RECORD, FIELD_ALTERNATIVE),
    {PARAMETER(spawn_command, link, OBJECT), .of = &LINK_RECORD,
     .flags = FIELD_OPTIONAL | FIELD_ALTERNATIVE, .help = "As in a scene."},
    SPAWNED(THING_SCENERY, "scenery", SCENERY_RECORD, FIELD_ALTERNATIVE),
};
const command_type SPAWN_COMMAND = {
    {COMMAND(spawn_command, "spawn", "spawn {prop}",
             "Puts a new thing on stage. The steps that follow can call it $spawned."),
     FIELDS(SPAWN_FIELDS), .check = check_spawn},
    .step = spawn_step};

static const field EDIT_FIELDS[] = {{PARAMETER(rule_command, rule, OBJECT), .of = &RULE_RECORD,
                                     .flags = FIELD_REQUIRED, .help = "The rule."}};
const command_type ADD_RULE_COMMAND = {
    {COMMAND(rule_command, "add_rule", "add a rule", "Adds a rule after the others."),
     FIELDS(EDIT_FIELDS)},
    .step = add_rule_step};
const command_type UPDATE_RULE_COMMAND = {{COMMAND(rule_command, "update_rule", "replace a rule",
                                                   "Replaces the rule that has the same id."),
                                           FIELDS(EDIT_FIELDS)},
                                          .step = update_rule_step};

static const field WAIT_FOR_FIELDS[] = {
    {PARAMETER(wait_for_command, event, OBJECT), .family = &EVENTS, .flags = FIELD_REQUIRED,
     .help = "The event, written like a rule's `when`."},
    {PARAMETER(wait_for_command, timeout, NUMBER), ANY_TIME, .initial = 3600,
     .help = "How long before it gives up."},
};

const command_type WAIT_FOR_COMMAND = {
    {COMMAND(wait_for_command, "wait_for", "wait until {event}", "Waits for an event."),
     FIELDS(WAIT_FOR_FIELDS)},
    .step = wait_for_step,
    .after_pose = wait_for_after_pose};
