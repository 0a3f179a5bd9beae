// Who is inside which zone.
#pragma once

#include "world/state/world.h"

bool zone_contains(const zone *area, vec2 point);
// Brings each zone's list up to date, with an event for each change if `report` is set.
void zones_update(struct world *world, bool report);
// Something is leaving the stage, which is no `zone_left`.
void zones_forget(struct world *world, const thing *item);
