// Draws the set: its backdrop, scenery, solids, and the shadows on them.
#pragma once

#include "view/draw/sketch.h"

// These two need the page to have a set. The ground stands for the floor.
void sketch_backdrop(const sketch *page);
void sketch_set_ground(const sketch *page);
void sketch_shadows(const sketch *page);

void sketch_scenery(const sketch *page, const scenery_def *def);
// At `offset` from its position, with its colours faded by `haze` to the set's horizon.
void sketch_piece(const sketch *page, const scenery_def *def, vec2 offset, float haze);
// How far a layer at that parallax stands above its place, in the stage's metres: once the floor
// has left the frame, what is far off stays in view.
float parallax_rise(const sketch *page, float parallax);

void sketch_solid(const sketch *page, const solid *block, const solid_def *def);
