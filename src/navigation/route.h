// Finds the quickest way across the ground, by walking, climbing and leaping.
#pragma once

#include "navigation/passages.h"

// Writes the passages on the way from `from` to `goal`, up to `most`; between them it walks. A goal
// whose y is NaN is reached at any level. Returns how many there are in all, or -1 for no way.
int route_find(const terrain *land, float gravity, vec2 from, vec2 goal, passage *passages,
               int most);
