#include "format/values/directory.h"

#include "base/arena.h"
#include "catalogue/catalogue.h"

void directory_add(directory *names, name_space space, const char *name, unsigned sorts) {
    known_name *entry = name_table_exact(&names->tables[space], name);
    if (!entry) {
        entry = MEM_NEW(known_name);
        entry->name = mem_copy_text(name);
        name_table_add(&names->tables[space], entry->name, entry);
    }
    entry->sorts |= sorts;
}

static void declare_own_id(directory *names, const void *def, const record *type) {
    if (type == &RULE_RECORD && ((const rule_def *)def)->id) {
        directory_add(names, NAMES_RULES, ((const rule_def *)def)->id, ANY_SORT);
    }
    if (type == &LINK_RECORD && ((const link_def *)def)->id) {
        directory_add(names, NAMES_THINGS, ((const link_def *)def)->id, REFER_LINK);
    }
    for (unsigned kind = 0; kind < THING_KIND_COUNT; kind++) {
        if (type == SUBJECT_RECORDS[kind] && ((const thing_def *)def)->id) {
            directory_add(names, NAMES_THINGS, ((const thing_def *)def)->id, 1U << kind);
        }
    }
}

void directory_declare(directory *names, const void *def) {
    const record *type = ((const definition *)def)->record;
    declare_own_id(names, def, type);
    for (int i = 0; i < type->field_count; i++) {
        const field *member = &type->fields[i];
        const void *at = (const char *)def + member->offset;
        if (!definition_has(def, member->offset)) continue;
        if (member->type == FIELD_EMBEDDED) directory_declare(names, at);
        if (member->type == FIELD_OBJECT) directory_declare(names, *(const void *const *)at);
        if (member->type != FIELD_LIST && member->type != FIELD_SCRIPT) continue;
        const def_list *items = at;
        for (int k = 0; k < items->count; k++)
            directory_declare(names, field_list_at(member, *items, k));
    }
}

// Outer names come first, so that what a scene's names mean never depends on later commands.
static const char *find_alike(const directory *names, name_space space, const char *name) {
    if (!names) return NULL;
    const char *outer = find_alike(names->outer, space, name);
    if (outer) return outer;
    const known_name *entry = name_table_find(&names->tables[space], name);
    if (entry) return entry->name;
    bool live = names->live && space == NAMES_THINGS;
    const thing *item = live ? name_table_find(&names->live->names, name) : NULL;
    return item ? item->id : NULL;
}

// One id may be given to things of several kinds, one after another.
static known_name find_exact(const directory *names, name_space space, const char *name) {
    known_name found = {0};
    for (; names; names = names->outer) {
        const known_name *entry = name_table_exact(&names->tables[space], name);
        if (entry) found = (known_name){entry->name, found.sorts | entry->sorts};
        const thing *item =
            names->live && space == NAMES_THINGS ? world_find(names->live, name) : NULL;
        if (item) found = (known_name){item->id, found.sorts | 1U << item->kind};
    }
    return found;
}

known_name directory_find(const directory *names, name_space space, const char *name) {
    known_name found = find_exact(names, space, name);
    if (found.name) return found;
    const char *alike = find_alike(names, space, name);
    return alike ? find_exact(names, space, alike) : found;
}

static void offer_table(const name_table *table, unsigned sorts, suggestion *search) {
    for (int i = 0; i < table->bucket_count; i++) {
        for (const name_entry *entry = table->buckets[i]; entry; entry = entry->next) {
            if (((known_name *)entry->item)->sorts & sorts) suggestion_offer(search, entry->name);
        }
    }
}

static void offer_live_things(const directory *names, unsigned sorts, suggestion *search) {
    for (unsigned kind = 0; kind < THING_KIND_COUNT; kind++) {
        const list *things = &names->live->things[kind];
        for (int i = 0; i < things->count && sorts & 1U << kind; i++) {
            const char *id = ((const thing *)things->items[i])->id;
            if (!find_exact(names->outer, NAMES_THINGS, id).name) suggestion_offer(search, id);
        }
    }
}

void directory_offer(const directory *names, name_space space, unsigned sorts, suggestion *search) {
    for (; names; names = names->outer) {
        offer_table(&names->tables[space], sorts, search);
        if (names->live && space == NAMES_THINGS) offer_live_things(names, sorts, search);
    }
}
