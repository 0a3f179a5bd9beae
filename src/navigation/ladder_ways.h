// Where a ladder can be got on and off, and which way round a figure fits on it.
#pragma once

#include "figure/body/terrain.h"
#include "figure/moves/set/ladder.h"

enum { MOST_LADDER_LANDINGS = 16 };

// The places to stand beside it, on both sides and at every level. Returns how many.
int ladder_landings(const terrain *land, const ladder *rails, vec2 found[MOST_LADDER_LANDINGS]);
// Plans the way between two of them. False where something is in the way.
bool ladder_plan_between(const terrain *land, const ladder *rails, vec2 from, vec2 to,
                         ladder_plan *plan);
// Whether another of the `landings`, on the same level, would save it from starting backward.
bool ladder_has_better_foot(const ladder_plan *plan, const vec2 *landings, int count);
// Plans for a player at `feet`, as far up or down as a ladder that is at hand goes.
bool ladder_plan_at_hand(const terrain *land, ladder_list all, vec2 feet, bool stands, float facing,
                         float direction, ladder_plan *plan);
