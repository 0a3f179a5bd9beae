// Who is inside which zone.
#pragma once

#include "world/state/world.h"

bool zone_contains(const zone *area, vec2 point);
// Brings each zone's list up to date, with an event for each change. Too many take turns.
void zones_update(struct world *world);
// The same as a scene starts, with no events.
void zones_open(struct world *world);
// Something is leaving the stage, which is no `zone_left`.
void zones_forget(struct world *world, thing *item);
