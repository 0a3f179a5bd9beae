// An array of plain values in the arena, for the stepper and the patches to Box2D.
#pragma once

#include "../base/arena.h"

template <typename Item> struct growing_array {
    Item *items = nullptr;
    int count = 0;
    int capacity = 0;

    growing_array() = default;
    growing_array(const growing_array &) = delete;
    growing_array &operator=(const growing_array &) = delete;
    ~growing_array() { mem_free(items); }

    void Add(Item item) {
        if (count == capacity) grow();
        items[count++] = item;
    }
    Item *begin() const { return items; }
    Item *end() const { return items + count; }

private:
    // It never shrinks, so it starts with room for a ragdoll: a fall then leaves no more in use.
    void grow() {
        capacity = capacity > 0 ? 2 * capacity : 64;
        items = static_cast<Item *>(mem_resize(items, sizeof(Item) * capacity));
    }
};
