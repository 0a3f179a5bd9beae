#include "hosts/sdl/mesh.h"

static const float HALF_FRINGE = 0.5F;
// Stops the fringe of a sharp corner from growing into a spike.
static const float LEAST_MITRE_SPAN = 0.25F;

static vec2 outward(vec2 from, vec2 to) {
    return v2_left(v2_direction(v2_sub(from, to), v2(0, 0)));
}

static void add_vertex(mesh *batch, vec2 at, rgba color) {
    batch->vertices[batch->vertex_count++] = (SDL_Vertex){
        .position = {at.x, at.y},
        .color = {(Uint8)(color >> 24), (Uint8)(color >> 16), (Uint8)(color >> 8), (Uint8)color},
    };
}

static void add_triangle(mesh *batch, int a, int b, int c) {
    batch->indices[batch->index_count++] = a;
    batch->indices[batch->index_count++] = b;
    batch->indices[batch->index_count++] = c;
}

bool mesh_has_room(const mesh *batch, const outline *edge) {
    return batch->vertex_count / 2 + edge->count <= MESH_MAX_CORNERS;
}

void mesh_add(mesh *batch, const outline *edge, rgba color) {
    int count = edge->count;
    int first = batch->vertex_count;
    rgba inner = color_fade(color, edge->opacity);
    rgba outer = color_fade(color, 0);

    vec2 before = outward(edge->corners[count - 1], edge->corners[0]);
    for (int i = 0; i < count; i++) {
        int next = i + 1 < count ? i + 1 : 0;
        vec2 after = outward(edge->corners[i], edge->corners[next]);
        float span = greater(1 + v2_dot(before, after), LEAST_MITRE_SPAN);
        vec2 mitre = v2_scale(v2_add(before, after), HALF_FRINGE / span);
        add_vertex(batch, v2_sub(edge->corners[i], mitre), inner);
        add_vertex(batch, v2_add(edge->corners[i], mitre), outer);
        add_triangle(batch, first + 2 * i, first + 2 * i + 1, first + 2 * next + 1);
        add_triangle(batch, first + 2 * i, first + 2 * next + 1, first + 2 * next);
        before = after;
    }

    // Cutting off every other corner gives few long triangles, where a fan would give many.
    for (int stride = 1; stride < count; stride *= 2) {
        for (int i = 0; i + stride < count; i += 2 * stride) {
            int last = i + 2 * stride < count ? i + 2 * stride : 0;
            if (last == i) continue;
            add_triangle(batch, first + 2 * i, first + 2 * (i + stride), first + 2 * last);
        }
    }
}

bool mesh_flush(mesh *batch, SDL_Renderer *renderer) {
    bool drawn = batch->index_count == 0 ||
                 SDL_RenderGeometry(renderer, NULL, batch->vertices, batch->vertex_count,
                                    batch->indices, batch->index_count) == 0;
    batch->vertex_count = batch->index_count = 0;
    return drawn;
}
