#include "figure/body/ground_profile.h"

// A smaller break in the ground is walked as if it were not there.
static const float LEAST_STEP = 0.04F;

static void note_other(physics_object *object, void *context) {
    physics_object **only = context;
    if (object != *only) *only = NULL;
}

bool ground_is_plain(const walker *root, float from_x, float to_x) {
    float reach = STEP_REACH * root->land.scale;
    bounds way = {v2(lesser(from_x, to_x), root->position.y - reach),
                  v2(greater(from_x, to_x), root->position.y + reach)};
    physics_object *only = root->ground.object;
    physics_each_in(root->land.space, way, ROLES_FIRM, note_other, (void *)&only);
    return only != NULL;
}

float profile_x(const ground_profile *ground, int index) {
    return ground->x + ground->spacing * (float)index;
}

void profile_trace(ground_profile *ground, const terrain *land, vec2 from, float direction,
                   float length) {
    float spacing = PROFILE_SPACING * land->scale;
    *ground = (ground_profile){.x = from.x, .spacing = direction * spacing};
    float slope = 0;
    int missing = 0;
    for (int i = 0; i < MOST_SAMPLES && (float)i * spacing < length && missing < 10; i++) {
        physics_hit hit =
            terrain_ground(land, v2(profile_x(ground, i), from.y), STEP_REACH * land->scale);
        ground->height[i] = hit.object ? hit.position.y : NAN;
        if (!hit.object) {
            ground->breaks[i] = missing++ == 0;
            continue;
        }
        float own_slope = -hit.normal.x / greater(hit.normal.y, 0.5F);
        float rise = hit.position.y - from.y;
        // The floor goes on under a wall.
        if (i > 0 && rise <= 0.001F &&
            terrain_room(land, v2(from.x, from.y + STEP_REACH * land->scale), direction,
                         fabsf(hit.position.x - from.x)) < fabsf(hit.position.x - from.x))
            return;
        float unexplained = lesser(fabsf(rise - slope * ground->spacing),
                                   fabsf(rise - own_slope * ground->spacing));
        ground->breaks[i] = missing > 0 || (i > 0 && unexplained > LEAST_STEP * land->scale);
        ground->count = i + 1;
        from = hit.position;
        slope = own_slope;
        missing = 0;
    }
}

int profile_next_break(const ground_profile *ground, int from, int step) {
    for (int i = from + (step > 0); i > 0 && i < ground->count; i += step) {
        if (ground->breaks[i]) return i;
    }
    return -1;
}

float profile_break_x(const ground_profile *ground, int index) {
    return profile_x(ground, index) - ground->spacing / 2;
}

float profile_top_near(const ground_profile *ground, float x) {
    int nearest = (int)clamp((x - ground->x) / ground->spacing + 0.5F, 0, MOST_SAMPLES);
    float top = -INFINITY;
    for (int i = nearest - 1; i <= nearest + 1; i++) {
        if (i >= 0 && i < ground->count && ground->height[i] > top) top = ground->height[i];
    }
    return top;
}
