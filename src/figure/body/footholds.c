#include "figure/body/footholds.h"

static const float SPACING = 0.04F;
// A smaller break in the ground is walked as if it were not there.
static const float LEAST_STEP = 0.04F;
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
enum { MOST_SAMPLES = 96 };

// The ground's heights from `x` onward, as far as it can be walked.
typedef struct profile {
    float x, spacing;
    int count;
    float height[MOST_SAMPLES];
    bool breaks[MOST_SAMPLES]; // between this sample and the one before
} profile;

static float x_of(const profile *ground, int index) {
    return ground->x + ground->spacing * (float)index;
}

static bool is_past_a_drop(const terrain *land, vec2 from, vec2 to) {
    while (from.y - to.y > STEP_HEIGHT * land->scale) {
        if (from.x == to.x) return true;
        from.x = move_toward(from.x, to.x, 3 * SPACING * land->scale);
        physics_hit ground = terrain_ground(land, from, STEP_HEIGHT * land->scale);
        if (ground.object) from.y = ground.position.y;
    }
    return false;
}

static physics_hit ground_for_a_foot(const walker *root, float x) {
    float range = 0.2F * root->land.scale + 1.2F * fabsf(x - root->position.x);
    float level = root->grounded && !root->guided ? root->ground.position.y : root->position.y;
    physics_hit found = terrain_between(&root->land, v2(x, level),
                                        greater(range, STEP_HEIGHT * root->land.scale), range);
    if (found.object && (found.position.y > level + range ||
                         is_past_a_drop(&root->land, v2(root->position.x, level), found.position)))
        found.object = NULL;
    return found;
}

vec2 foothold_near(const walker *root, float x) {
    float stride = SPACING * root->land.scale / 2;
    for (int i = 0; i < 60; i++) {
        physics_hit ground = ground_for_a_foot(root, x);
        if (ground.object) return ground.position;
        // Over a crack there is ground only on its far side.
        if (x == root->position.x) x += 12 * stride;
        x = move_toward(x, root->position.x, stride);
    }
    return root->position;
}

// A crack is kept, as ground that is NaN high.
static void trace(profile *ground, const terrain *land, vec2 from, float direction, float length) {
    *ground = (profile){.x = from.x, .spacing = direction * SPACING * land->scale};
    float slope = 0;
    int missing = 0;
    for (int i = 0; i < MOST_SAMPLES && (float)i * SPACING * land->scale < length && missing < 10;
         i++) {
        physics_hit hit =
            terrain_ground(land, v2(x_of(ground, i), from.y), STEP_HEIGHT * land->scale);
        ground->height[i] = hit.object ? hit.position.y : NAN;
        if (!hit.object) {
            ground->breaks[i] = missing++ == 0;
            continue;
        }
        float own_slope = -hit.normal.x / greater(hit.normal.y, 0.5F);
        float rise = hit.position.y - from.y;
        float unexplained = lesser(fabsf(rise - slope * ground->spacing),
                                   fabsf(rise - own_slope * ground->spacing));
        ground->breaks[i] = missing > 0 || (i > 0 && unexplained > LEAST_STEP * land->scale);
        ground->count = i + 1;
        from.y = hit.position.y;
        slope = own_slope;
        missing = 0;
    }
}

static void note_other(physics_object *object, void *context) {
    physics_object **only = context;
    if (object != *only) *only = NULL;
}

// Spares the tracing wherever there is one stretch of ground and nothing on it.
static bool is_plain(const walker *root, float from_x, float to_x) {
    float reach = STEP_HEIGHT * root->land.scale;
    bounds way = {v2(lesser(from_x, to_x), root->position.y - reach),
                  v2(greater(from_x, to_x), root->position.y + reach)};
    physics_object *only = root->ground.object;
    physics_each_in(root->land.space, way, ROLES_FIRM, note_other, (void *)&only);
    return only != NULL;
}

static int next_break(const profile *ground, int from, int step) {
    for (int i = from + (step > 0); i > 0 && i < ground->count; i += step) {
        if (ground->breaks[i]) return i;
    }
    return -1;
}

static float edge_x(const profile *ground, int index) {
    return x_of(ground, index) - ground->spacing / 2;
}

static void note_corners(rough_step *step, const profile *ground, float to_x) {
    step->corner_count = 0;
    for (int i = next_break(ground, 0, 1); i > 0 && step->corner_count < MOST_CORNERS;
         i = next_break(ground, i, 1)) {
        if ((edge_x(ground, i) - to_x) * ground->spacing > 0) return;
        float top = isnan(ground->height[i]) || ground->height[i - 1] > ground->height[i]
                        ? ground->height[i - 1]
                        : ground->height[i];
        step->corners[step->corner_count++] = v2(edge_x(ground, i), top);
    }
}

