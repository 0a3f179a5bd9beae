// Saves pixels as a PNG file, whole or not at all.
#pragma once

#include "hosts/picture/picture_canvas.h"

// Returns 0, or the errno of the failure.
int picture_png_save(const picture_pixels *pixels, const char *path);
