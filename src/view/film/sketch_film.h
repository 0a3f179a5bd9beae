// Draws what the film adds to the stage: effects, trails and captions.
#pragma once

#include "view/draw/sketch.h"

void sketch_trails(const sketch *page);
void sketch_effects(const sketch *page);
void sketch_captions(const sketch *page);
