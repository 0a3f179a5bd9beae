#include "hosts/sdl/mesh.h"

static const float HALF_FRINGE = 0.5F;
// Stops the fringe of a sharp corner from growing into a spike.
static const float LEAST_MITRE_SPAN = 0.25F;

static vec2 outward(vec2 from, vec2 to) {
    return v2_left(v2_direction(v2_sub(from, to), v2(0, 0)));
}

static SDL_Color sdl_color(rgba color) {
    return (SDL_Color){(Uint8)(color >> 24), (Uint8)(color >> 16), (Uint8)(color >> 8),
                       (Uint8)color};
}

// These two return the next free place. A count kept in the batch would be fetched and stored for
// each number, as any of them might be it.
static SDL_Vertex *put_vertex(SDL_Vertex *place, vec2 at, SDL_Color color) {
    place->position = (SDL_FPoint){at.x, at.y};
    place->color = color;
    return place + 1;
}

static int *put_triangle(int *place, int a, int b, int c) {
    place[0] = a;
    place[1] = b;
    place[2] = c;
    return place + 3;
}

bool mesh_has_room(const mesh *batch, int corners) {
    return batch->vertex_count / 2 + corners <= MESH_MAX_CORNERS;
}

void mesh_add(mesh *batch, const outline *edge, rgba color) {
    int count = edge->count;
    int first = batch->vertex_count;
    SDL_Vertex *vertex = batch->vertices + first;
    int *index = batch->indices + batch->index_count;
    SDL_Color inner = sdl_color(color_fade(color, edge->opacity));
    SDL_Color outer = sdl_color(color_fade(color, 0));

    vec2 before = outward(edge->corners[count - 1], edge->corners[0]);
    for (int i = 0; i < count; i++) {
        int next = i + 1 < count ? i + 1 : 0;
        vec2 after = outward(edge->corners[i], edge->corners[next]);
        float span = greater(1 + v2_dot(before, after), LEAST_MITRE_SPAN);
        vec2 mitre = v2_scale(v2_add(before, after), HALF_FRINGE / span);
        vertex = put_vertex(vertex, v2_sub(edge->corners[i], mitre), inner);
        vertex = put_vertex(vertex, v2_add(edge->corners[i], mitre), outer);
        index = put_triangle(index, first + 2 * i, first + 2 * i + 1, first + 2 * next + 1);
        index = put_triangle(index, first + 2 * i, first + 2 * next + 1, first + 2 * next);
        before = after;
    }

    // Cutting off every other corner gives few long triangles, where a fan would give many.
    for (int stride = 1; stride < count; stride *= 2) {
        for (int i = 0; i + stride < count; i += 2 * stride) {
            int last = i + 2 * stride < count ? i + 2 * stride : 0;
            if (last == i) continue;
            index = put_triangle(index, first + 2 * i, first + 2 * (i + stride), first + 2 * last);
        }
    }
    batch->vertex_count += 2 * count;
    batch->index_count = (int)(index - batch->indices);
}

void mesh_add_quad(mesh *batch, const vec2 corners[4], rgba first, rgba second) {
    int start = batch->vertex_count;
    for (int i = 0; i < 4; i++) {
        put_vertex(&batch->vertices[start + i], corners[i], sdl_color(i < 2 ? first : second));
        batch->vertices[start + i].tex_coord = (SDL_FPoint){i == 1 || i == 2, i >= 2};
    }
    int *index = put_triangle(batch->indices + batch->index_count, start, start + 1, start + 2);
    put_triangle(index, start, start + 2, start + 3);
    batch->vertex_count += 4;
    batch->index_count += 6;
}

void mesh_add_glow(mesh *batch, vec2 center, vec2 right, vec2 up, rgba color) {
    const int most = MESH_GLOW_CORNERS / (GLOW_STEPS * MESH_QUAD_CORNERS);
    int slices = (int)clamp(2 * sqrtf(v2_length(right) + v2_length(up)), 6, (float)most);
    vec2 before = right;
    for (int slice = 1; slice <= slices; slice++) {
        vec2 turn = v2_heading(2 * PI * (float)(slice % slices) / (float)slices);
        vec2 after = v2_add_scaled(v2_scale(right, turn.x), up, turn.y);
        for (int ring = 0; ring < GLOW_STEPS; ring++) {
            vec2 corners[4];
            for (int i = 0; i < 4; i++) {
                corners[i] = v2_add_scaled(center, i == 1 || i == 2 ? after : before,
                                           (float)(ring + (i >= 2)) / GLOW_STEPS);
            }
            mesh_add_quad(batch, corners, color_fade(color, GLOW_FALLOFF[ring]),
                          color_fade(color, GLOW_FALLOFF[ring + 1]));
        }
        before = after;
    }
}

bool mesh_flush(mesh *batch, SDL_Renderer *renderer, SDL_Texture *texture) {
    bool drawn = batch->index_count == 0 ||
                 SDL_RenderGeometry(renderer, texture, batch->vertices, batch->vertex_count,
                                    batch->indices, batch->index_count) == 0;
    batch->vertex_count = batch->index_count = 0;
    return drawn;
}
