// A loose object: one rigid body, simulated unless a hand holds it.
#pragma once

#include "figure/body/bones.h"
#include "world/state/world.h"

struct prop {
    thing base;
    prop_def def;
    physics_object *object;
    physics_body *body;
    hull *hulls; // one a shape, in its own coordinates
    int hull_count;
    float outer_radius, inner_radius; // about its centre of mass

    bool is_awake;         // it is in the world's list of those
    placement before;      // where it was a tick ago
    vec2 launch;           // its velocity as this tick's physics began
    bool was_still;        // a tick before that
    bool coasting;         // touching nothing as this tick's physics began
    uint32_t rebounded_at; // the tick on which it last came off a figure

    physics_tie pin;         // its pivot
    list sitters;            // of stickman
    thing_serial resting_on; // the surface that it was placed on, until it is disturbed
    placement resting_at;    // in that one's coordinates

    stickman *holder;
    side hand;
    float wield;            // how far it has gone from its `grip` to its `use_grip`
    thing_serial passed_to; // the figure that was waiting to catch it as it was thrown, or 0
    bool let_go;            // thrown or dropped, and it has touched nothing since
    bool dropped;           // rather than thrown
    uint32_t let_go_at;     // the tick
    thing_serial let_go_by; // it passes through this stickman until it is clear of it
    list passing; // the stickmen that it overlapped when set moving; the same goes for them
};

void prop_create(struct world *world, prop *item);
void prop_destroy(prop *item);
// Pins it where it now is, if it has a pivot.
void prop_pin(struct world *world, prop *item);
// Makes its body anew from its definition, where it is and moving as it is.
void prop_rebuild(struct world *world, prop *item);
// Puts it somewhere else at once, out of any solid.
void prop_place(struct world *world, prop *item, placement at);

placement prop_placement(const prop *item);
// Where a point that its definition gives is on its body, which may be mirrored.
vec2 prop_point(const prop *item, vec2 given);
// The point that a hand holds: on its body, and on the stage.
vec2 prop_local_grip(const prop *item);
vec2 prop_grip(const prop *item);
// It takes both hands.
bool prop_is_heavy(const prop *item);
int prop_seat_count(const prop *item);
bool prop_is_round(const prop *item);
// No part of it is further than this from its grip.
float prop_overhang(const prop *item);
bounds prop_bounds(const prop *item);
bounds prop_bounds_at(const prop *item, placement at);
// From the nearest of its hulls, were it at `at`, to `other`.
gap prop_gap(const prop *item, placement at, const hull *other);

void prop_before_physics(prop *item);
