// What is on stage, and one tick of its motion. It lives in the current arena and owns its things.
#pragma once

#include "base/name_table.h"
#include "base/random.h"
#include "physics/physics.h"
#include "world/camera.h"
#include "world/state/event.h"
#include "world/state/thing.h"

#define FLOOR_ID "floor"

typedef struct stickman stickman;
typedef struct prop prop;

typedef struct pointer_state {
    vec2 position, pressed_at;
    bool down, dragging;
    bool has_come; // until then it has no position
    thing_serial pressed_on;
} pointer_state;

struct world {
    uint32_t tick;
    world_def def;
    struct camera camera;
    physics *physics;
    physics_object *floor;
    random_source rng;
    list things[THING_KIND_COUNT]; // each in creation order
    list awake_props; // the props that may do something, in creation order: see awake_props.h
    uint32_t still_version;
    uint32_t zoned_version; // what that was when the zones last looked at every prop
    list links;             // of `linkage`, in creation order
    list ropers;            // the stickmen that have a rope out
    name_table names;
    thing_serial last_serial;
    uint32_t made_up_ids;
    float largest_scale; // of any figure that has been on stage
    list variables;      // of `named_value`, in creation order; it owns their text
    name_table variable_names;
    list keys_down; // of owned text
    pointer_state pointer;
    list events; // of `event`: this tick's, in order
    pool *event_memory;
};

struct world *world_create(void);
// Clears the stage and sets it up anew, empty. The tick count and this tick's events stay.
void world_reset(struct world *world, const world_def *def, const camera_def *view, uint32_t seed);
// Once the scene's things are added: frames them, and notes who is in which zone from the start.
void world_open(struct world *world);
// Follows a change of `world->def`.
void world_apply_settings(struct world *world);

// `def` is complete, with an unused id, and starts the struct of its kind. Retains `source`.
thing *world_add(struct world *world, thing_kind kind, const thing_def *def, pool *source);
void world_remove(struct world *world, thing *item);
// Both return NULL for what is not on stage. The id is matched exactly, and may be NULL.
thing *world_find(const struct world *world, const char *id);
thing *world_thing(const struct world *world, thing_serial serial);
// What "kind:" calls it. NULL where it has none.
const char *thing_kind_name(const thing *item);
// Whether it is meant by `selector`: its id, "kind:NAME" or "tag:NAME".
bool thing_is(const thing *item, const char *selector);
// A stickman's is between its feet, a prop's its origin.
vec2 thing_position(const thing *item);
// A stickman's pelvis, a prop's centre of mass.
vec2 thing_center(const thing *item);
vec2 thing_velocity(const thing *item);
bounds thing_bounds(const thing *item);
// From a stickman or a prop to `other`.
gap thing_gap(const thing *item, const hull *other);
// The id of what is at a point: the nearest stickman or prop, else a solid, FLOOR_ID or a zone.
const char *world_pick(const struct world *world, vec2 point, float radius);

// Moves to the next tick, forgetting the last one's events.
void world_begin_tick(struct world *world);
// Drives the figures, steps the physics, poses the figures and reports contacts.
void world_move(struct world *world);
// Reports who has entered and left zones, and moves the camera.
void world_end_tick(struct world *world);
// Copies the event and its text.
void world_emit(struct world *world, const event *happened);
void world_hash(const struct world *world, uint64_t *hash);
