#include "base/name_table.h"

#include "base/arena.h"
#include "base/hash.h"

#include <string.h>

static unsigned lower_case(unsigned code) {
    bool latin = (code >= 'A' && code <= 'Z') || (code >= 0xc0 && code <= 0xde && code != 0xd7);
    bool greek = code >= 0x391 && code <= 0x3ab;
    if (latin || greek || (code >= 0x410 && code <= 0x42f)) return code + 0x20;
    // Greek capitals with an accent, and the sigma that ends a word.
    if (code == 0x386) return 0x3ac;
    if (code >= 0x388 && code <= 0x38a) return code + 0x25;
    if (code == 0x38c) return 0x3cc;
    if (code == 0x38e || code == 0x38f) return code + 0x3f;
    if (code == 0x3c2) return 0x3c3;
    if (code >= 0x400 && code <= 0x40f) return code + 0x50;
    // Latin Extended-A pairs each capital with the letter after it.
    if ((code >= 0x100 && code <= 0x137) || (code >= 0x14a && code <= 0x177)) return code | 1U;
    if ((code >= 0x139 && code <= 0x148) || (code >= 0x179 && code <= 0x17e))
        return code + code % 2;
    return code;
}

// Reads one character in lower case. Longer sequences have no case here, and go byte by byte.
static unsigned next_folded(const char **text) {
    unsigned code = (unsigned char)*(*text)++;
    if (code < 0x80) return lower_case(code);
    if ((code & 0xe0U) != 0xc0 || !**text) return code + 0x10000;
    return lower_case((code & 0x1fU) << 6 | ((unsigned char)*(*text)++ & 0x3fU));
}

bool names_alike(const char *a, const char *b) {
    while (*a && *b) {
        if (next_folded(&a) != next_folded(&b)) return false;
    }
    return *a == *b;
}

uint32_t name_hash(const char *name) {
    uint64_t hash = HASH_START;
    while (*name) hash_byte(&hash, (unsigned char)next_folded(&name));
    return (uint32_t)(hash ^ hash >> 32);
}

static name_entry **bucket_of(const name_table *table, const char *name) {
    return &table->buckets[name_hash(name) % (uint32_t)table->bucket_count];
}

static void link_entry(name_table *table, name_entry *entry) {
    name_entry **bucket = bucket_of(table, entry->name);
    entry->next = *bucket;
    *bucket = entry;
}

static void grow(name_table *table) {
    name_table old = *table;
    table->bucket_count = old.bucket_count * 2 + 5;
    table->buckets = mem_alloc((size_t)table->bucket_count * sizeof(name_entry *));
    for (int i = 0; i < old.bucket_count; i++) {
        for (name_entry *entry = old.buckets[i], *next; entry; entry = next) {
            next = entry->next;
            link_entry(table, entry);
        }
    }
    mem_free(old.buckets);
}

void name_table_add(name_table *table, const char *name, void *item) {
    if (table->count == table->bucket_count) grow(table);
    name_entry *entry = MEM_NEW(name_entry);
    *entry = (name_entry){.name = name, .item = item};
    link_entry(table, entry);
    table->count++;
}

void name_table_remove(name_table *table, const char *name) {
    if (!table->count) return;
    name_entry **link = bucket_of(table, name);
    while (*link && strcmp((*link)->name, name) != 0) link = &(*link)->next;
    name_entry *removed = *link;
    if (!removed) return;
    *link = removed->next;
    mem_free(removed);
    table->count--;
}

void *name_table_exact(const name_table *table, const char *name) {
    if (!table->count) return NULL;
    for (const name_entry *entry = *bucket_of(table, name); entry; entry = entry->next) {
        if (strcmp(entry->name, name) == 0) return entry->item;
    }
    return NULL;
}

void *name_table_find(const name_table *table, const char *name) {
    void *found = name_table_exact(table, name);
    if (found || !table->count) return found;
    for (const name_entry *entry = *bucket_of(table, name); entry; entry = entry->next) {
        if (!names_alike(entry->name, name)) continue;
        if (found) return NULL;
        found = entry->item;
    }
    return found;
}

void name_table_free(name_table *table) {
    for (int i = 0; i < table->bucket_count; i++) {
        for (name_entry *entry = table->buckets[i], *next; entry; entry = next) {
            next = entry->next;
            mem_free(entry);
        }
    }
    mem_free(table->buckets);
    *table = (name_table){0};
}
