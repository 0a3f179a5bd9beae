#include "figure/gait/foot_swing.h"

#include "figure/body/ground_profile.h"

// For a figure of 1.8 m. The clearance is reached this far from either foothold.
static const float CLEARANCE = 0.035F;
static const float CLEARING_DISTANCE = 0.12F;
static const float HIGHEST_HOIST = 0.45F;
enum { FITTING_STEPS = 24 };

// It peaks at 1, a third of the way through, and starts and ends gently.
static float early_hump(float t) {
    return 45.56F * square(t * square(1 - t));
}

static vec2 point_at(const foot *moved, const gait_blend *blend, float scale, float t, vec2 hoist) {
    if (t >= 1) return moved->target;
    vec2 path = gait_blend_swing(blend, t);
    // It rises before a step up, and clears the edge before a step down.
    float rise = moved->target.y - moved->start.y;
    float level = ease_in_out(rise > 0 ? t / 0.75F : (t - 0.15F) / 0.85F);
    // The climb itself does much of the lifting.
    float lift = moved->lift * path.y * scale / (1 + 2 * fabsf(rise) / scale);
    return v2(lerp(moved->start.x, moved->target.x, path.x), moved->start.y + rise * level + lift +
                                                                 hoist.x * early_hump(t) +
                                                                 hoist.y * early_hump(1 - t));
}

// From 0 at either foothold to 1 clear of both.
static float away_from_ends(const foot *moved, float x, float scale) {
    return clamp01(lesser(fabsf(x - moved->start.x), fabsf(x - moved->target.x)) /
                   (CLEARING_DISTANCE * scale));
}

void foot_swing_fit(foot *moved, const gait_blend *blend, const walker *root) {
    float scale = root->land.scale;
    float length = moved->target.x - moved->start.x;
    if (fabsf(length - moved->fitted_length) < 0.03F * scale) return;
    moved->fitted_length = length;
    moved->wished_hoist = v2(0, 0);
    if (ground_is_plain(root, moved->start.x, moved->target.x)) return;
    ground_profile ground;
    profile_trace(&ground, &root->land, moved->start, sign_of(length),
                  fabsf(length) + PROFILE_SPACING * scale);
    for (int i = 1; i < FITTING_STEPS; i++) {
        float t = (float)i / FITTING_STEPS;
        vec2 sole = point_at(moved, blend, scale, t, moved->wished_hoist);
        float lack = greater(profile_top_near(&ground, sole.x) + CLEARANCE * scale - sole.y, 0) *
                     square(away_from_ends(moved, sole.x, scale));
        vec2 humps = v2(early_hump(t), early_hump(1 - t));
        moved->wished_hoist =
            v2_limit(v2_add_scaled(moved->wished_hoist, humps, lack / v2_dot(humps, humps)),
                     HIGHEST_HOIST * scale);
    }
    if (moved->progress == 0) moved->hoist = moved->wished_hoist;
}

void foot_swing_follow(foot *moved, const gait_blend *blend, const walker *root) {
    float scale = root->land.scale;
    moved->hoist = v2_lerp(moved->hoist, moved->wished_hoist, 0.25F);
    vec2 sole = point_at(moved, blend, scale, moved->progress, moved->hoist);
    // The ground may not be what the path was fitted to.
    physics_hit under = terrain_ground(&root->land, v2(sole.x, moved->position.y), scale);
    if (under.object && moved->progress < 1)
        sole.y = greater(sole.y, under.position.y + 0.8F * CLEARANCE * scale *
                                                        away_from_ends(moved, sole.x, scale));
    moved->position = v2(sole.x, move_toward(moved->position.y, sole.y, FOOT_CLIMB * scale));
    moved->planted = moved->progress == 1 && moved->position.y == sole.y;
}
