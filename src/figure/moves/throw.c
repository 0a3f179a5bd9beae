#include "figure/moves/throw.h"

#include "figure/figure_internal.h"
#include "figure/gait/gait.h"

static const float FASTEST_HAND = 13;
static const float STEP_IN = 0.42F;
enum { STEP_IN_TICK = 8 };

// A hand's place from the neck: degrees forward from straight down, and metres.
typedef struct bearing {
    float degrees, distance;
} bearing;

typedef struct throw_key {
    posture trunk; // in metres and degrees
    bearing hand, free_hand;
} throw_key;

typedef struct throw_keys {
    throw_key wound, released, spent;
} throw_keys;

// In degrees above the way that it faces, from straight down to straight up.
static float elevation_of(vec2 velocity, float facing) {
    return clamp(scalar_atan2(velocity.y, greater(velocity.x * facing, 0)) / DEGREES, -90, 90);
}

bool throw_suits_underarm(const skeleton *bones, vec2 velocity, float facing, float overhang) {
    // Let go low, anything longer would still be scraping the floor.
    bool clears_the_floor = overhang < 0.7F * bones->scale;
    float elevation = elevation_of(velocity, facing);
    return elevation > 58 || (clears_the_floor && elevation > 5 && v2_length(velocity) < 4.5F);
}

float throw_freedom(const terrain *land, vec2 feet, float direction) {
    float room = land->scale;
    for (int i = 0; i < 4; i++)
        room = terrain_room(land, v2(feet.x, feet.y + (0.2F + 0.45F * (float)i) * land->scale),
                            direction, room);
    return progress_between(0.35F, 0.85F, room / land->scale);
}

static throw_keys free_keys(const throw_motion *motion) {
    float up = elevation_of(motion->velocity, motion->facing);
    if (motion->underarm) {
        float out = clamp(up - 8, 35, 88);
        return (throw_keys){{{0.11F, 0.02F, -15, 16}, {-58, 0.62F}, {45, 0.55F}},
                            {{0.055F, 0.19F, 2, -up * 0.2F}, {out, 0.6F}, {-25, 0.58F}},
                            {{0.04F, 0.2F, 0, -up * 0.3F}, {out + 42, 0.59F}, {-30, 0.58F}}};
    }
    float lean = clamp(17 - 0.22F * up, 4, 32);
    return (throw_keys){
        {{0.12F, -0.03F, -15, 8 - 0.2F * up, -22}, {243, 0.5F}, {92 + 0.4F * up, 0.61F}},
        {{0.065F, 0.2F, lean, -0.3F * up, -30}, {clamp(up + 135, 65, 170), 0.6F}, {-5, 0.42F}},
        {{0.16F, 0.24F, lean + 28, -20, 30}, {12, 0.61F}, {-70, 0.58F}}};
}

static throw_keys keys_of(const throw_motion *motion) {
    throw_keys keys = free_keys(motion);
    keys.released.trunk =
        posture_lerp((posture){.crouch = 0.03F, .lean = -6}, keys.released.trunk, motion->freedom);
    keys.wound.hand.degrees =
        lerp(motion->underarm ? 5 : 165, keys.wound.hand.degrees, motion->freedom_behind);
    keys.wound.trunk.lean *= motion->freedom_behind;
    keys.spent.trunk = posture_lerp((posture){.crouch = 0.03F}, keys.spent.trunk, motion->freedom);
    return keys;
}

static posture in_units(posture trunk, const skeleton *bones) {
    return (posture){trunk.crouch * bones->scale, trunk.shift * bones->scale, trunk.lean * DEGREES,
                     trunk.nod * DEGREES, trunk.bend * DEGREES};
}

static bearing bearing_lerp(bearing from, bearing to, float t) {
    return (bearing){lerp(from.degrees, to.degrees, t), lerp(from.distance, to.distance, t)};
}

static vec2 offset_of(bearing place, const skeleton *bones, float facing) {
    return v2_scale(bone_direction(JOINT_HAND_R, place.degrees * DEGREES * facing),
                    place.distance * arm_scale(bones));
}

vec2 throw_release(const throw_motion *motion, const skeleton *bones, float *forearm) {
    throw_key key = keys_of(motion).released;
    vec2 offset = offset_of(key.hand, bones, motion->facing);
    limb_angles angles = limb_solve(bones, JOINT_ELBOW_R, offset, motion->facing);
    *forearm = angles.upper + angles.bend;
    return v2_add(posture_neck(in_units(key.trunk, bones), bones, motion->feet, motion->facing),
                  offset);
}

