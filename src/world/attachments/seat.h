// The tie between a sitter's pelvis and a point of a prop.
#pragma once

#include "world/state/thing.h"

// On the prop's body, and on the stage.
vec2 seat_local_point(const prop *item, int index);
vec2 seat_point(const prop *item, int index);
bool seat_is_free(const prop *item, int index);
// It is in nobody's hand, and the right way up.
bool seat_is_usable(const prop *item);
// 1 or -1; 0 where either will do.
float seat_direction(const prop *item, int index);
// Whether a motor takes its seats round, to be got on and off at the bottom.
bool seat_goes_round(const prop *item);
// The bottom of that round.
vec2 seat_lowest_point(const prop *item, int index);

// It stands in front of the seat, and starts to sit down.
void seat_take(stickman *man, prop *item, int index);
// Frees the tie, and nothing more.
void seat_untie(stickman *man);

// For a stickman that has a seat.
void seat_before_physics(stickman *man);
// Returns whether it is thrown off.
bool seat_after_physics(stickman *man);
