// A batch of triangles. Each shape gets a fringe, one pixel wide, that fades to nothing: its edge
// is then smooth whether or not the target is multisampled.
#pragma once

#include "base/color.h"
#include "view/draw/outline.h"

#include <SDL.h>

enum { MESH_MAX_CORNERS = 4096, MESH_QUAD_CORNERS = 2, MESH_GLOW_CORNERS = 48 * GLOW_STEPS * 2 };

typedef struct mesh {
    int vertex_count, index_count;
    SDL_Vertex vertices[2 * MESH_MAX_CORNERS]; // a corner has an inner one and an outer one
    int indices[9 * MESH_MAX_CORNERS];         // and at most one triangle inside, two of fringe
} mesh;

bool mesh_has_room(const mesh *batch, int corners);
void mesh_add(mesh *batch, const outline *edge, rgba color);
// These two have no fringe. A quad's first two corners have the first colour, and its texture
// starts at the first corner. It needs room for MESH_QUAD_CORNERS, and a glow for
// MESH_GLOW_CORNERS.
void mesh_add_quad(mesh *batch, const vec2 corners[4], rgba first, rgba second);
void mesh_add_glow(mesh *batch, vec2 center, vec2 right, vec2 up, rgba color);
// Draws the batch and empties it. `texture` may be NULL.
bool mesh_flush(mesh *batch, SDL_Renderer *renderer, SDL_Texture *texture);
