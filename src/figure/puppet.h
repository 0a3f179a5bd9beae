// The pose of a figure on its feet, made in layers: gait, posture, arms. Whatever an action asks
// for lasts one tick; springs carry the body from there back to rest, so nothing pops.
#pragma once

#include "figure/gait.h"

// Forward is the way that the figure faces. All zeros is standing at ease.
typedef struct posture {
    float crouch, shift; // metres: the pelvis down, and forward
    float lean, nod;     // radians forward: the torso, and the head beyond its usual share of that
} posture;

typedef enum posture_control {
    POSTURE_FREE,
    POSTURE_EASED, // springs follow it
    POSTURE_EXACT, // the caller animates it
} posture_control;

typedef struct arm {
    bool carrying;
    // This tick's request: how far the arm goes from its own stance to reaching for `target`.
    float reach;
    vec2 target;
    bool reached;             // there was such a request last tick
    spring upper, bend;       // its stance, apart from the swing
    spring swing, late_swing; // the forearm trails the upper arm
    limb_angles angles;       // as last posed
} arm;

typedef struct puppet {
    gait legs;
    arm arms[SIDE_COUNT];
    float facing, wished_facing; // 1 is right, -1 left
    float turning;               // runs from -1 to 1 or back, behind `facing`
    posture wanted;
    posture_control control;
    spring crouch, shift, lean, nod;
    spring stride_lean;
    float breath; // its phase, in turns
} puppet;

void puppet_stand(puppet *doll, const walker *root, float facing, float breath);
// Carries on from a pose that was made some other way, with both feet on the ground.
void puppet_take_over(puppet *doll, const walker *root, const skeleton *bones, const pose *from);
// Advances a tick. `posed` holds the last pose, and receives the new one.
void puppet_pose(puppet *doll, const walker *root, const skeleton *bones, pose *posed);
// After posing: moves a hand to a point, and lets the arm ease back from there.
void puppet_force_hand(puppet *doll, const skeleton *bones, pose *posed, side which, vec2 point);
// Jolts the body. `blow` is along x, about 1 for the hardest that leaves it standing.
void puppet_flinch(puppet *doll, float blow);

// -1 to 1: the facing as drawn.
float puppet_turn(const puppet *doll);
bool puppet_is_turning(const puppet *doll);
posture puppet_posture(const puppet *doll);
// Where the neck is in a posture, for a figure standing at `feet`.
vec2 posture_neck(posture held, const skeleton *bones, vec2 feet, float facing);
posture posture_lerp(posture from, posture to, float t);
