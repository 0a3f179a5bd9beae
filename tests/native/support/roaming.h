// Scenes and measures for the tests of behaviours.
#pragma once

#include "support/cast.h"

#include <string.h>

// Ann at the origin with these behaviours, and the start of a list of other stickmen.
#define ANN_WHO(behaviors)                                                                         \
    "'stickmen': [{'id': 'ann', 'position': [0, 0], 'behaviors': [" behaviors "]}"
#define BOB_AT(x, more) ", {'id': 'bob', 'position': [" #x ", 0]" more "}"
#define SEAT(id, kind, x) "{'id': '" id "', 'kind': '" kind "', 'position': [" #x ", 0]}"

static inline float x_of(rehearsal *r, const char *id) {
    return figure_named(r, id).position.x;
}

static inline const char *behavior_of(rehearsal *r, const char *id) {
    const mind *own = figure_named(r, id).mind;
    return BEHAVIOR_NAMES[own->bids[own->winner].type];
}

typedef struct roaming {
    float low, high;
    int changes, turns, still_ticks; // of behaviour; of facing
} roaming;

static inline roaming watch_ann(rehearsal *r, float seconds) {
    roaming seen = {INFINITY, -INFINITY};
    for (int i = 0; i < ticks_in(seconds); i++) {
        const char *was = behavior_of(r, "ann");
        int facing = figure_named(r, "ann").facing;
        play_ticks(r, 1);
        seen.low = lesser(seen.low, x_of(r, "ann"));
        seen.high = greater(seen.high, x_of(r, "ann"));
        seen.changes += strcmp(was, behavior_of(r, "ann")) != 0;
        seen.turns += facing != figure_named(r, "ann").facing;
        seen.still_ticks += figure_named(r, "ann").velocity.x == 0;
    }
    return seen;
}
