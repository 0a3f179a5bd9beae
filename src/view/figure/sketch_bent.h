// Draws what lies along the spine, curved as the spine is.
#pragma once

#include "view/draw/sketch_shape.h"
#include "view/figure/sketch_figure.h"

// Whether its curve is enough to be seen.
bool spine_shows_bend(const layer *drawn);
void sketch_spine(const layer *drawn, rgba color);
// `frame` places the shape on a straight torso that points up from the origin.
void sketch_on_spine(const layer *drawn, const shape_def *shape, art_frame frame, rgba color);
