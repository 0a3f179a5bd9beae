// Draws a face, from its figure's expression.
#pragma once

#include "view/figure/sketch_figure.h"

// The eyes go under what is worn on the head, and the rest over it.
void sketch_eyes(const layer *drawn);
void sketch_brows_and_mouth(const layer *drawn);
