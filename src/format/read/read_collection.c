#include "format/read/read_collection.h"

#include "catalogue/catalogue.h"
#include "format/read/read_record.h"
#include "format/read/read_script.h"

#include <string.h>

void refuse_duplicate_key(reader *r, const cJSON *item) {
    reader_refuse(r, item, "duplicate_key", "duplicate key %s; give it once", QUOTED(item->string));
}

void note_key(reader *r, name_table *seen, cJSON *item) {
    if (name_table_exact(seen, item->string)) refuse_duplicate_key(r, item);
    name_table_add(seen, item->string, item);
}

// A record that starts with its "type" may be given as just that word.
static void spell_out(reader *r, cJSON *node) {
    cJSON *type = cJSON_CreateString(node->valuestring);
    reader_need(r, type);
    type->valueint = node->valueint;
    json_set_type(node, cJSON_Object);
    cJSON_AddItemToObjectCS(node, "type", type);
}

static void read_item(reader *r, cJSON *node, void *def, const field *member, bool bindable) {
    if (cJSON_IsString(node) && strcmp(member->of->fields[0].name, "type") == 0) spell_out(r, node);
    read_record(r, node, def, member->of, bindable);
}

const void *read_object(reader *r, cJSON *node, const field *member, bool bindable) {
    if (member->family) return read_family_member(r, node, member->family);
    void *def = pool_alloc(r->memory, member->of->size);
    read_item(r, node, def, member, bindable);
    return def;
}

static reading_scope scope_inside(reading_scope scope, const field *member, const void *holder) {
    const record *type = ((const definition *)holder)->record;
    if (type == &RULE_RECORD) scope.in_rule = true;
    if (member->family != &COMMANDS) return scope;
    if (type == SUBJECT_RECORDS[THING_STICKMAN]) {
        const char *id = ((const thing_def *)holder)->id;
        scope = (reading_scope){.owner = id ? id : "$self"};
    }
    scope.in_sequence = true;
    return scope;
}

static def_list read_commands(reader *r, cJSON *node, int count) {
    size_t most = (size_t)count;
    for (const cJSON *item = node->child; item; item = item->next) {
        if (cJSON_IsString(item)) most += (size_t)count_lines_among_commands(item);
    }
    const command **orders = pool_alloc(r->memory, most * sizeof(const command *));
    count = 0;
    int place = 0;
    for (cJSON *item = node->child; item; item = item->next, place++) {
        int first = count;
        if (cJSON_IsString(item)) {
            count += read_lines_among_commands(r, item, orders + count);
        } else {
            orders[count++] = read_family_member(r, item, &COMMANDS);
        }
        while (first < count) ((command *)orders[first++])->place = place;
    }
    if (r->names) replace_lines_by_commands(node);
    return (def_list){(const void *)orders, count};
}

static def_list read_items(reader *r, cJSON *node, const field *member, int count) {
    size_t size = member->family ? sizeof(void *) : member->of->size;
    char *items = pool_alloc(r->memory, (size_t)count * size);
    char *def = items;
    for (cJSON *item = node->child; item; item = item->next, def += size) {
        if (member->family) {
            *(const void **)def = read_object(r, item, member, false);
        } else {
            read_item(r, item, def, member, false);
        }
    }
    return (def_list){items, count};
}

def_list read_list(reader *r, cJSON *node, const field *member, const void *holder) {
    int count = read_length(r, node, member);
    reading_scope outer = r->scope;
    r->scope = scope_inside(outer, member, holder);
    def_list items = member->family == &COMMANDS ? read_commands(r, node, count)
                                                 : read_items(r, node, member, count);
    r->scope = outer;
    return items;
}

static const char *read_entry_name(reader *r, name_table *seen, cJSON *item) {
    text_span word = word_trim(item->string);
    if (!word.length) reader_refuse(r, item, "wrong_type", "a name cannot be empty");
    for (size_t i = 0; i < word.length; i++) item->string[i] = word.start[i];
    item->string[word.length] = '\0';
    note_key(r, seen, item);
    return pool_copy_text(r->memory, item->string);
}

static bool is_entry(const cJSON *item) {
    return !cJSON_IsNull(item) && !key_is_kept(item->string);
}

def_list read_map(reader *r, cJSON *node, const field *member) {
    if (!cJSON_IsObject(node)) reader_refuse_type(r, node, "an object in { }");
    int count = 0;
    for (const cJSON *item = node->child; item; item = item->next) count += is_entry(item);
    check_count(r, node, member, count);
    bool values = member->type == FIELD_VARIABLES;
    size_t size = values ? sizeof(named_value) : sizeof(named_def);
    void *entries = pool_alloc(r->memory, (size_t)count * size);
    name_table seen = {0};
    int index = 0;
    for (cJSON *item = node->child; item; item = item->next) {
        if (!is_entry(item)) {
            note_key(r, &seen, item);
            continue;
        }
        const char *name = read_entry_name(r, &seen, item);
        if (values) {
            ((named_value *)entries)[index++] = (named_value){name, read_value(r, item, false)};
        } else {
            ((named_def *)entries)[index++] =
                (named_def){name, read_object(r, item, member, false)};
        }
    }
    name_table_free(&seen);
    return (def_list){entries, count};
}