static float progress_of(int tick, int from, int to) {
    return progress_between((float)from, (float)to, (float)tick);
}

static throw_key winding(const throw_keys *keys, int tick) {
    throw_key key = keys->wound;
    float whole = ease_in_out(progress_of(tick, 0, THROW_WOUND_UP));
    key.trunk = posture_lerp((posture){0}, key.trunk, whole);
    // Most of the lean back comes late, as the wind-up proper.
    key.trunk.lean =
        keys->wound.trunk.lean *
        (0.3F * whole + 0.7F * ease_in_out(progress_of(tick, THROW_AIMED - 2, THROW_WOUND_UP)));
    return key;
}

// The hips go first, then the back, then the arm.
static throw_key sweeping(const throw_keys *keys, float t) {
    throw_key key = {
        posture_lerp(keys->wound.trunk, keys->released.trunk, ease_in_out(t * 1.2F)),
        bearing_lerp(keys->wound.hand, keys->released.hand, ease_in_out(t)),
        bearing_lerp(keys->wound.free_hand, keys->released.free_hand, t * (0.4F + 0.6F * t))};
    key.trunk.lean =
        lerp(keys->wound.trunk.lean, keys->released.trunk.lean, t * t * (2.4F - 1.4F * t));
    return key;
}

static throw_key slowing(const throw_keys *keys, int ticks_since) {
    float left = 1;
    for (int i = 0; i < ticks_since; i++) left *= 0.83F;
    return (throw_key){posture_lerp(keys->spent.trunk, keys->released.trunk, left),
                       bearing_lerp(keys->spent.hand, keys->released.hand, left),
                       bearing_lerp(keys->spent.free_hand, keys->released.free_hand, left)};
}

void throw_pose(figure *body, const throw_motion *motion, side hand, int tick) {
    struct puppet *puppet = &body->puppet;
    const walker *root = &body->root;
    const skeleton *bones = &body->bones;
    throw_keys keys = keys_of(motion);
    float t = progress_of(tick, THROW_WOUND_UP, THROW_RELEASED);
    throw_key key = tick <= THROW_WOUND_UP   ? winding(&keys, tick)
                    : tick <= THROW_RELEASED ? sweeping(&keys, t)
                                             : slowing(&keys, tick - THROW_RELEASED);
    float fading = ease_in_out(progress_of(tick, THROW_FOLLOWED_THROUGH + 2, THROW_EASED_BACK + 6));
    posture trunk = posture_lerp(in_units(key.trunk, bones), (posture){0}, 0.6F * fading);
    // It starts from whatever posture it was in.
    puppet_direct(puppet,
                  posture_lerp(puppet_posture(puppet), trunk, progress_of(tick, 0, THROW_AIMED)),
                  true);
    if (tick == STEP_IN_TICK && motion->freedom > 0.3F) {
        float x = motion->feet.x + motion->facing * STEP_IN * bones->scale * motion->freedom;
        bool has_ground =
            terrain_ground(&root->land, v2(x, motion->feet.y), 0.25F * bones->scale).object != NULL;
        if (has_ground) gait_step_to(&puppet->legs, root, other_side(hand), x, 0.29F);
    }

    vec2 neck = posture_neck(puppet->asked.posture, bones, motion->feet, motion->facing);
    // This term is 0 at both ends of the sweep, and ends it at the launch's velocity.
    float sweep_seconds = (THROW_RELEASED - THROW_WOUND_UP) * TICK;
    vec2 whip = v2_scale(v2_limit(motion->velocity, FASTEST_HAND * bones->scale),
                         sweep_seconds * t * t * (t - 1));
    float weight = ease_in_out(progress_of(tick, 0, THROW_WOUND_UP - 1)) * (1 - fading);
    puppet->asked.arms[hand] = (arm_request){
        weight, v2_add(v2_add(neck, whip), offset_of(key.hand, bones, motion->facing)),
        .striking = true};
    if (puppet_arm_is_free(puppet, other_side(hand)))
        puppet->asked.arms[other_side(hand)] =
            (arm_request){weight, v2_add(neck, offset_of(key.free_hand, bones, motion->facing))};
}
