#include "figure/body/footholds.h"

#include "figure/body/ground_profile.h"

// A foot likes to be this far from an edge or a riser.
static const float FOOT_ROOM = 0.11F;
static const float NATURAL_STRIDE = 0.62F;
static const float LONGEST_STRIDE = 0.84F;
// The most that it climbs in one stride, where it has the choice.
static const float EASY_RISE = 0.26F;
// On stairs, in seconds and m/s.
static const float STAIR_STEP_TIME = 0.4F;
static const float HURRIED_STAIR_STEP_TIME = 0.27F;
static const float ROUGH_SPEED = 1.8F;

static bool is_past_a_drop(const terrain *land, vec2 from, vec2 to) {
    while (from.y - to.y > (STEP_HEIGHT + 0.02F) * land->scale) {
        if (from.x == to.x) return true;
        from.x = move_toward(from.x, to.x, 3 * PROFILE_SPACING * land->scale);
        physics_hit ground = terrain_ground(land, from, (STEP_HEIGHT + 0.02F) * land->scale);
        if (ground.object) from.y = ground.position.y;
    }
    return false;
}

static physics_hit ground_for_a_foot(const walker *root, float x) {
    float range = 0.2F * root->land.scale + 1.2F * fabsf(x - root->position.x);
    float level = root->grounded && !root->guided ? root->ground.position.y : root->position.y;
    physics_hit found = terrain_between(&root->land, v2(x, level),
                                        greater(range, STEP_REACH * root->land.scale), range);
    if (found.object && (found.position.y > level + range ||
                         is_past_a_drop(&root->land, v2(root->position.x, level), found.position)))
        found.object = NULL;
    return found;
}

vec2 foothold_near(const walker *root, float x) {
    float stride = PROFILE_SPACING * root->land.scale / 2;
    for (int i = 0; i < 60; i++) {
        physics_hit ground = ground_for_a_foot(root, x);
        if (ground.object) return ground.position;
        // Over a crack there is ground only on its far side.
        if (x == root->position.x) x += 12 * stride;
        x = move_toward(x, root->position.x, stride);
    }
    return root->position;
}

static float awkwardness(const ground_profile *ground, int index, vec2 other, float stride,
                         float scale) {
    float x = profile_x(ground, index);
    float length = fabsf(x - other.x) / scale;
    float cost = square(length / stride - 1);
    int behind = profile_next_break(ground, index, -1);
    int ahead = profile_next_break(ground, index, 1);
    float heel = behind < 0 ? INFINITY : fabsf(x - profile_break_x(ground, behind)) / scale;
    float toe = ahead < 0 ? INFINITY : fabsf(x - profile_break_x(ground, ahead)) / scale;
    cost += 2 * greater(1 - lesser(heel, toe) / FOOT_ROOM, 0);
    // A low hurdle is stepped over, and so is a crack.
    if (heel + toe < 3.2F * FOOT_ROOM) {
        float up = (ground->height[index] - ground->height[behind - 1]) / scale;
        bool is_stair = up * (ground->height[ahead] - ground->height[index]) > 0;
        if (!is_stair && !(up > HIGHEST_STEPPED_ACROSS)) cost += 6;
    }

    int crossed = 0;
    float height = 0;
    float first = 0;
    for (int i = behind; i > 0 && (profile_break_x(ground, i) - other.x) * ground->spacing > 0;
         i = profile_next_break(ground, i - 1, -1)) {
        crossed++;
        first = fabsf(profile_break_x(ground, i) - other.x) / scale;
        float step = fabsf(ground->height[i] - ground->height[i - 1]) / scale;
        height = greater(height, isnan(step) ? EASY_RISE : step);
    }
    float rise = fabsf(ground->height[index] - other.y) / scale;
    if (crossed > 1 && rise > EASY_RISE) cost += 5;
    // The rear leg would go through anything broader than this.
    bool is_broad =
        crossed > 1 && length - heel - first > 0.3F && !isnan(ground->height[behind - 1]);
    if ((is_broad && height > 0.15F) || (crossed > 1 && height > HIGHEST_STEPPED_ACROSS)) cost += 8;
    // It goes up to a step before it takes it, and takes a high one short.
    return cost + 14 * height * greater(first - 0.24F, 0) + 6 * square(rise * length);
}

static float pace_over(const walker *root, vec2 other, vec2 spot, bool crosses) {
    float root_of_scale = sqrtf(root->land.scale);
    if (!crosses) return ROUGH_SPEED * root_of_scale;
    bool hurries = fabsf(root->asked) > 2.2F * root_of_scale;
    float seconds = (hurries ? HURRIED_STAIR_STEP_TIME : STAIR_STEP_TIME) * root_of_scale +
                    greater(fabsf(spot.y - other.y) - 0.2F * root->land.scale, 0) / root_of_scale;
    return clamp(fabsf(spot.x - other.x) / seconds, 0.5F * root_of_scale,
                 (hurries ? ROUGH_SPEED : 1.1F) * root_of_scale);
}

float rough_step_choose(rough_step *step, const walker *root, vec2 from, vec2 other,
                        float direction) {
    vec2 *spot = &step->spot;
    step->other_x = other.x;
    step->chosen = false;
    float scale = root->land.scale;
    float sight =
        greater(1.3F * scale, 0.75F * fabsf(walker_speed(root))) + fabsf(other.x - from.x);
    if (ground_is_plain(root, from.x, from.x + direction * sight)) return 0;
    ground_profile ground;
    profile_trace(&ground, &root->land, from, direction, sight);
    int first = profile_next_break(&ground, 0, 1);
    if (first < 0) return 0;
    float distance = (profile_break_x(&ground, first) - other.x) * direction;
    float past_spot = (profile_break_x(&ground, first) - spot->x) * direction;
    if (distance > (LONGEST_STRIDE + FOOT_ROOM) * scale && past_spot > 0.3F * scale)
        return ROUGH_SPEED * sqrtf(scale) + 0.8F * past_spot;

    // In the last steps of a walk, the spot is as good as settled.
    float wished = (spot->x - other.x) * direction / scale;
    bool is_last = (root->stop_x - other.x) * direction < NATURAL_STRIDE * scale;
    float stride = is_last ? wished
                           : clamp(greater(wished, 0.45F * fabsf(root->asked) / sqrtf(scale)), 0.3F,
                                   NATURAL_STRIDE);
    float least = INFINITY;
    for (int i = 0; i < ground.count && stride > 3 * PROFILE_SPACING; i++) {
        float length = (profile_x(&ground, i) - other.x) * direction / scale;
        if (isnan(ground.height[i]) || length < 2 * PROFILE_SPACING ||
            length > (is_last ? stride + 2 * PROFILE_SPACING : LONGEST_STRIDE))
            continue;
        float cost = awkwardness(&ground, i, other, stride, scale);
        if (cost >= least) continue;
        least = cost;
        *spot = v2(profile_x(&ground, i), ground.height[i]);
    }
    step->chosen = true;
    step->landing_x = lerp(other.x, spot->x, 0.42F);
    int last = profile_next_break(&ground, (int)((spot->x - ground.x) / ground.spacing + 0.5F), -1);
    return pace_over(root, other, *spot,
                     last > 0 && (profile_break_x(&ground, last) - other.x) * direction > 0);
}

void rough_step_carry(rough_step *step, vec2 by) {
    step->spot = v2_add(step->spot, by);
    step->other_x += by.x;
    step->landing_x += by.x;
}
