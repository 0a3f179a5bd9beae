// Where the feet go, given how the walker moves. A planted foot stays put; the other swings to a
// spot ahead, chosen so that the body will pass over it.
#pragma once

#include "base/spring.h"
#include "figure/walker.h"

typedef struct foot {
    vec2 position; // of the sole
    bool planted;
    float progress; // through its swing, 0 to 1
    float lift, start_height;
    vec2 target;
    float step_seconds; // above 0 for a single step that was asked for, whose target is fixed
} foot;

typedef struct gait {
    foot feet[SIDE_COUNT];
    side last_lifted;
    float clock;    // steps since a foot last lifted
    spring running; // 0 walks, 1 runs
    spring sag;     // how far the legs' reach holds the pelvis below where it would be
    bool airborne;
} gait;

// Half the distance between the feet, standing.
static const float STANCE_HALF_WIDTH = 0.11F;

// Plants both feet under the walker.
void gait_stand(gait *legs, const walker *root, float facing);
// With `keep_stance`, a figure at rest takes no step to tidy its feet.
void gait_advance(gait *legs, const walker *root, float facing, bool keep_stance);
// Takes one step to `x`, if both feet are down.
void gait_step_to(gait *legs, const walker *root, side which, float x, float seconds);
// Both feet are down, and near enough to the body that it can turn or crouch.
bool gait_is_settled(const gait *legs, const walker *root);
// Where the pelvis rides, given where the posture would put it when standing still.
vec2 gait_carry_pelvis(gait *legs, const walker *root, const skeleton *bones, vec2 standing);
// Of a figure at rest.
float gait_standing_height(const skeleton *bones);
