#include "format/read/read_command.h"

#include "catalogue/catalogue.h"
#include "format/values/read_name.h"

#include <stdio.h>
#include <string.h>

void wrap_in_command(reader *r, const command_type *type) {
    cJSON *wrapper = cJSON_CreateObject();
    if (cJSON_AddStringToObject(wrapper, "type", type->record.name)) {
        cJSON_AddItemToObjectCS(wrapper, type->record.fields[0].name, r->root);
        r->root = wrapper;
        return;
    }
    cJSON_Delete(wrapper);
    reader_close(r);
    refuse_for_memory(r->why);
}

void assume_command_type(reader *r, const command_type *type) {
    if (!cJSON_IsObject(r->root) || json_member(r->root, "type")) return;
    reader_need(r, cJSON_AddStringToObject(r->root, "type", type->record.name));
}

const command *read_command(reader *r, cJSON *node) {
    return read_family_member(r, node, &COMMANDS);
}

static void read_actor(reader *r, const members *given, cJSON *actor, command *order) {
    actor_rule rule = command_type_of(order)->actor;
    if (actor && word_is(reader_word(r, actor, "an id"), "stage")) {
        reader_set_text(r, actor, "stage");
    } else if (rule == ACTOR_STICKMAN || rule == ACTOR_OPTIONAL) {
        order->actor = actor ? read_reference(r, actor, REFER_STICKMAN) : r->scope.owner;
        definition_mark(order, offsetof(command, actor), order->actor);
    } else if (actor) {
        int target = members_index(given, "target_id");
        if (rule == ACTOR_AS_TARGET && target >= 0 && !given->nodes[target]) {
            read_field(r, actor, (destination){order, given->fields[target], true});
        } else {
            read_reference(r, actor, REFER_THING | REFER_WORLD | REFER_CAMERA);
        }
    }
    if (rule == ACTOR_STICKMAN && !order->actor) {
        reader_refuse(r, actor ? actor : given->object, "missing_key",
                      "%s needs a stickman as its \"actor\"", given->type->name);
    }
}

// Among a stickman's own actions, that stickman is the target that goes without saying.
static void default_to_owner(const reader *r, const members *given, command *order) {
    int target = members_index(given, "target_id");
    if (command_type_of(order)->actor != ACTOR_AS_TARGET || !r->scope.owner) return;
    if (target < 0 || given->nodes[target] || order->target_id) return;
    order->target_id = r->scope.owner;
    definition_mark(order, offsetof(command, target_id), true);
}

// A value left out is a null one, so that the property is checked either way.
static void fill_in_null_change(reader *r, members *given) {
    for (int i = 0; i < given->count; i++) {
        if (given->fields[i]->type != FIELD_CHANGE || given->nodes[i]) continue;
        given->nodes[i] = cJSON_AddNullToObject(given->object, given->fields[i]->name);
        reader_need(r, given->nodes[i]);
    }
}

void read_command_members(reader *r, members *given, command *order) {
    int index = members_index(given, "actor");
    cJSON *actor = given->nodes[index];
    given->nodes[index] = NULL;
    read_actor(r, given, actor, order);
    const char *doubt = cJSON_GetStringValue(json_member(given->object, DOUBT_KEY));
    if (doubt) order->doubt = pool_copy_text(r->memory, doubt);
    default_to_owner(r, given, order);
    fill_in_null_change(r, given);
    const cJSON *rule = json_member(given->object, "rule");
    if (command_type_of(order) == &UPDATE_RULE_COMMAND && cJSON_IsObject(rule) &&
        !json_member(rule, "id")) {
        reader_refuse(r, rule, "missing_key",
                      "update_rule needs the \"id\" of the rule to replace");
    }
    read_members(r, given, order, true);
    if (command_type_of(order) != &SET_COMMAND && command_type_of(order) != &ANIMATE_COMMAND)
        return;
    reader_set_text(r, json_member(given->object, "property"),
                    ((const set_command *)order)->property);
}

typedef struct property_reading {
    cJSON *node;
    destination to;
} property_reading;

static void read_property(reader *r, void *context) {
    property_reading *property = context;
    if (!cJSON_IsNull(property->node)) read_field(r, property->node, property->to);
}

static const field *changeable_field(const record *type, const char *name) {
    for (int i = 0; i < type->field_count; i++) {
        const field *member = &type->fields[i];
        if (member->flags & FIELD_CHANGES && word_is(name, member->name)) return member;
    }
    return NULL;
}

static _Noreturn void refuse_property(reader *r, const cJSON *value_node,
                                      const set_command *order) {
    unsigned sorts = reference_sorts(r, order->base.target_id);
    suggestion search = {.typed = order->property};
    for (unsigned subject = 0; subject < SUBJECT_COUNT; subject++) {
        const record *type = SUBJECT_RECORDS[subject];
        for (int i = 0; i < type->field_count && sorts & 1U << subject; i++) {
            const field *member = &type->fields[i];
            if (member->flags & FIELD_CHANGES) suggestion_offer(&search, member->name);
        }
    }
    // An object's members are a ring, going backward.
    const cJSON *node = value_node;
    while (strcmp(node->string, "property") != 0) node = node->prev;
    reader_refuse(r, node, "unknown_property", "%s has no property %s that can change%s",
                  QUOTED(order->base.target_id), QUOTED(order->property), suggestion_hint(&search));
}

const change *read_change(reader *r, cJSON *node, set_command *order) {
    change *changes = pool_alloc(r->memory, sizeof *changes);
    unsigned candidates = reference_sorts(r, order->base.target_id);
    property_reading refused = {0};
    bool fits = false;
    for (unsigned subject = 0; subject < SUBJECT_COUNT; subject++) {
        const record *type = SUBJECT_RECORDS[subject];
        const field *member = changeable_field(type, order->property);
        if (!member) continue;
        bool candidate = candidates & 1U << subject;
        property_reading property = {node, {pool_alloc(r->memory, type->size), member, true}};
        definition_init(property.to.def, type);
        if (reader_attempt(r, read_property, &property)) {
            changes->subjects[subject].field = member;
            changes->subjects[subject].def = property.to.def;
            order->property = member->name;
            fits |= candidate;
        } else {
            // A refusal that blames nothing was for memory, and says nothing about the value.
            reader_need(r, r->blamed);
            if (candidate && !refused.node) refused = property;
        }
    }
    // Without names the target's kind is unknown, and so is the right complaint.
    r->saw_names = true;
    if (fits || !r->names) return changes;
    if (refused.node) read_property(r, &refused);
    refuse_property(r, node, order);
}

static const char *make_up_rule_id(reader *r) {
    char id[24];
    do {
        (void)snprintf(id, sizeof id, "rule_%d", ++r->last_made_up_rule);
    } while (directory_find(r->names, NAMES_RULES, id).name);
    return pool_copy_text(r->memory, id);
}

void finish_rule(reader *r, cJSON *node, rule_def *rule) {
    r->saw_names = true;
    cJSON *made_up = NULL;
    if (!rule->id && r->names) {
        rule->id = make_up_rule_id(r);
        definition_mark(rule, offsetof(rule_def, id), true);
        made_up = cJSON_AddStringToObject(node, "id", rule->id);
        reader_need(r, made_up);
        r->respellings++;
    }
    if (rule->id) rule->json = pool_copy_text(r->memory, reader_print(r, node));
    if (made_up && !r->for_take) cJSON_Delete(cJSON_DetachItemViaPointer(node, made_up));
}
