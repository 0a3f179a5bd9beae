// The strokes that a face is made of. Lengths are in head radii, from the head's centre.
#pragma once

#include "figure/clips/expression.h"
#include "view/draw/sketch_shape.h"
#include "view/figure/sketch_figure.h"

static const rgba FACE_WHITE = 0xffffffffU;
static const rgba FACE_INK = 0x1c2029ffU;

typedef struct portrait {
    const layer *drawn;
    expression shows;
    art_frame frame;
    float radius;  // of the head, in metres
    float pixel;   // the size of one
    float middle;  // of the face, along x
    float rim;     // how far it is to the edge of the head
    float seconds; // on a clock of its own
} portrait;

enum { PATCH_MOST_CORNERS = 28 };

// A convex shape.
typedef struct patch {
    int count;
    vec2 corners[PATCH_MOST_CORNERS];
} patch;

portrait portrait_of(const layer *drawn);
// The colour of the head there, with its art and, if `dressed`, what is worn on it.
rgba portrait_skin(const portrait *face, vec2 point, bool dressed);
// White or ink, whichever shows on that colour.
rgba portrait_ink_on(rgba skin);
// The radius of a line that is wanted this thick, and has to be seen.
float portrait_line(const portrait *face, float radius);
// Whether a detail of that size would be more than a smudge.
bool portrait_shows(const portrait *face, float size);

void portrait_stroke(const portrait *face, const vec2 *points, int count, float radius, rgba color);
void portrait_fill(const portrait *face, const patch *shape, float round, rgba color);

patch patch_oval(const portrait *face, vec2 center, vec2 radii);
// Cuts off what lies beyond the line through `point`, in the direction `outward`.
void patch_cut(patch *shape, vec2 point, vec2 outward);
