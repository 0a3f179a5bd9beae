// Draws a solid in its look. Patterns are laid out on the stage and not on the solid, so that they
// carry on from one solid into the next.
#include "base/work.h"
#include "view/draw/sketch_shape.h"
#include "view/set/sketch_set.h"

// Lengths are in metres.
static const struct look_row {
    rgba color;
    vec2 tile;
    float stagger; // of a tile, from one row to the next
    float joint;   // its width
    rgba joint_tint;
} LOOKS[] = {
    [LOOK_GRASS] = {0xb08a63ffU, {0.62F, 0.34F}, 0.37F},
    [LOOK_BRICK] = {0xcd7f67ffU, {0.4F, 0.2F}, 0.5F, 0.022F, 0xfff3e4ffU},
    [LOOK_WOOD] = {0xd3a46dffU, {1.7F, 0.25F}, 0.41F, 0.016F, 0x4a2a10ffU},
    [LOOK_METAL] = {0xa4b0bdffU, {1, 1}, 0, 0.02F, 0x1f2a3aa0U},
};
static const rgba TURF = 0x7fbf5fffU;
static const rgba BLACK = 0x000000ffU;
static const rgba WHITE = 0xffffffffU;
static const float TURF_DEPTH = 0.13F;
static const float TUFT = 0.2F;
// Two smooth edges that meet let the background through, so each reaches this many pixels further.
static const float OVERLAP = 0.55F;
static const float SMALLEST_TILE_PIXELS = 5;
enum { MOST_NEIGHBOURS = 24 };

typedef struct surface {
    const sketch *page;
    art_frame frame; // from the pattern's coordinates to the stage's
    bounds box;      // the solid's, in those
} surface;

// As much of it as lies on the solid.
static void fill(const surface *on, vec2 low, vec2 size, rgba color) {
    vec2 high = v2(lesser(low.x + size.x, on->box.high.x), lesser(low.y + size.y, on->box.high.y));
    low = v2(greater(low.x, on->box.low.x), greater(low.y, on->box.low.y));
    if (low.x >= high.x || low.y >= high.y) return;
    vec2 corners[] = {low, v2(high.x, low.y), high, v2(low.x, high.y)};
    for (int i = 0; i < 4; i++) corners[i] = art_point(on->frame, corners[i]);
    draw_polygon(on->page->list, corners, 4, color);
}

// Only where all of it lies on the solid.
static void spot(const surface *on, vec2 at, float length, float radius, rgba color) {
    bounds inner = {v2_add(on->box.low, v2(radius, radius)),
                    v2_sub(on->box.high, v2(radius + length, radius))};
    if (!bounds_overlap(bounds_around(at, 0), inner)) return;
    draw_capsule(on->page->list, art_point(on->frame, at),
                 art_point(on->frame, v2(at.x + length, at.y)), radius, color);
}

static void sketch_tile(const surface *on, solid_look look, vec2 corner, float chance, rgba color) {
    const struct look_row *row = &LOOKS[look];
    vec2 tile = row->tile;
    rgba dark = color_mix(color, BLACK, 0.1F);
    if (look == LOOK_GRASS) {
        vec2 at = v2_add(corner, v2(chance * tile.x, (7 * chance - floorf(7 * chance)) * 0.2F));
        spot(on, at, 0.09F * chance, 0.028F, chance < 0.4F ? color_mix(color, WHITE, 0.16F) : dark);
        return;
    }
    fill(on, corner, tile,
         color_mix(color, chance < 0.5F ? BLACK : WHITE, 0.16F * fabsf(chance - 0.5F)));
    rgba joint = color_mix(color, row->joint_tint, 0.38F);
    fill(on, corner, v2(tile.x, row->joint), joint);
    fill(on, corner, v2(row->joint, tile.y), joint);
    if (look == LOOK_WOOD)
        spot(on, v2_add(corner, v2(0.2F + chance, 0.08F + 0.1F * chance)), 0.35F, 0.007F, dark);
    for (int i = 0; look == LOOK_METAL && i < 4; i++)
        spot(on, v2_add(corner, v2(i % 2 ? 0.92F : 0.1F, i < 2 ? 0.1F : 0.92F)), 0, 0.022F, joint);
}

