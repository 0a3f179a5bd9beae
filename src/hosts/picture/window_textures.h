// Makes the window's textures of text and images, with Cairo.
#pragma once

#include "hosts/cairo/cairo_painter.h"
#include "hosts/sdl/rasteriser.h"

rasteriser window_rasteriser(cairo_painter *brush);
