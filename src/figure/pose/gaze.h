// Where a figure on its feet looks, and how it follows a target with its torso and arms. It is the
// last layer of the pose, and gives way to whatever an action asks of the body.
#pragma once

#include "base/spring.h"
#include "figure/body/skeleton.h"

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

typedef struct gaze {
    gaze_request asked;
    float side;       // that the face is making for: 1 is right, -1 left
    float fixation;   // the elevation that the head is making for
    int behind_ticks; // for which the target has been clearly behind the body
    spring weight;    // how much of the head it has
    spring face;      // from -1 to 1, whichever way the body faces
    spring pitch;     // radians up
    float lean;       // radians forward
    vec2 eyes;        // the way that they look, in the world; of length 1 at most
} gaze;

struct puppet;

// Adds to the trunk in `posed`, and guides the arms.
void gaze_pose(struct puppet *puppet, const skeleton *bones, pose *posed);
