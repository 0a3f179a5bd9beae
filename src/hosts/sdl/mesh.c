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

bool mesh_has_room(const mesh *batch, int corners) {
    return batch->vertex_count / 2 + corners <= MESH_MAX_CORNERS;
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

void mesh_add_quad(mesh *batch, const vec2 corners[4], rgba first, rgba second) {
    int start = batch->vertex_count;
    for (int i = 0; i < 4; i++) {
        add_vertex(batch, corners[i], i < 2 ? first : second);
        batch->vertices[start + i].tex_coord = (SDL_FPoint){i == 1 || i == 2, i >= 2};
    }
    add_triangle(batch, start, start + 1, start + 2);
    add_triangle(batch, start, start + 2, start + 3);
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
