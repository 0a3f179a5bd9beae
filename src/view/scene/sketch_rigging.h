// Draws ropes and links.
#pragma once

#include "view/draw/sketch.h"

static const rgba METAL_COLOR = 0x59616fffU;

// Links go behind the props; their pins, and the figures' ropes, in front.
void sketch_lines(const sketch *page);
void sketch_pins_and_ropes(const sketch *page);
