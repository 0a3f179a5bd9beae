// Which props need a tick's attention. The rest lie asleep with nothing pending, and cost nothing:
// what is worked out from them, and from solids, zones and labels, holds until `still_version`
// changes.
#pragma once

#include "world/state/world.h"

// Follows any change to a thing that the physics may not show, and its coming on stage.
void awake_props_note_change(struct world *world, thing *item);
// Before it is removed.
void awake_props_forget(struct world *world, thing *item);
// Adds the props that the physics has woken.
void awake_props_gather(struct world *world);
// Drops those that have settled. It follows prop_before_physics, which leaves them as they stay.
void awake_props_retire(struct world *world);
