// Turns the winning behaviour's wish into an ordinary action.
#pragma once

#include "director/minds/behaviors.h"
#include "director/run/director_internal.h"

// Keeps the action under way where it serves the wish, and otherwise replaces it.
void errand_pursue(struct director *director, stickman *man, const wish *wanted);
void errand_drop(mind *own);
