#include "format/read/read_record.h"

#include "catalogue/catalogue.h"
#include "director/rules/conditions.h"
#include "format/read/read_collection.h"
#include "format/read/read_command.h"
#include "format/read/read_script.h"
#include "format/values/read_name.h"

#include <stdio.h>
#include <string.h>

int members_index(const members *given, const char *name) {
    text_span word = word_trim(name);
    for (int i = 0; i < given->count; i++) {
        if (span_is(word, given->fields[i]->name)) return i;
    }
    return -1;
}

static void add_fields(members *given, const record *type) {
    for (int i = 0; type && i < type->field_count && given->count < MAX_RECORD_FIELDS; i++) {
        given->fields[given->count++] = &type->fields[i];
    }
}

static _Noreturn void refuse_key(reader *r, const members *given, const cJSON *item) {
    suggestion search = {.typed = item->string};
    for (int i = 0; i < given->count; i++) suggestion_offer(&search, given->fields[i]->name);
    reader_refuse(r, item, "unknown_key", "no key %s in %s%s", QUOTED(item->string),
                  given->type->name, suggestion_hint(&search));
}

static void drop_null_members(members *given) {
    for (int i = 0; i < given->count; i++) {
        // To `set`, null is a value: it clears the property.
        if (!cJSON_IsNull(given->nodes[i]) || given->fields[i]->type == FIELD_CHANGE) continue;
        cJSON_Delete(cJSON_DetachItemViaPointer(given->object, given->nodes[i]));
        given->nodes[i] = NULL;
    }
}

static void sort_members(reader *r, members *given, const family *group) {
    if (!cJSON_IsObject(given->object)) reader_refuse_type(r, given->object, "an object in { }");
    add_fields(given, given->type);
    add_fields(given, group ? group->common : NULL);
    name_table others = {0};
    for (cJSON *item = given->object->child; item; item = item->next) {
        int index = members_index(given, item->string);
        if (group && word_is(item->string, "type")) {
            json_set_key(item, "type");
            note_key(r, &others, item);
        } else if (index >= 0) {
            if (given->nodes[index]) refuse_duplicate_key(r, item);
            json_set_key(item, given->fields[index]->name);
            given->nodes[index] = item;
        } else if (key_is_kept(item->string)) {
            note_key(r, &others, item);
        } else {
            refuse_key(r, given, item);
        }
    }
    name_table_free(&others);
    drop_null_members(given);
}

// Checks one field together with the alternatives to it, and returns the index after them.
static int check_slot(reader *r, const members *given, int first, const void *def, bool spawned) {
    const field *head = given->fields[first];
    char names[160] = "";
    const cJSON *chosen = NULL;
    int end = first;
    do {
        const cJSON *node = given->nodes[end++];
        if (node && chosen) {
            reader_refuse(r, node, "conflicting_keys", "give either \"%s\" or \"%s\", not both",
                          chosen->string, node->string);
        }
        if (node) chosen = node;
    } while (end < given->count && given->fields[end]->flags & FIELD_ALTERNATIVE);

    bool excused = definition_has(def, head->offset) || (spawned && head->type == FIELD_ID);
    if (chosen || excused || !(head->flags & FIELD_REQUIRED)) return end;
    for (int i = first; i < end; i++) {
        size_t size = strlen(names);
        (void)snprintf(names + size, sizeof names - size, "%s\"%s\"", size ? " or " : "",
                       given->fields[i]->name);
    }
    reader_refuse(r, given->object, "missing_key", "%s needs %s", given->type->name, names);
}

static void check_whole(reader *r, const members *given, const void *def) {
    complaint fault = given->type->check ? given->type->check(def) : (complaint){0};
    if (!fault.message) return;
    const cJSON *node = fault.key ? json_member(given->object, fault.key) : NULL;
    reader_refuse(r, node ? node : given->object, "invalid", "%s", fault.message);
}

void read_members(reader *r, members *given, void *def, bool bindable) {
    for (int i = 0; i < given->count;) i = check_slot(r, given, i, def, bindable);
    for (int i = 0; i < given->count; i++) {
        // A row at offset 0 has no member to fill; its record's own reader deals with it.
        if (!given->nodes[i] || !given->fields[i]->offset) continue;
        read_field(r, given->nodes[i], (destination){def, given->fields[i], bindable});
    }
    check_whole(r, given, def);
}

// A point given as a link's end is that end's anchor, fixed to the stage.
static void take_points_as_anchors(const cJSON *link) {
    for (cJSON *item = cJSON_IsObject(link) ? link->child : NULL; item; item = item->next) {
        if (!cJSON_IsArray(item) && !cJSON_IsObject(item)) continue;
        if (word_is(item->string, "a")) json_set_key(item, "anchor_a");
        if (word_is(item->string, "b")) json_set_key(item, "anchor_b");
    }
}

