// Finds items by name: exactly, else ignoring case where only one fits. It lives in the current
// arena and borrows the names. A zeroed one is empty.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct name_entry {
    const char *name;
    void *item;
    struct name_entry *next;
} name_entry;

typedef struct name_table {
    name_entry **buckets;
    int bucket_count, count;
} name_table;

void name_table_add(name_table *table, const char *name, void *item);
void name_table_remove(name_table *table, const char *name);
void *name_table_exact(const name_table *table, const char *name);
void *name_table_find(const name_table *table, const char *name);
void name_table_free(name_table *table);

// Whether two names differ at most in letter case (Latin, Greek and Cyrillic).
bool names_alike(const char *a, const char *b);
// The same for names that are alike.
uint32_t name_hash(const char *name);
