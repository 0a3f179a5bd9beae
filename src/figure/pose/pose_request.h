// All that is asked of a figure's pose for one tick. It is cleared once the pose is made, and
// springs then carry the body back to rest, so nothing pops.
//
// Actions write it first, before the physics; then the moves do, in the order of `move_slot`. Each
// overwrites what came before, unless it chooses to leave a limb that has been asked for. What is
// not asked for is left to the gaze and the gait.
#pragma once

#include "figure/clips/clip.h"
#include "figure/pose/posture.h"

typedef struct arm_request {
    float reach; // how far the arm goes from its own motion to reaching for `target`
    vec2 target;
    bool from_neck; // the target is an offset from the neck, for a figure facing right
    bool mirrored;  // with `from_neck`: the elbow bends the other way, as seen from the front
    bool striking;  // it may move as fast as a throw
} arm_request;

typedef enum foot_mode {
    FOOT_FREE,
    FOOT_PLACED, // it counts as planted where it rests on the ground
    FOOT_HELD,   // away from the walker's ground: the move knows whether it `rests`
} foot_mode;

typedef struct foot_request {
    foot_mode mode;
    vec2 sole;
    bool rests;
} foot_request;

typedef enum gaze_mode {
    GAZE_AHEAD,
    GAZE_GLANCE, // in saccades
    GAZE_FOLLOW, // smoothly
} gaze_mode;

typedef struct gaze_request {
    gaze_mode mode;
    vec2 target;
    bool reaches;  // with the torso and the arms too
    bool may_turn; // the whole body
} gaze_request;

typedef struct pose_request {
    bool directed; // the trunk is in `posture`
    posture posture;
    bool keeps_stance; // it takes no step to tidy its feet, and no turn
    bool pinned;       // the pelvis is exactly at `pin`
    vec2 pin;
    float spin; // radians forward that the trunk is turned besides; the limbs are asked for as they
                // are to be

    float burden; // on its shoulders, against its own weight

    arm_request arms[SIDE_COUNT];
    bool lifts_load; // what it carries is kept above the height `load_above`, to clear an edge
    float load_above;

    const clip *cycle; // an idle that is laid over its upper body
    const clip *gait;  // other than walking and running
    bool backs_up;     // it goes backward rather than turn
    bool nimble;       // a player steers it, and it waits for no turn
    bool hustles;      // a crouch does not slow it
    foot_request feet[SIDE_COUNT];
    bool flies; // off the ground, `in_air` has the soles' places from the walker
    vec2 in_air[SIDE_COUNT];
    bool kicks; // its legs may move as fast as a blow

    bool stays_down;  // for help that is on its way
    bool awaits_hand; // getting up, it stops once it has an arm to spare

    const expression *face; // in place of its mood's
    gaze_request gaze;
    bool moves_head; // a clip does, which the gaze gives way to
    float glance;    // how far the face has turned back, from 0 to 2
} pose_request;