// A record that starts with "enabled" may be given as just that flag.
static void spell_out_switch(reader *r, cJSON *node, const record *type) {
    if (cJSON_IsObject(node) || strcmp(type->fields[0].name, "enabled") != 0) return;
    const char *word = cJSON_IsString(node) ? node->valuestring : "";
    bool is_off = cJSON_IsFalse(node) || word_is(word, "false");
    if (!is_off && !cJSON_IsTrue(node) && !word_is(word, "true")) {
        reader_refuse_type(r, node, "true, false or an object in { }");
    }
    json_set_type(node, cJSON_Object);
    if (is_off) reader_need(r, cJSON_AddFalseToObject(node, "enabled"));
}

void read_record(reader *r, cJSON *node, void *def, const record *type, bool bindable) {
    spell_out_switch(r, node, type);
    if (type == &LINK_RECORD) take_points_as_anchors(node);
    members given = {.object = node, .type = type};
    sort_members(r, &given, NULL);
    definition_init(def, type);
    reading_scope outer = r->scope;
    // A rule, a kind and a figure stand apart from whatever holds them.
    if (type == &RULE_RECORD || type == &KIND_RECORD || type == &FIGURE_RECORD) {
        r->scope = (reading_scope){.in_kind = type != &RULE_RECORD};
    }
    read_members(r, &given, def, bindable && type != &RULE_RECORD);
    if (type == &RULE_RECORD) finish_rule(r, node, def);
    r->scope = outer;
}

static _Noreturn void refuse_untyped(reader *r, const cJSON *node, const family *group) {
    suggestion search = {.typed = "type"};
    for (const cJSON *item = node->child; item; item = item->next) {
        if (!cJSON_IsNull(item)) suggestion_offer(&search, item->string);
    }
    bool mistyped = search.best && search.best_cost <= 3;
    reader_refuse(r, node, "missing_key", "each %s needs \"type\"%s%s", group->name,
                  mistyped ? ", not " : "", mistyped ? QUOTED(search.best) : "");
}

const void *read_family_member(reader *r, cJSON *node, const family *group) {
    if (!cJSON_IsObject(node)) reader_refuse_type(r, node, "an object in { }");
    cJSON *type = json_member(node, "type");
    if (!type) refuse_untyped(r, node, group);
    members given = {.object = node, .type = read_type(r, type, group)};
    sort_members(r, &given, group);
    void *def = pool_alloc(r->memory, given.type->size);
    definition_init(def, given.type);
    if (group == &COMMANDS) {
        read_command_members(r, &given, def);
    } else {
        read_members(r, &given, def, group == &CONDITIONS);
    }
    return def;
}

static void read_name(reader *r, cJSON *node, destination to) {
    // The `action` in an event's pattern is a command's type.
    bool finished = ((definition *)to.def)->record == EVENTS.members[EVENT_ACTION_FINISHED];
    if (finished && to.member->offset == offsetof(event, action)) read_type(r, node, &COMMANDS);
    read_plain_field(r, node, to);
}

static def_list read_references(reader *r, cJSON *node, const field *member) {
    bool is_list = cJSON_IsArray(node);
    int count = is_list ? read_length(r, node, member) : 1;
    const char **ids = (const char **)pool_alloc(r->memory, (size_t)count * sizeof *ids);
    cJSON *item = is_list ? node->child : node;
    for (int i = 0; i < count; i++, item = item->next)
        ids[i] = read_reference(r, item, member->accepts);
    return (def_list){(const void *)ids, count};
}

void read_field(reader *r, cJSON *node, destination to) {
    const field *member = to.member;
    void *at = destination_address(to);
    switch (member->type) {
    case FIELD_NAME:
        read_name(r, node, to);
        break;
    case FIELD_ID:
        *(const char **)at = read_id(r, node);
        break;
    case FIELD_KIND:
    case FIELD_FIGURE:
        *(const char **)at =
            read_kind(r, node, member->type == FIELD_KIND ? NAMES_KINDS : NAMES_FIGURES);
        break;
    case FIELD_POSE:
    case FIELD_CLIP:
        // The first of its choices is a word, and no clip's name.
        if (member->choices && cJSON_IsString(node) &&
            word_is(node->valuestring, member->choices[0])) {
            *(const char **)at = member->choices[0];
            break;
        }
        *(const char **)at =
            read_clip(r, node, member->type == FIELD_POSE ? NAMES_POSES : NAMES_CLIPS);
        break;
    case FIELD_REFERENCE:
        *(const char **)at = read_reference(r, node, member->accepts);
        break;
    case FIELD_REFERENCES:
        *(def_list *)at = read_references(r, node, member);
        break;
    case FIELD_ENTRY:
        *(const char **)at = read_entry(r, node, member->shelf);
        break;
    case FIELD_EMBEDDED:
        read_record(r, node, at, member->of, false);
        break;
    case FIELD_OBJECT:
        *(const void **)at = read_object(r, node, member, to.bindable);
        break;
    case FIELD_LIST:
        *(def_list *)at = read_list(r, node, member, to.def);
        break;
    case FIELD_MAP:
    case FIELD_VARIABLES:
        *(def_list *)at = read_map(r, node, member);
        break;
    case FIELD_SCRIPT:
        *(def_list *)at = read_script(r, node);
        break;
    case FIELD_CHANGE:
        *(const change **)at = read_change(r, node, to.def);
        break;
    default:
        read_plain_field(r, node, to);
    }
    definition_mark(to.def, member->offset, true);
}
