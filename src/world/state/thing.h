// What everything on stage has in common. Each kind's struct starts with a `thing` and then its
// definition, which it keeps up to date as properties are set.
#pragma once

#include "base/list.h"
#include "base/pool.h"
#include "world/state/definitions.h"

// Names a thing for as long as it is on stage, and nothing afterwards. 0 is never one.
typedef uint32_t thing_serial;

typedef struct thing {
    thing_kind kind;
    thing_serial serial;
    const char *id;
    thing_def *def;
    pool *source;         // holds what the definition points to
    uint32_t struck_at;   // the tick of its last `hit`
    thing_serial struck;  // and what that was on; 0 for the floor
    thing_serial thrower; // who last threw it
    bool fetched;         // since then, to this x:
    float fetched_to;
    thing_serial player; // whose turn it was to kick it, on this tick:
    uint32_t played_at;
} thing;

typedef struct solid {
    thing base;
    solid_def def;
    struct physics_object *object;
} solid;

typedef struct zone {
    thing base;
    zone_def def;
    list inside; // of `thing`: stickmen, then props, each in creation order
} zone;

typedef struct label {
    thing base;
    label_def def; // owns its text
} label;
