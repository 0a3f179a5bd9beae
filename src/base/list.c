#include "base/list.h"

#include "base/arena.h"
#include "base/work.h"

#include <string.h>

void list_add(list *all, void *item) {
    if (all->count == all->capacity) {
        all->capacity = all->capacity ? all->capacity * 2 : 6;
        all->items = mem_resize(all->items, (size_t)all->capacity * sizeof(void *));
    }
    all->items[all->count++] = item;
}

int list_index(const list *all, const void *item) {
    int index = all->count - 1;
    while (index >= 0 && all->items[index] != item) index--;
    work_spend((uint64_t)(all->count - index));
    return index;
}

void list_remove_at(list *all, int index) {
    all->count--;
    work_spend((uint64_t)(all->count - index) / 4);
    memmove(all->items + index, all->items + index + 1,
            (size_t)(all->count - index) * sizeof(void *));
}

void list_remove(list *all, const void *item) {
    int index = list_index(all, item);
    if (index >= 0) list_remove_at(all, index);
}

void list_move(list *all, int from, unsigned index) {
    int to = index < (unsigned)all->count ? (int)index : all->count - 1;
    void *moved = all->items[from];
    for (; from < to; from++) all->items[from] = all->items[from + 1];
    for (; from > to; from--) all->items[from] = all->items[from - 1];
    all->items[to] = moved;
}

list list_copy(const list *all) {
    list copy = {0};
    for (int i = 0; i < all->count; i++) list_add(&copy, all->items[i]);
    return copy;
}

void list_free(list *all) {
    mem_free(all->items);
    *all = (list){0};
}

bool list_visit_in_turns(const list *all, int *next, uint64_t allowance,
                         void (*visit)(void *item, int index, void *context), void *context) {
    uint64_t until = work_done() + allowance;
    int index = *next < all->count ? *next : 0;
    for (int left = all->count; left > 0; left--) {
        *next = index;
        if (work_done() >= until) return false;
        visit(all->items[index], index, context);
        index = index + 1 < all->count ? index + 1 : 0;
    }
    *next = 0;
    return true;
}
