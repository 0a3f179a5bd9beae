// Getting up: from the pose that a ragdoll came to rest in, through key poses fitted to the ground
// where it lies, to standing.
#pragma once

#include "figure/rise_keys.h"
#include "figure/terrain.h"

typedef struct rise {
    rise_key
        keys[RISE_MAX_KEYS + 1]; // the first is the captured pose; all are relative to the spot
    int key_count;
    pose captured;
    side lead; // the side of the foot that goes in front
    float facing;
    float seconds;
    vec2 drift; // from the walker to the spot, where the two did not quite agree
} rise;

// Finds the `spot` where it will stand, and the way there. False where there is no room.
bool rise_plan(rise *getting_up, const terrain *land, const skeleton *bones, const pose *lying,
               float facing, vec2 *spot);
// Advances a tick, given where the spot is now. `posed` holds the last pose, and receives the new
// one. Returns whether it stands.
bool rise_pose(rise *getting_up, const terrain *land, const skeleton *bones, vec2 spot,
               pose *posed);
