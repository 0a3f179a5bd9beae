// Rods, ropes and hinges that join things. One goes when either of its ends does.
#pragma once

#include "world/state/world.h"

typedef struct linkage {
    link_def def; // owns its id, and keeps no names of ends
    anchor ends[2];
    physics_tie tie;
    float length; // now, which differs from the definition's while it draws its ends into place
    bool is_torn; // a hinge whose ends have yet to be drawn together
} linkage;

bool link_end_is_fixed(const link_def *def, int end);
// False where an end is not on stage.
bool link_add(struct world *world, const link_def *def);
// NULL where there is none. `id` may be NULL.
linkage *link_find(const struct world *world, const char *id);
void link_remove(struct world *world, linkage *joining);
// Before `item` is removed.
void links_forget(struct world *world, const thing *item);
// Whether a hinge or a rod holds it to something fixed.
bool links_pin(const struct world *world, const thing *item);

void links_before_physics(struct world *world);
void links_after_physics(struct world *world);
