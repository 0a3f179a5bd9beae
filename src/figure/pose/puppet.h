// The pose of a figure on its feet, made in layers: gait, posture, gaze, arms. Whatever an action
// asks for lasts one tick; springs carry the body from there back to rest, so nothing pops.
#pragma once

#include "figure/pose/gait.h"
#include "figure/pose/gaze.h"

// Forward is the way that the figure faces. All zeros is standing at ease.
typedef struct posture {
    float crouch, shift; // metres: the pelvis down, and forward
    float lean, nod;     // radians forward: the torso, and the head beyond its usual share of that
} posture;

// The head keeps looking ahead, and so follows the torso's lean only in part.
static const float HEAD_SHARE = 0.6F;

typedef struct arm_request {
    float reach; // how far the arm goes from its own motion to reaching for `target`
    vec2 target;
    bool from_neck; // the target is an offset from the neck, for a figure facing right
    bool mirrored;  // with `from_neck`: the elbow bends the other way, as seen from the front
    bool striking;  // it may move as fast as a throw
} arm_request;

typedef struct arm {
    bool carrying;
    arm_request asked;
    bool reached;                   // there was a request last tick
    bool struck;                    // and it was for a strike
    vec2 aimed_at;                  // and where in the world it was for, which overlays show
    spring upper, bend;             // its stance
    spring swing_upper, swing_bend; // what the gait adds to that
    spring swinging;                // and how much of it counts
    bool guided; // for this tick: its own motion is `guide`, unless it is asked to reach
    limb_angles guide;
    limb_angles angles; // as last posed
} arm;

struct puppet {
    gait legs;
    arm arms[SIDE_COUNT];
    float facing, wished_facing; // 1 is right, -1 left
    float turning;               // runs from -1 to 1 or back, behind `facing`
    posture wanted;              // for this tick, where `directed` is set
    bool directed, keeps_stance;
    bool pinned; // for this tick, the pelvis is exactly at `pin`
    vec2 pin;
    bool laden; // both arms carry one heavy thing
    bool kicks; // for this tick, its legs may move as fast as a blow
    spring crouch, shift, lean, nod;
    float wanted_glance; // for this tick
    spring glance;       // how far the face has turned back, from 0 to 2
    gaze look;
    bool recites;                     // for this tick, a clip moves its head
    spring slouch;                    // its own stoop, which a directed posture takes over
    spring urge;                      // it leans into a change of speed
    spring gait_lean, gait_head, bob; // the gait's clips, smoothed across a change of foot
};

// Keeps the clips, the phase of its breathing and what its arms carry.
void puppet_stand(struct puppet *puppet, const walker *root, const skeleton *bones, float facing);
// Carries on from a pose that was made some other way, with both feet on the ground.
void puppet_take_over(struct puppet *puppet, const walker *root, const skeleton *bones,
                      const pose *from);
// Sets the posture for this tick. With `keep_stance`, it takes no step to tidy its feet, and no
// turn.
void puppet_direct(struct puppet *puppet, posture wanted, bool keep_stance);
// The same, with the pelvis at a point on the stage.
void puppet_pin(struct puppet *puppet, const walker *root, const skeleton *bones, vec2 pelvis,
                float lean, float nod);
// Advances a tick. `posed` holds the last pose, and receives the new one.
void puppet_pose(struct puppet *puppet, const walker *root, const skeleton *bones, pose *posed);
// After posing: moves a hand to a point, and lets the arm ease back from there.
void puppet_force_hand(struct puppet *puppet, const skeleton *bones, pose *posed,
                       const pose *before, side which, vec2 point);
// The same, but no faster than an arm moves, and not into a solid.
void puppet_bring_hand(struct puppet *puppet, const walker *root, const skeleton *bones,
                       pose *posed, const pose *before, side which, vec2 point);
// Jolts the body. `jolt` is along x, about 1 for the hardest that leaves it standing.
void puppet_flinch(struct puppet *puppet, float jolt);

// -1 to 1: the facing as drawn.
float puppet_turn(const struct puppet *puppet);
// The same for its face.
float puppet_look(const struct puppet *puppet);
bool puppet_is_turning(const struct puppet *puppet);
posture puppet_posture(const struct puppet *puppet);
// Where the neck is in a posture, for a figure standing at `feet`.
vec2 posture_neck(posture held, const skeleton *bones, vec2 feet, float facing);
posture posture_lerp(posture from, posture to, float t);
