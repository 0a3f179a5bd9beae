#include "figure/body/ground_patch.h"

#include "figure/body/standing_room.h"

static const float SAMPLE_SPACING = 0.06F;
static const float HIGHEST_BUMP = 0.25F;
static const float FOOT_ROOM = 0.13F;
static const float BACK_ROOM = 0.3F;
static const float BENDING_ROOM = 0.62F;

static vec2 sample_at(const ground_patch *ground, int index) {
    return v2(ground->middle + (float)(index - PATCH_HALF) * ground->spacing,
              ground->heights[index]);
}

static void extend(ground_patch *ground, const terrain *land, int end) {
    int direction = end ? 1 : -1;
    int index = PATCH_HALF;
    for (; index + direction >= 0 && index + direction < PATCH_SAMPLES; index += direction) {
        vec2 here = sample_at(ground, index);
        float bump = HIGHEST_BUMP * land->scale;
        float ahead = 1.6F * ground->spacing;
        ground->walled[end] =
            terrain_room(land, v2(here.x, here.y + bump), (float)direction, ahead) < ahead;
        physics_hit found = terrain_between(
            land, v2(here.x + (float)direction * ground->spacing, here.y), bump, bump);
        if (ground->walled[end] || !found.object) break;
        ground->heights[index + direction] = found.position.y;
    }
    ground->ends[end] = index;
}

bool patch_measure(ground_patch *ground, const terrain *land, vec2 above) {
    physics_hit found = terrain_between(land, above, 0.01F, 1.1F * land->scale);
    if (!found.object) return false;
    *ground = (ground_patch){.middle = above.x, .spacing = SAMPLE_SPACING * land->scale};
    ground->heights[PATCH_HALF] = found.position.y;
    terrain around = *land;
    around.on_prop = object_role(found.object) == ROLE_PROP;
    extend(ground, &around, 0);
    extend(ground, &around, 1);
    return true;
}

bool patch_is_open(const ground_patch *ground, const terrain *land) {
    if (ground->ends[0] > 0 || ground->ends[1] < PATCH_SAMPLES - 1) return false;
    hull box = hull_box(v2(PATCH_SAMPLES * ground->spacing, 2 * land->scale));
    hull above = hull_placed(
        &box, (placement){v2_add(sample_at(ground, PATCH_HALF), v2(0, 1.02F * land->scale)), 0});
    gap overlap;
    return !physics_nearest(land->space, &above, 0, ROLES_FIRM, &overlap);
}

vec2 patch_point(const ground_patch *ground, float x) {
    float place = clamp((x - ground->middle) / ground->spacing + PATCH_HALF, (float)ground->ends[0],
                        (float)ground->ends[1]);
    int index = (int)place;
    int next = index < ground->ends[1] ? index + 1 : index;
    return v2_lerp(sample_at(ground, index), sample_at(ground, next), place - (float)index);
}

bool patch_find_spot(const ground_patch *ground, const terrain *land, float wished_x, float facing,
                     vec2 *spot) {
    float margins[2];
    for (int end = 0; end < 2; end++) {
        bool is_ahead = (end == 1) == (facing > 0);
        margins[end] = (!ground->walled[end] ? FOOT_ROOM
                        : is_ahead           ? BENDING_ROOM
                                             : BACK_ROOM) *
                       land->scale;
    }
    float first = sample_at(ground, ground->ends[0]).x;
    float width = sample_at(ground, ground->ends[1]).x - first;
    float squeeze = lesser(width / (margins[0] + margins[1]), 1);
    for (int i = 0; i < 21; i++) {
        float x = wished_x + nearest_first(i) * ground->spacing;
        *spot = patch_point(
            ground, clamp(x, first + margins[0] * squeeze, first + width - margins[1] * squeeze));
        if (standing_fits(land, *spot)) return true;
    }
    return false;
}
