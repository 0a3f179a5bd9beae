// What a figure on its feet remembers of its pose from one tick to the next.
#pragma once

#include "figure/gait/feet.h"
#include "figure/pose/pose_request.h"

typedef struct gaze {
    gaze_request followed; // what was last asked for, which overlays show
    float side;            // that the face is making for: 1 is right, -1 left
    float fixation;        // the elevation that the head is making for
    int behind_ticks;      // for which the target has been clearly behind the body
    spring weight;         // how much of the head it has
    spring face;           // from -1 to 1, whichever way the body faces
    spring pitch;          // radians up
    float lean;            // radians forward
    vec2 eyes;             // the way that they look, in the world; of length 1 at most
} gaze;

// What follows from the trunk's motion, a little late.
typedef struct spine {
    spring curve;       // radians forward, as drawn
    spring head_lag;    // radians forward of where the head is asked to be
    float lean;         // of the torso, a tick ago
    vec2 neck_velocity; // over the ground, forward and up
    vec2 jolt;          // and how that changed in this tick
} spine;

typedef struct arm {
    bool carrying;
    float bulk;    // how far what it carries reaches from the hand
    spring lifted; // from 0 to 1: how far that is held clear of an edge
    float lifted_above;
    limb_angles caught_at;
    limb_angles wished; // a tick ago, before anything got in its way
    int caught_ticks;   // for which something has kept it from that
    float drawn_in;     // from 1 down to 0, as it folds up and reaches out again to get round that
    bool reached;       // there was a request last tick
    bool struck;        // and it was for a strike
    vec2 aimed_at;      // and where in the world it was for, which overlays show
    spring upper, bend; // its stance
    spring swing_upper, swing_bend; // what the gait adds to that
    spring swinging;                // and how much of it counts
    bool guided; // for this tick: its own motion is `guide`, unless it is asked to reach
    limb_angles guide;
    limb_angles angles; // as last posed
} arm;

// In radians, and radians a tick, as last posed. A zeroed one has not been.
typedef struct knee_motion {
    float bend, rate;
    float wanted;   // the bend that would have put its foot just on its path
    float stood_at; // the height at which that was last planted
} knee_motion;

struct puppet {
    pose_request asked;
    gait legs;
    knee_motion knees[SIDE_COUNT];
    arm arms[SIDE_COUNT];
    float facing, wished_facing; // 1 is right, -1 left
    float turning;               // runs from -1 to 1 or back, behind `facing`
    bool laden;                  // both arms carry one heavy thing
    bool is_held[BONE_HEAD + 1]; // a solid has held that bone back, and it has yet to catch up
    spring crouch, shift, lean, nod, bend;
    spring spin;
    spine back;
    spring glance; // how far the face has turned back, from 0 to 2
    gaze look;
    spring slouch;                    // its own stoop, which a directed posture takes over
    spring urge;                      // it leans into a change of speed
    spring gait_shift;                // its weight, from foot to foot
    spring gait_lean, gait_head, bob; // the gait's clips, smoothed across a change of foot
};

// Sets the posture for this tick. With `keep_stance`, it takes no step to tidy its feet, and no
// turn.
void puppet_direct(struct puppet *puppet, posture wanted, bool keep_stance);
// The same, with the pelvis at a point on the stage.
void puppet_pin(struct puppet *puppet, const walker *root, const skeleton *bones, vec2 pelvis,
                float lean, float nod);
// Jolts the body. `jolt` is along x, about 1 for the hardest that leaves it standing.
void puppet_flinch(struct puppet *puppet, float jolt);

// -1 to 1: the facing as drawn.
float puppet_turn(const struct puppet *puppet);
// The same for its face.
float puppet_look(const struct puppet *puppet);
// From 0 to 1: how far a turn shows it from the front.
float puppet_frontal(const struct puppet *puppet);
bool puppet_is_turning(const struct puppet *puppet);
posture puppet_posture(const struct puppet *puppet);
// It carries nothing, and nothing has asked for it on this tick.
bool puppet_arm_is_free(const struct puppet *puppet, side which);
