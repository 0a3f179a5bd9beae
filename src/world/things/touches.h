// Notices when a figure's body, any part of it, comes to overlap another figure or a prop.
#pragma once

#include "world/state/world.h"

// Without `report`, it only takes note of what touches already.
void touches_update(struct world *world, bool report);
void touches_forget(struct world *world, const thing *gone);