static void sketch_tiles(const surface *on, solid_look look, bounds seen, rgba color) {
    vec2 tile = LOOKS[look].tile;
    if (tile.y < SMALLEST_TILE_PIXELS * sketch_hairline(on->page)) return;
    vec2 span = v2_add(bounds_size(seen), tile);
    if (!draw_list_can_spare(on->page->list, 4 * span.x * span.y / (tile.x * tile.y))) return;
    for (int row = (int)floorf(seen.low.y / tile.y); (float)row * tile.y < seen.high.y; row++) {
        float shift = (float)row * LOOKS[look].stagger;
        for (int i = (int)floorf(seen.low.x / tile.x - shift);
             ((float)i + shift) * tile.x < seen.high.x; i++) {
            sketch_tile(on, look, v2(((float)i + shift) * tile.x, (float)row * tile.y),
                        sketch_chance(look, i, row & 0xffff), color);
        }
    }
}

static bool covers(const solid_def *def, vec2 point) {
    vec2 local =
        placement_to_local((placement){def->thing.position, def->rotation_deg * DEGREES}, point);
    return fabsf(local.x) <= def->size.x / 2 && fabsf(local.y) <= def->size.y / 2;
}

static int find_neighbours(const struct world *world, const solid *block, const solid_def **found) {
    const list *solids = &world->things[THING_SOLID];
    int count = 0;
    work_spend(WORK_LOOK * (uint64_t)solids->count);
    for (int i = 0; i < solids->count && count < MOST_NEIGHBOURS; i++) {
        const solid_def *other = &((const solid *)solids->items[i])->def;
        vec2 apart = v2_sub(other->thing.position, block->def.thing.position);
        float reach = (v2_length(other->size) + v2_length(block->def.size)) / 2;
        if (other != &block->def && apart.y > 0 && v2_dot(apart, apart) < square(reach))
            found[count++] = other;
    }
    return count;
}

// Grass grows only where no other solid lies on it.
static void sketch_turf(const surface *on, const solid *block, bounds seen) {
    float top = on->box.high.y;
    float pixel = sketch_hairline(on->page);
    if (TUFT < 3 * pixel || !draw_list_can_spare(on->page->list, 2 * bounds_size(seen).x / TUFT)) {
        fill(on, v2(on->box.low.x, top - TURF_DEPTH), bounds_size(on->box), TURF);
        return;
    }
    const solid_def *others[MOST_NEIGHBOURS];
    int count = find_neighbours(on->page->world, block, others);
    for (int i = (int)floorf(seen.low.x / TUFT); (float)i * TUFT < seen.high.x; i++) {
        float left = (float)i * TUFT;
        float middle =
            clamp(left + TUFT / 2, on->box.low.x + 2 * pixel, on->box.high.x - 2 * pixel);
        bool bare = false;
        for (int k = 0; k < count; k++)
            bare |= covers(others[k], art_point(on->frame, v2(middle, top + 0.02F)));
        if (bare) continue;
        fill(on, v2(left - pixel, top - TURF_DEPTH), v2(TUFT + 2 * pixel, TURF_DEPTH), TURF);
        spot(on, v2(left + TUFT / 2, top - 0.105F), 0, TUFT / 2, TURF);
    }
}

// The part of the solid that may be in view.
static bounds seen_part(const surface *on) {
    bounds view = draw_list_view(on->page->list);
    vec2 offset = v2_sub(bounds_center(view), on->frame.origin);
    vec2 half = v2_scale(bounds_size(view), 0.5F);
    vec2 way = v2(fabsf(on->frame.right.x), fabsf(on->frame.right.y));
    vec2 middle = v2(v2_dot(offset, on->frame.right), v2_dot(offset, on->frame.up));
    half = v2(v2_dot(half, way), half.x * way.y + half.y * way.x);
    return (bounds){
        v2(greater(on->box.low.x, middle.x - half.x), greater(on->box.low.y, middle.y - half.y)),
        v2(lesser(on->box.high.x, middle.x + half.x), lesser(on->box.high.y, middle.y + half.y))};
}

void sketch_solid(const sketch *page, const solid *block, const solid_def *def) {
    rgba color = def->look && !GIVEN(def, color) ? LOOKS[def->look].color : def->color;
    vec2 grain = def->look ? block->grain : v2(0, 0);
    placement at = placement_pinning(grain, def->thing.position, def->rotation_deg * DEGREES);
    bounds box = {v2_add_scaled(grain, def->size, -0.5F), v2_add_scaled(grain, def->size, 0.5F)};
    if ((color & 0xffU) == 0xffU) box = bounds_widened(box, OVERLAP * sketch_hairline(page));
    surface on = {page, art_frame_at(at, v2(1, 1)), box};
    fill(&on, box.low, bounds_size(box), color);
    bounds seen = seen_part(&on);
    if (!def->look || seen.low.x > seen.high.x || seen.low.y > seen.high.y) return;
    sketch_tiles(&on, def->look, seen, color);
    if (def->look == LOOK_GRASS) sketch_turf(&on, block, seen);
}
