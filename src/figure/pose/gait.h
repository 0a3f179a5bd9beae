// Where the feet go, given how the walker moves. A planted foot stays put; the other swings to a
// spot ahead, chosen so that the body will pass over it.
#pragma once

#include "figure/body/footholds.h"
#include "figure/pose/gait_blend.h"

typedef struct foot {
    vec2 position; // of the sole
    bool planted;
    bool lags;      // the leg has not caught up with it
    bool placed;    // something else has put it where it is, for this tick
    float progress; // through its swing, 0 to 1
    float lift;     // its height, against the gait's own
    vec2 start, target;
    float step_seconds; // above 0 for a single step whose target is fixed
    rough_step rough;   // for a stride over steps, whose target is fixed too
} foot;

typedef struct gait {
    gait_blend blend;
    foot feet[SIDE_COUNT];
    side last_lifted;
    float clock; // steps since a foot last lifted
    spring sag;  // how far the legs' reach holds the pelvis below where it would be
    float heave; // how far the gait has the pelvis above where it stands
    bool airborne;
    bool hemmed_in; // it is falling past a wall, and keeps its limbs in
    float pace;     // the fastest that the ground ahead lets it go; 0 for any speed
    spring care;    // from 0 to 1: how far the pelvis goes by the feet's heights, as on stairs
    spring level;   // and the height that it then stands on
    bool leaps;     // for this tick, `in_air` has the soles' places from the walker
    vec2 in_air[SIDE_COUNT];
} gait;

// What the feet may do besides walking.
typedef enum footwork {
    FEET_TIDY,   // at rest, step into a natural stance
    FEET_STAY,   // at rest, take no step
    FEET_GATHER, // come level with each other, to turn
    FEET_FIXED,  // take no step at all
} footwork;

// The fastest that a foot rises or comes down, in metres a tick.
static const float FOOT_CLIMB = 0.09F;
// Half the distance between the feet, standing.
static const float STANCE_HALF_WIDTH = 0.11F;

// Plants both feet under the walker.
void gait_stand(gait *legs, const walker *root, float facing);
void gait_advance(gait *legs, const walker *root, float facing, footwork allowed);
// Takes one step to `x`, if both feet are down.
void gait_step_to(gait *legs, const walker *root, side which, float x, float seconds);
// On the move: has a foot come down at `x` within `seconds`, to push off from.
void gait_plant_for_take_off(gait *legs, const walker *root, float x, float seconds);
// Puts a sole at a point for this tick. It counts as planted where it rests on the ground.
void gait_place_foot(gait *legs, const walker *root, side which, vec2 point);

// The same away from the ground that the walker has, where the caller knows whether it `rests`.
void gait_hold_foot(gait *legs, side which, vec2 point, bool rests);

bool gait_both_planted(const gait *legs);
// Both feet are down, and near enough to the body that it can crouch or throw.
bool gait_is_settled(const gait *legs, const walker *root);
// Both legs can be straight at once.
bool gait_is_level(const gait *legs, const walker *root);
side gait_front_foot(const gait *legs, float facing);
// The pose that goes with where the feet are.
clip_frame gait_frame(const gait *legs, float facing);
