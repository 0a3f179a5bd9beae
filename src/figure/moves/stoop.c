#include "figure/moves/stoop.h"

#include "base/schema.h"

static const float DEEPEST_CROUCH = 0.57F;
static const float EASY_REACH = 0.975F; // of the arm's length
// A hand cannot fold in closer to the neck than this.
static const float NEAREST_REACH = 0.16F;

typedef struct stooping {
    const skeleton *bones;
    vec2 point;       // from the feet, facing right
    float room_ahead; // to a wall
    float room_behind;
} stooping;

// People bend the back and the knees together.
static float discomfort_of(posture tried, float balanced_shift, float scale) {
    return square(tried.crouch / scale / 0.5F) + square(tried.lean / 1.15F) +
           square((tried.shift - balanced_shift) / (0.2F * scale));
}

// Finds the crouch that this lean and shift need. Returns the discomfort, or INFINITY.
static float try_posture(const stooping *task, posture *tried, float balanced_shift) {
    const skeleton *bones = task->bones;
    float scale = bones->scale;
    float reach = limb_length(bones, JOINT_ELBOW_R) * EASY_REACH;
    vec2 neck = posture_neck(*tried, bones, v2(0, 0), 1);
    vec2 offset = v2_sub(task->point, neck);
    if (fabsf(offset.x) > reach) return INFINITY;
    float up_or_down = safe_sqrt(square(reach) - square(offset.x));
    tried->crouch = greater(-offset.y - up_or_down, 0);
    float crouch = tried->crouch / scale;
    if (offset.y > up_or_down || crouch > DEEPEST_CROUCH) return INFINITY;
    if (v2_length(offset) < NEAREST_REACH * scale) return INFINITY;
    // Deep down, hips ahead of the heels would put a knee in the ground.
    if (tried->shift > lerp(0.2F, 0.02F, crouch / DEEPEST_CROUCH) * scale) return INFINITY;

    float head =
        neck.x + bones->length[BONE_HEAD] * scalar_sin(tried->lean * 0.7F) + bones->head_radius;
    float knee = (tried->shift + STANCE_HALF_WIDTH * scale) / 2 +
                 lesser(0.75F * sqrtf(crouch), 0.4F) * scale;
    if (greater(head, knee - 0.02F) > task->room_ahead || -tried->shift > task->room_behind)
        return INFINITY;
    return discomfort_of(*tried, balanced_shift, scale);
}

static float room_toward(const terrain *land, vec2 feet, float direction, float above) {
    float room = 4 * land->scale;
    for (int i = 0; i < 4; i++) {
        float height = (0.5F + 0.35F * (float)i) * land->scale;
        // What the point lies on is leant over, not into.
        if (height > above) room = terrain_room(land, v2(feet.x, feet.y + height), direction, room);
    }
    return room;
}

static bool is_unobstructed(const terrain *land, const skeleton *bones, vec2 feet, float facing,
                            posture tried, vec2 point, const physics_object *wanted) {
    vec2 neck = posture_neck(tried, bones, feet, facing);
    limb_angles angles = limb_solve(bones, JOINT_ELBOW_R, v2_sub(point, neck), facing);
    vec2 elbow = v2_add_scaled(neck, bone_direction(JOINT_ELBOW_R, angles.upper * facing),
                               bones->length[JOINT_ELBOW_R]);
    vec2 hips = v2_add_scaled(neck, bone_direction(BONE_TORSO, -tried.lean * facing),
                              -bones->length[BONE_TORSO]);
    // The point may be on an underside, against the floor.
    vec2 wrist = v2_lerp(elbow, point, 0.95F);
    // A ray that starts in a wall does not see it, so the first comes from over the feet.
    vec2 ways[][2] = {{v2(feet.x, hips.y), v2(hips.x + 0.03F * facing * bones->scale, hips.y)},
                      {hips, neck},
                      {neck, elbow},
                      {elbow, wrist},
                      {neck, wrist}};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        const physics_object *met =
            physics_ray(land->space, ways[i][0], ways[i][1], ROLES_FIRM).object;
        if (met && met != wanted) return false;
    }
    return true;
}

bool stoop_toward(const terrain *land, const skeleton *bones, vec2 feet, float facing, vec2 point,
                  const physics_object *wanted, posture *found) {
    vec2 local = v2((point.x - feet.x) * facing, point.y - feet.y);
    stooping task = {bones, local, room_toward(land, feet, facing, local.y),
                     room_toward(land, feet, -facing, 0) - 0.04F};
    float least = INFINITY;
    for (int degrees = -8; degrees <= 84; degrees += 4) {
        float lean = (float)degrees * DEGREES;
        // The hips go back as the chest goes forward.
        float balanced = -0.22F * scalar_sin(lean) * bones->scale;
        for (int step = -2; step <= 4; step++) {
            posture tried = {.shift = balanced + 0.05F * (float)step * bones->scale, .lean = lean};
            // A crouch only adds to it.
            if (discomfort_of(tried, balanced, bones->scale) >= least) continue;
            float discomfort = try_posture(&task, &tried, balanced);
            if (discomfort >= least ||
                !is_unobstructed(land, bones, feet, facing, tried, point, wanted))
                continue;
            least = discomfort;
            *found = tried;
        }
    }
    if (least == INFINITY) return false;
    vec2 sight = v2_sub(local, posture_neck(*found, bones, v2(0, 0), 1));
    found->nod = clamp(-0.3F * scalar_atan2(sight.y, greater(sight.x, 0.1F)), -0.3F, 0.3F) -
                 0.1F * found->lean;
    return true;
}
