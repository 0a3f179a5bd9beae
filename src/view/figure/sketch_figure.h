// What the files that draw a figure share.
#pragma once

#include "figure/body/skeleton.h"
#include "view/draw/sketch.h"

// One picture of a body. A crossfade draws two.
typedef struct layer {
    const sketch *page;
    const stickman *man;
    pose posed;
    vec2 joints[JOINT_COUNT];
    float turn, look; // from -1 to 1: the way that the body faces, and the face
    float opacity;
} layer;

// A part: its bone, its art and what is worn on it.
void sketch_part(const layer *drawn, int bone);
// What is worn behind the whole body.
void sketch_worn_behind(const layer *drawn);
