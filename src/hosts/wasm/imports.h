// What the page does for us; see imports.js.
#pragma once

#include "base/color.h"
#include "base/vec2.h"

// The browser draws the text, so that every script and emoji works.
float page_measure_line(void *context, const char *line, float size);
// Into the bound texture.
void page_upload_line(const char *line, float size, rgba color, float x, float y, int width,
                      int height);

// The decimal numeral from `start` up to `end`.
double page_read_number(const char *start, const char *end);

// Has the gl functions call the context in `Module.gl`, and lets go of it.
void page_bind_gl(void);
void page_unbind_gl(void);

// These draw on a 2D canvas.
void page_clear(rgba color);
void page_capsule(rgba color, float from_x, float from_y, float to_x, float to_y, float radius);
void page_polygon(rgba color, const vec2 *corners, int count);
void page_text(rgba color, const char *line, float size, float middle_x, float baseline_y);
