// The events that the rules have yet to get through, by the tick that they happened in. There is
// more than this tick's only when they could not keep up.
#pragma once

#include "director/rules/rule_filter.h"
#include "director/run/director_internal.h"

typedef struct offer {
    trigger marks;
    const event *happened;
} offer;

typedef struct event_batch {
    uint32_t tick;
    pool *memory; // holds the events
    int weight;   // how many of them, of any type
    trigger any;  // all of the offers' marks
    int count;
    offer offers[];
} event_batch;

// Adds this tick's events of the types that rules wait for. Drops, with a warning, what has waited
// for too long or takes too much room.
void backlog_take_events(struct director *director);
// NULL where there is none.
const event_batch *backlog_oldest(const struct director *director);
void backlog_drop_oldest(struct director *director);
