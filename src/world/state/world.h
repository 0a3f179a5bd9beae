// What is on stage. It lives in the current arena and owns its things.
#pragma once

#include "base/name_table.h"
#include "base/random.h"
#include "figure/moves/set/ladder_shape.h"
#include "physics/physics.h"
#include "world/state/event.h"
#include "world/state/overload.h"
#include "world/state/thing.h"

#define FLOOR_ID "floor"

typedef struct pointer_state {
    vec2 position, pressed_at;
    bool down, dragging;
    bool has_come; // until then it has no position
    thing_serial pressed_on;
} pointer_state;

// What every figure's controls ask of the keyboard, worked out once a tick.
typedef struct keys_read {
    int pressed_count;
    const char *pressed[32];         // in this tick, each once
    bool is_named[CONTROL_COUNT][2]; // each usual key, by some figure's controls
} keys_read;

struct world {
    uint32_t tick;
    world_def def;
    physics *physics;
    physics_object *floor;
    uint32_t seed;
    random_source rng;
    list things[THING_KIND_COUNT]; // each in creation order
    list fixed_props; // the physics does not have these, so its searches do not find them
    list awake_props; // the props that may do something, in creation order: see awake_props.h
    uint32_t still_version;
    uint32_t zoned_version; // what that was when the zones last began to look at every prop
    list links;             // of `linkage`, in creation order
    list moving_solids;     // those that moved in the last tick, or are to in this
    ladder_list ladders;    // see ladders.h
    bool ladders_are_stale;
    list ropers; // the stickmen that have a rope out
    name_table names;
    thing_serial last_serial;
    uint32_t made_up_ids;
    float largest_scale; // of any figure that has been on stage
    list variables;      // of `named_value`, in creation order; it owns their text
    name_table variable_names;
    list keys_down; // of owned text
    keys_read keys;
    bool has_touches; // that a removed thing must be taken out of
    int route_probes; // that searches for routes have used on this tick
    pointer_state pointer;
    list events; // of `event`: this tick's, in order
    list hits;   // of `hit`: those of this tick that did something
    pool *event_memory;
    // Where each kind of work goes on from, after a tick that had too much of it.
    struct turns {
        int minds, queues, missiles, blows, zones, touches;
    } turns;
    int zones_behind; // how many have not looked at every prop since `zoned_version`
    int zone_members; // the things in each zone, summed
    uint32_t quiet_until[OVERLOAD_COUNT];
};

// Both return NULL for what is not on stage. The id is matched exactly, and may be NULL.
thing *world_find(const struct world *world, const char *id);
thing *world_thing(const struct world *world, thing_serial serial);

// Moves to the next tick, forgetting the last one's events.
void world_begin_tick(struct world *world);
// Copies the event and its text.
void world_emit(struct world *world, const event *happened);
// Sends a `warning`, unless that one was sent in the last five seconds. `source` may be NULL.
void world_warn_of(struct world *world, overload what, const char *source);
