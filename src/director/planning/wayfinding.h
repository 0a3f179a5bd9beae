// Shares out a tick's work on routes, so that no number of searches can stall it.
#pragma once

#include "navigation/route.h"
#include "world/state/world.h"

// As route_continue, from where the figure stands. If that is ROUTE_UNDECIDED, a later call that
// `resumes` takes the same search further.
int way_find(struct world *world, stickman *man, vec2 goal, bool resumes, passage *passages,
             int most);
// The same for a question that can do without its answer, and yields to those that cannot.
int way_glance(struct world *world, const stickman *man, vec2 goal, passage *passages, int most);
