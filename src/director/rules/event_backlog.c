#include "director/rules/event_backlog.h"

#include "base/arena.h"

enum { LONGEST_WAIT_TICKS = TICKS_PER_SECOND, MOST_EVENTS = 50000 };

const event_batch *backlog_oldest(const struct director *director) {
    return director->backlog.count ? director->backlog.items[0] : NULL;
}

void backlog_drop_oldest(struct director *director) {
    pool_release(backlog_oldest(director)->memory);
    mem_free(backlog_oldest(director));
    list_remove_at(&director->backlog, 0);
}

static bool is_overdue(const struct director *director) {
    int weight = director->world->events.count;
    for (int i = 0; i < director->backlog.count; i++)
        weight += ((const event_batch *)director->backlog.items[i])->weight;
    return weight > MOST_EVENTS ||
           director->world->tick - backlog_oldest(director)->tick > LONGEST_WAIT_TICKS;
}

void backlog_take_events(struct director *director) {
    struct world *world = director->world;
    int end = world->events.count;
    while (director->backlog.count && is_overdue(director)) {
        backlog_drop_oldest(director);
        world_warn_of(world, OVERLOAD_EVENTS_MISSED, NULL);
    }
    int count = end - director->first_live_event;
    if (!count || !director->awaited_types) return;
    event_batch *batch = mem_alloc(sizeof *batch + (size_t)count * sizeof(offer));
    *batch = (event_batch){world->tick, pool_retain(world->event_memory), end};
    for (int i = director->first_live_event; i < end; i++) {
        const event *happened = world->events.items[i];
        if (!(director->awaited_types & event_type_bit(happened->type))) continue;
        trigger marks = {filter_bits_of_event(world, happened), event_type_bit(happened->type)};
        batch->offers[batch->count++] = (offer){marks, happened};
        batch->any.filter_bits |= marks.filter_bits;
        batch->any.type_bit |= marks.type_bit;
    }
    list_add(&director->backlog, batch);
}
