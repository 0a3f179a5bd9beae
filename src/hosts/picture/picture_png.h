// Saves pixels as a PNG file, whole or not at all.
#pragma once

#include <cairo.h>

// Returns 0, or the errno of the failure.
int picture_png_save(cairo_surface_t *pixels, const char *path);
