// A figure with a rope in one hand. The rope pulls at its shoulders, and the arm lies along it, so
// that both ends are hinges; off the ground, the body trails below.
#pragma once

#include "figure/body/bones.h"
#include "figure/pose/puppet.h"

typedef struct hang {
    bool holds; // its owner sets these four on each tick
    side hand;
    vec2 anchor;
    float slack;
    spring hanging; // from 0 to 1
    spring tilt;    // of the body, in radians toward +x
    spring pumping; // from -1 to 1: where its legs are thrown, along x
    float pump;     // for this tick
} hang;

// Where the rope pulls, and how far from there the hand is when it does.
vec2 hang_shoulder(const walker *root, const skeleton *bones);
float hang_arm_length(const skeleton *bones);

// Before the physics: hanging, it works the swing toward the sign of `velocity`.
void hang_pump(hang *roped, const walker *root, const skeleton *bones, float velocity,
               float gravity);
// Before and after the puppet is posed.
void hang_advance(hang *roped, struct puppet *puppet, const walker *root, const skeleton *bones);
void hang_keep_hold(const hang *roped, struct puppet *puppet, const walker *root,
                    const skeleton *bones, pose *posed, const pose *before);
