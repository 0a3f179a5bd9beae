// Draws a figure, and what it holds.
#pragma once

#include "view/draw/sketch.h"

// With what it holds.
void sketch_stickman(const sketch *page, const stickman *man);
