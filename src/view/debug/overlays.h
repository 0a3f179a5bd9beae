// The views that a viewport's `overlays` ask for.
#pragma once

#include "director/director.h"
#include "view/draw/sketch.h"

// The size of an overlay's text, in pixels.
float overlay_em(const sketch *page);
// Starts at `at` for a `direction` of 1, ends there for -1, and is centred on it for 0.
void overlay_text(const sketch *page, vec2 at, float size, float direction, const char *line,
                  rgba color);

// These two draw in pixels.
void overlay_keys(const sketch *page, const struct director *director);
void overlay_timing(const sketch *page);

void sketch_overlays(const sketch *page, const struct director *director);
