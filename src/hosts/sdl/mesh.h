// A batch of triangles. Each shape gets a fringe, one pixel wide, that fades to nothing: its edge
// is then smooth whether or not the target is multisampled.
#pragma once

#include "base/color.h"
#include "hosts/sdl/outline.h"

#include <SDL.h>

enum { MESH_MAX_CORNERS = 4096 };

typedef struct mesh {
    int vertex_count, index_count;
    SDL_Vertex vertices[2 * MESH_MAX_CORNERS]; // a corner has an inner one and an outer one
    int indices[9 * MESH_MAX_CORNERS];         // and at most one triangle inside, two of fringe
} mesh;

bool mesh_has_room(const mesh *batch, const outline *edge);
void mesh_add(mesh *batch, const outline *edge, rgba color);
// Draws the batch and empties it.
bool mesh_flush(mesh *batch, SDL_Renderer *renderer);
