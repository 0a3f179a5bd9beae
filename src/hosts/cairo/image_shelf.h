// A scene's images, decoded by gdk-pixbuf.
#pragma once

#include "stage/drawing.h"
#include "view/draw/draw_list.h"

#include <cairo.h>
#include <glib.h>

// A zeroed one is empty.
typedef struct image_shelf {
    GArray *images;
    image_handle cleared; // how many it has had and let go
} image_shelf;

// Has those of the stage's scene, whose file may be NULL or "-" for one in the current folder. Each
// that fails is named on standard error. Returns whether none did.
bool image_shelf_load(image_shelf *shelf, const stickstage *stage, const char *scene_path);
void image_shelf_clear(image_shelf *shelf);
// As a viewport's `find_image`.
image_handle image_shelf_find(const image_shelf *shelf, const char *name, float *shape);
// Paints it over the square from (-1, -1), its top left corner, to (1, 1).
void image_shelf_paint(const image_shelf *shelf, cairo_t *pen, image_handle image, bool round,
                       double opacity);
