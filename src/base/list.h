// An ordered, growing list of pointers in the current arena. A zeroed one is empty.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct list {
    void **items;
    int count, capacity;
} list;

void list_add(list *all, void *item);
// -1 where it is absent.
int list_index(const list *all, const void *item);
// These keep the order of the rest.
void list_remove_at(list *all, int index);
void list_remove(list *all, const void *item);
// An index past the end means the end.
void list_move(list *all, int from, unsigned index);
list list_copy(const list *all);
// Frees the list's own memory, not what its items point to.
void list_free(list *all);

// Visits each item, from `*next` on and round again, until an allowance of work is spent. Then it
// returns false, and `*next` is where to go on from; else that is 0. `visit` must not change the
// list.
bool list_visit_in_turns(const list *all, int *next, uint64_t allowance,
                         void (*visit)(void *item, int index, void *context), void *context);

#ifdef __cplusplus
}
#endif
