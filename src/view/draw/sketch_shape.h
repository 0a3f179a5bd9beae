// Draws the shapes that props, figures and scenery are made of.
#pragma once

#include "view/draw/sketch.h"

// Where the origin and the unit vectors of some art come to lie.
typedef struct art_frame {
    vec2 origin, right, up;
} art_frame;

// Stretched, and then turned and moved.
art_frame art_frame_at(placement at, vec2 scale);
vec2 art_point(art_frame frame, vec2 local);
// `round` widens it.
hull art_outline(const shape_def *shape, art_frame frame, float round);

// One whose image is not to be had is drawn in its colour.
void sketch_shape(const sketch *page, const shape_def *shape, art_frame frame, float round,
                  rgba color);
// A glow that fills its box.
void sketch_soft_shape(const sketch *page, const shape_def *shape, art_frame frame, rgba color);
// 0 where the host has none of that name, which may be NULL. `shape` is its width over its height.
image_handle sketch_find_image(const sketch *page, const char *name, float *shape);
