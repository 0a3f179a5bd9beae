// Props in hands: taking hold, carrying without passing through solids, and letting go.
#pragma once

#include "figure/body/bones.h"
#include "world/state/world.h"

static const float HEAVIEST_PROP = 40;

// It holds neither a prop nor a rope.
bool hand_is_free(const stickman *man, side which);
// Nor do its hands have hold of another figure.
bool has_a_free_hand(const stickman *man);
// Whether a held prop is in as many hands as its mass needs.
bool hands_suit(const stickman *man, const prop *item);
// Where the other hand goes on a heavy prop.
vec2 second_hand_place(const stickman *man, vec2 grip);
// Where a prop sits in a hand at `hand`, whose forearm is at `forearm` for a figure facing right.
placement hold_placement(const prop *item, vec2 hand, float forearm, float turn);

// The hand is at the prop's grip. The prop stops simulating, and turns to its grip from there.
void hand_take(struct world *world, stickman *man, side which, prop *item);
// The prop simulates again from where it is. Reports nothing.
void hand_release(struct world *world, prop *item, vec2 velocity, float spin);
// Releases it, and reports the drop.
void hand_drop(struct world *world, prop *item, drop_cause cause);
void hands_disarm(struct world *world, stickman *man);

// After posing: moves each held prop with its hand. Where a solid is in the way the arm yields,
// and a prop that it can no longer reach is dropped.
void hands_carry(struct world *world, stickman *man);
// After a teleport.
void hands_bring_along(struct world *world, stickman *man);
// A light prop that it holds, and of two the heavier; else NULL.
prop *weapon_in_hand(const stickman *man);
