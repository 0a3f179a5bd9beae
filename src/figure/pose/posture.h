// How a standing figure holds its trunk, and where that puts its pelvis and neck.
#pragma once

#include "figure/clips/clip.h"

// Forward is the way that the figure faces. All zeros is standing at ease.
typedef struct posture {
    float crouch, shift; // metres: the pelvis down, and forward
    float lean, nod;     // radians forward: the torso, and the head beyond its usual share of that
    float bend;          // radians forward: the spine's curve, beyond what goes with the lean
} posture;

// The head keeps looking ahead, and so follows the torso's lean only in part.
static const float HEAD_SHARE = 0.6F;
// Legs stop this share of their length short of straight, where the knee would snap.
static const float LEG_REACH = 0.996F;
// Half the distance between the feet, standing.
static const float STANCE_HALF_WIDTH = 0.11F;

// With straight legs, over a sole that is this far to one side.
float pelvis_height_over(const skeleton *bones, float apart);
// Of a figure at rest.
float pelvis_standing_height(const skeleton *bones);
// For a figure standing at `feet`.
vec2 posture_pelvis(posture held, const skeleton *bones, vec2 feet, float facing);
vec2 posture_neck(posture held, const skeleton *bones, vec2 feet, float facing);
posture posture_lerp(posture from, posture to, float t);
// Bowed by a load of so much of its own weight.
posture posture_under(float burden, const skeleton *bones);
// A clip's trunk as a posture; and the other way, with the limbs at rest.
posture posture_of_frame(const clip_frame *frame, const skeleton *bones);
clip_frame posture_as_frame(posture held, const skeleton *bones);
