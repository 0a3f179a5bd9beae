// Where the feet are, and what the footwork remembers.
#pragma once

#include "figure/body/footholds.h"
#include "figure/gait/gait_blend.h"

typedef struct foot {
    vec2 position; // of the sole
    bool planted;
    bool lags;      // the leg has not caught up with it
    bool placed;    // something else has put it where it is, for this tick
    bool strides;   // on this tick it was on its way to a foothold, or came down on it
    float progress; // through its swing, 0 to 1
    float advance;  // of that, in a tick
    float lift;     // its height, against the gait's own
    vec2 start, target;
    float landing_x;          // where the walker will be as it lands
    vec2 hoist, wished_hoist; // what the ground on the way adds to its height, early and late
    float fitted_length;      // of the swing that that was found for
    float step_seconds;       // above 0 for a single step whose target is fixed
    rough_step rough;         // for a stride over steps, whose target is fixed too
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
    spring level;   // the height of the ground, as the pelvis takes it
    float walker_y; // a tick ago
    struct step_under_way {
        bool has_begun;
        side which;
        float from;     // the level at the last footfall
        float began_at; // this foot's progress then
    } step;
} gait;

// The fastest that a foot rises or comes down, in metres a tick.
static const float FOOT_CLIMB = 0.09F;

bool gait_both_planted(const gait *legs);
side gait_front_foot(const gait *legs, float facing);
