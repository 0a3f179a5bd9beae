// Draws the floor, and the zones.
#pragma once

#include "view/draw/sketch.h"

void sketch_floor(const sketch *page);
void sketch_zone(const sketch *page, const zone_def *def);
