// Draws what the film adds to the stage: effects, trails and captions.
#pragma once

#include "view/draw/sketch.h"

void sketch_trails(const sketch *page);
void sketch_effects(const sketch *page);
void sketch_captions(const sketch *page);
// The height in pixels below which a title hides nothing. It eases as the title comes and goes.
float title_foot(const sketch *page);
