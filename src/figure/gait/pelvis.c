#include "figure/gait/pelvis.h"

#include "figure/pose/posture.h"

// In metres a tick. They bind only as the figure leaves the ground, lands or misses its footing.
static const float FASTEST_HEAVE = 0.035F;
static const float FASTEST_SAG = 0.06F;
static const float LOWEST_SAG = 0.5F;
// As shares of a leg's length. A knee turns ever faster as it straightens, so a foot lands and
// leaves with some bend in it.
static const float LANDING_REACH = 0.989F;
static const float LEAVING_REACH = 0.975F;
// The body is lowest this share of a step after a footfall, and its path is rounded by this much.
static const float LOWEST_AT = 0.02F;
static const float ROUNDING = 0.3F;

// The level, which is the pelvis's height less the posture's, through one step.
typedef struct level_path {
    float from, to;
    float arch;     // over the bearing leg
    float evenness; // 1 climbs at one speed; 0 levels off at each footfall
} level_path;

// It is highest a little after the middle of the step, as it passes over the foot.
static float vault(float t) {
    float turn = PI * (t - LOWEST_AT);
    return sqrtf(square(scalar_sin(turn - 0.14F * square(scalar_sin(turn)))) + square(ROUNDING));
}

static float level_at(const level_path *path, float t) {
    float level = lerp(path->from, path->to, lerp(t * t * (3 - 2 * t), t, path->evenness));
    if (path->arch == 0) return level;
    float at_footfall = vault(0);
    return level +
           path->arch * (vault(t) - at_footfall) / (sqrtf(1 + square(ROUNDING)) - at_footfall);
}

// The highest pelvis at `x` that reaches a sole.
static float ceiling(const skeleton *bones, vec2 sole, float x, float reach) {
    float leg = reach * limb_length(bones, JOINT_KNEE_L);
    float apart = lesser(fabsf(sole.x - x), 0.6F * leg);
    return sole.y + bones->limb_radius + safe_sqrt(square(leg) - square(apart));
}

// The foot that lands next, or SIDE_COUNT.
static side next_to_land(const gait *legs) {
    side next = SIDE_COUNT;
    for (side which = 0; which < SIDE_COUNT; which++) {
        const foot *each = &legs->feet[which];
        if (each->strides && (next == SIDE_COUNT || each->progress > legs->feet[next].progress))
            next = which;
    }
    return next;
}

// `held` is the pelvis from the point between the feet, as the posture has it.
static level_path path_of_step(const gait *legs, const skeleton *bones, side next, vec2 held) {
    const foot *moved = &legs->feet[next];
    const foot *other = &legs->feet[other_side(next)];
    vec2 hold = other->strides ? other->start : other->position;
    float x = moved->landing_x + held.x;
    float flight = gait_blend_flight(&legs->blend);
    float drop = clamp01((hold.y - moved->target.y) / (0.15F * bones->scale));
    bool is_single = moved->step_seconds > 0 && drop == 0;
    float reach = is_single ? LEG_REACH : lerp(LANDING_REACH, LEAVING_REACH, drop);
    float landing = lesser(ceiling(bones, moved->target, x, reach) - held.y,
                           lerp((hold.y + moved->target.y) / 2, moved->target.y, flight));
    float leaving = ceiling(bones, hold, x, is_single ? LEG_REACH : LEAVING_REACH) - held.y;
    level_path path = {legs->step.from, lerp(lesser(landing, leaving), landing, flight),
                       .evenness = lerp(0.5F, 1, flight)};
    float top = lesser(hold.y, ceiling(bones, hold, hold.x, LEG_REACH) - held.y);
    path.arch = greater(top - greater(path.from, path.to), 0) * (1 - flight);
    return path;
}

