// Where the feet go, given how the walker moves. A planted foot stays put; the other swings to a
// spot ahead, chosen so that the body will pass over it.
#pragma once

#include "figure/gait/feet.h"
#include "figure/pose/pose_request.h"

// What the feet may do besides walking.
typedef enum footwork {
    FEET_TIDY,   // at rest, step into a natural stance
    FEET_STAY,   // at rest, take no step
    FEET_GATHER, // come level with each other, to turn
    FEET_FIXED,  // take no step at all
} footwork;

// Plants both feet under the walker.
void gait_stand(gait *legs, const walker *root, float facing);
// Before gait_advance: puts a foot where it is asked to be.
void gait_obey(gait *legs, const walker *root, side which, foot_request asked);
void gait_advance(gait *legs, const walker *root, float facing, footwork allowed,
                  const pose_request *asked);
// Takes one step to `x`, if both feet are down.
void gait_step_to(gait *legs, const walker *root, side which, float x, float seconds);
// On the move: has a foot come down at `x` within `seconds`, to push off from.
void gait_plant_for_take_off(gait *legs, const walker *root, float x, float seconds);
// Puts a sole at a point for this tick. It counts as planted where it rests on the ground.
void gait_place_foot(gait *legs, const walker *root, side which, vec2 point);

// Both feet are down, and near enough to the body that it can crouch or throw.
bool gait_is_settled(const gait *legs, const walker *root);
// Both legs can be straight at once.
bool gait_is_level(const gait *legs, const walker *root);
// The pose that goes with where the feet are.
clip_frame gait_frame(const gait *legs, float facing);
