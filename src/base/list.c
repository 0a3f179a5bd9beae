#include "base/list.h"

#include "base/arena.h"

#include <string.h>

void list_add(list *all, void *item) {
    if (all->count == all->capacity) {
        all->capacity = all->capacity ? all->capacity * 2 : 6;
        all->items = mem_resize(all->items, (size_t)all->capacity * sizeof(void *));
    }
    all->items[all->count++] = item;
}

int list_index(const list *all, const void *item) {
    for (int i = all->count - 1; i >= 0; i--) {
        if (all->items[i] == item) return i;
    }
    return -1;
}

void list_remove_at(list *all, int index) {
    all->count--;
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

void list_free(list *all) {
    mem_free(all->items);
    *all = (list){0};
}
