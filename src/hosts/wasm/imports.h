// What the page does for us; see imports.js.
#pragma once

#include "view/draw/draw_list.h"

// The browser draws the text, so that every script and emoji works.
float page_measure_line(void *context, const char *line, float size, bool bold);
// It also decodes the images.
image_handle page_find_image(void *context, const char *name, float *shape);
// Into the bound texture. These are the members of a raster_job.
void page_upload(image_handle image, bool round, const char *line, float size, bool bold,
                 rgba color, float x, float y, int width, int height);

// The decimal numeral from `start` up to `end`.
double page_read_number(const char *start, const char *end);

// Has the gl functions call the context in `Module.gl`, and lets go of it.
void page_bind_gl(void);
void page_unbind_gl(void);

// These draw on a 2D canvas.
void page_clear(rgba color, const bounds *crop);
void page_capsule(rgba color, float from_x, float from_y, float to_x, float to_y, float radius);
// Its corners are in the canvas's own pixels.
void page_polygon(rgba color, const vec2 *corners, int count);
void page_text(rgba color, const char *line, float size, bool bold, float x, float y, float angle);
void page_gradient(rgba above, rgba below, const vec2 corners[2]);
// An image or, with none, a glow.
void page_patch(rgba color, image_handle image, bool round, const vec2 points[3]);
