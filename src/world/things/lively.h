// Which props need a tick's attention. The rest lie asleep with nothing pending, and cost nothing:
// what is worked out from them, and from solids, zones and labels, holds until `still_version`
// changes.
#pragma once

#include "world/state/world.h"

// Follows any change to a thing that the physics may not show, and its coming on stage.
void lively_note_change(world *stage, thing *item);
// Before it is removed.
void lively_forget(world *stage, thing *item);
// Adds the props that the physics has woken.
void lively_gather(world *stage);
// Drops those that have settled. It follows prop_before_physics, which leaves them as they stay.
void lively_retire(world *stage);
