// One figure with another over its shoulder.
#pragma once

#include "world/attachments/pairing.h"

// Of the carrier's own mass.
static const float HEAVIEST_FIGURE = 1.5F;

// From 0 to 1.5: how much of its own weight it would bear.
float carrying_burden(const stickman *carrier, const stickman *load);
// Where a hand holds the other, when that is so far `raised`.
vec2 carrying_grip(const stickman *carrier, const stickman *load, side hand, float raised);
// It has hold of its partner, who is still on the ground. Its action sets `pair.raised` from there.
void carrying_begin(struct world *world, stickman *carrier);

void carrying_before_physics(stickman *carrier);
// For one that is carried, once the carrier is posed: before its own pose is made, and after.
void carrying_place(stickman *load);
void carrying_hold(stickman *load);
// For any figure, before the physics: it goes limp if it has been dropped.
void carrying_notice_drop(struct world *world, stickman *man);