static float awkwardness(const profile *ground, int index, vec2 other, float stride, float scale) {
    float x = x_of(ground, index);
    float length = fabsf(x - other.x) / scale;
    float cost = square(length / stride - 1);
    int behind = next_break(ground, index, -1);
    int ahead = next_break(ground, index, 1);
    float heel = behind < 0 ? INFINITY : fabsf(x - edge_x(ground, behind)) / scale;
    float toe = ahead < 0 ? INFINITY : fabsf(x - edge_x(ground, ahead)) / scale;
    cost += 2 * greater(1 - lesser(heel, toe) / FOOT_ROOM, 0);
    // A hurdle is stepped over, and so is a crack.
    bool is_narrow = heel + toe < 3.2F * FOOT_ROOM;
    if (is_narrow && !((ground->height[index] - ground->height[behind - 1]) *
                           (ground->height[ahead] - ground->height[index]) >
                       0))
        cost += 6;

    int crossed = 0;
    float height = 0;
    float first = 0;
    for (int i = behind; i > 0 && (edge_x(ground, i) - other.x) * ground->spacing > 0;
         i = next_break(ground, i - 1, -1)) {
        crossed++;
        first = fabsf(edge_x(ground, i) - other.x) / scale;
        float step = fabsf(ground->height[i] - ground->height[i - 1]) / scale;
        height = greater(height, isnan(step) ? EASY_RISE : step);
    }
    float rise = fabsf(ground->height[index] - other.y) / scale;
    if (crossed > 1 && rise > EASY_RISE) cost += 5;
    // The rear leg would go through anything broader than this.
    bool is_broad =
        crossed > 1 && length - heel - first > 0.3F && !isnan(ground->height[behind - 1]);
    if (is_broad && height > 0.15F) cost += 8;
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
                        float direction, vec2 *spot) {
    float scale = root->land.scale;
    float sight =
        greater(1.3F * scale, 0.75F * fabsf(walker_speed(root))) + fabsf(other.x - from.x);
    if (is_plain(root, from.x, from.x + direction * sight)) return 0;
    profile ground;
    trace(&ground, &root->land, from, direction, sight);
    int first = next_break(&ground, 0, 1);
    if (first < 0) return 0;
    float distance = (edge_x(&ground, first) - other.x) * direction;
    float past_spot = (edge_x(&ground, first) - spot->x) * direction;
    if (distance > (LONGEST_STRIDE + FOOT_ROOM) * scale && past_spot > 0.3F * scale)
        return ROUGH_SPEED * sqrtf(scale) + 0.8F * past_spot;

    // In the last steps of a walk, the spot is as good as settled.
    float wished = (spot->x - other.x) * direction / scale;
    bool is_last = (root->stop_x - other.x) * direction < NATURAL_STRIDE * scale;
    float stride = is_last ? wished
                           : clamp(greater(wished, 0.45F * fabsf(root->asked) / sqrtf(scale)), 0.3F,
                                   NATURAL_STRIDE);
    float least = INFINITY;
    for (int i = 0; i < ground.count && stride > 3 * SPACING; i++) {
        float length = (x_of(&ground, i) - other.x) * direction / scale;
        if (isnan(ground.height[i]) || length < 2 * SPACING ||
            length > (is_last ? stride + 2 * SPACING : LONGEST_STRIDE))
            continue;
        float cost = awkwardness(&ground, i, other, stride, scale);
        if (cost >= least) continue;
        least = cost;
        *spot = v2(x_of(&ground, i), ground.height[i]);
    }
    note_corners(step, &ground, spot->x);
    step->chosen = true;
    step->landing_x = lerp(other.x, spot->x, 0.42F);
    int last = step->corner_count - 1;
    return pace_over(root, other, *spot,
                     last >= 0 && (step->corners[last].x - other.x) * direction > 0);
}

void rough_step_find_corners(rough_step *step, const walker *root, vec2 from, vec2 to) {
    if (is_plain(root, from.x, to.x)) return;
    profile ground;
    trace(&ground, &root->land, from, sign_of(to.x - from.x),
          fabsf(to.x - from.x) + SPACING * root->land.scale);
    note_corners(step, &ground, to.x);
}

float rough_step_clearance(const rough_step *step, vec2 sole, float scale) {
    float height = sole.y;
    for (int i = 0; i < step->corner_count; i++) {
        float away = greater(fabsf(sole.x - step->corners[i].x) - 0.05F * scale, 0);
        height = greater(height, step->corners[i].y + 0.04F * scale - 1.3F * away);
    }
    return height;
}