// On the line between its feet, where they are on the ground.
static float resting_level(const gait *legs, const walker *root, const skeleton *bones, vec2 held) {
    if (!gait_both_planted(legs) || root->guided) return root->position.y;
    vec2 left = legs->feet[SIDE_LEFT].position;
    vec2 right = legs->feet[SIDE_RIGHT].position;
    float x = root->position.x + held.x;
    float level = fabsf(left.x - right.x) < 0.05F
                      ? lesser(left.y, right.y)
                      : lerp(left.y, right.y, progress_between(left.x, right.x, root->position.x));
    // Lying on a slope, it has both feet well to one side, and at another height.
    float beyond = fabsf(root->position.x - (left.x + right.x) / 2) - fabsf(left.x - right.x) / 2;
    level = lerp(level, root->position.y, progress_between(0.08F, 0.2F, beyond / bones->scale));
    float reachable =
        lesser(ceiling(bones, left, x, LEG_REACH), ceiling(bones, right, x, LEG_REACH));
    return lesser(level, reachable - held.y);
}

// It follows the path's own turns at once. Only a change of path is eased.
static void follow(spring *level, const float heights[3]) {
    spring error = {level->value - heights[1], level->rate - (heights[1] - heights[0]) / TICK};
    spring_toward(&error, 0, 0.06F);
    *level = (spring){heights[2] + error.value, (heights[2] - heights[1]) / TICK + error.rate};
}

static void follow_step(gait *legs, const skeleton *bones, side next, vec2 held) {
    const foot *moved = &legs->feet[next];
    struct step_under_way *step = &legs->step;
    if (!step->has_begun || step->which != next || moved->progress < step->began_at) {
        *step = (struct step_under_way){true, next, legs->level.value,
                                        greater(moved->progress - moved->advance, 0)};
    }
    level_path path = path_of_step(legs, bones, next, held);
    float span = greater(1 - step->began_at, 0.1F);
    float t = 1 - (1 - moved->progress) / span;
    float heights[3];
    for (int i = 0; i < 3; i++)
        heights[i] = level_at(&path, t - (float)(2 - i) * moved->advance / span);
    follow(&legs->level, heights);
    step->has_begun = !moved->planted;
}

// Over steps the ground under the body jumps, so the pelvis goes by the feet.
static void advance_level(gait *legs, const walker *root, const skeleton *bones, vec2 held) {
    side next = next_to_land(legs);
    bool is_on_foot = next != SIDE_COUNT || (gait_both_planted(legs) && !root->guided);
    float carried = is_on_foot ? root->ground_velocity.y * TICK : root->position.y - legs->walker_y;
    legs->walker_y = root->position.y;
    legs->level.value += carried;
    legs->step.from += carried;
    if (next != SIDE_COUNT) {
        follow_step(legs, bones, next, held);
    } else {
        legs->step.has_begun = false;
        spring_toward(&legs->level, resting_level(legs, root, bones, held), 0.04F);
    }
}

void pelvis_reset(gait *legs, const walker *root) {
    legs->sag = (spring){0};
    legs->level = (spring){legs->walker_y = root->position.y};
}

vec2 pelvis_ride(gait *legs, const walker *root, const skeleton *bones, vec2 posed, float bob) {
    legs->heave = move_toward(legs->heave, legs->airborne ? 0 : bob, FASTEST_HEAVE * bones->scale);
    vec2 held = v2_add(v2_sub(posed, root->position), v2(0, legs->heave));
    advance_level(legs, root, bones, held);
    posed.y = legs->level.value + held.y;
    float needed = 0;
    for (side which = 0; which < SIDE_COUNT; which++) {
        const foot *each = &legs->feet[which];
        if (each->planted)
            needed = greater(needed, posed.y - each->position.y -
                                         pelvis_height_over(bones, each->position.x - posed.x));
    }
    // A foot that has been left far behind is dragged rather than knelt for.
    needed = lesser(needed, greater(posed.y - root->position.y - LOWEST_SAG * bones->scale,
                                    0.15F * bones->scale));
    needed = lesser(needed, legs->sag.value + FASTEST_SAG * bones->scale);
    spring_toward(&legs->sag, needed, 0.05F);
    if (legs->sag.value < needed) legs->sag = (spring){needed, 0};
    return v2(posed.x, posed.y - legs->sag.value);
}
