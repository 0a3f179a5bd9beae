// A loose object: one rigid body, simulated unless a hand holds it.
#pragma once

#include "figure/skeleton.h"
#include "world/world.h"

struct prop {
    thing base;
    prop_def def;
    physics_object *object;
    physics_body *body;
    hull *hulls; // one a shape, in its own coordinates
    int hull_count;
    float outer_radius, inner_radius; // about its centre of mass

    placement before;      // where it was a tick ago
    vec2 launch;           // its velocity as this tick's physics began
    bool coasting;         // touching nothing as this tick's physics began
    uint32_t rebounded_at; // the tick on which it last came off a figure

    stickman *holder;
    side hand;
    bool let_go;            // thrown or dropped, and it has touched nothing since
    bool dropped;           // rather than thrown
    uint32_t let_go_at;     // the tick
    thing_serial let_go_by; // it passes through this stickman until it is clear of it
    list passing; // the stickmen that it overlapped when set moving; the same goes for them
};

void prop_create(world *stage, prop *item);
void prop_destroy(prop *item);
// Makes its body anew from its definition, where it is and moving as it is.
void prop_rebuild(world *stage, prop *item);
// Puts it somewhere else at once, out of any solid.
void prop_place(world *stage, prop *item, placement at);

placement prop_placement(const prop *item);
vec2 prop_grip(const prop *item);
// No part of it is further than this from its grip.
float prop_overhang(const prop *item);
bounds prop_bounds(const prop *item);
// From the nearest of its hulls, were it at `at`, to `other`.
gap prop_gap(const prop *item, placement at, const hull *other);

void prop_before_physics(prop *item, float gravity, int substeps);
void prop_after_physics(prop *item, float gravity, int substeps);
