// Getting up: from the pose that a ragdoll came to rest in, through a stand-up clip fitted to the
// ground where it lies.
#pragma once

#include "figure/body/terrain.h"
#include "figure/clips/clip_library.h"

typedef struct rise {
    clip_key *keys; // from the spot, in the world's directions; the first is the captured pose
    int key_count;
    pose captured;
    float facing;
    bool stays_low; // it gets only on to all fours, under a roof
    bool is_in_the_open;
    float seconds;
    float behind; // how far solids held its trunk and legs from their keys on the last tick, in
                  // radians
    vec2 drift;   // from the walker to the spot, where the two did not quite agree
    vec2 nudge;   // how far solids have pushed it off its keys
} rise;

// Finds the `spot` where it will stand, and the way there. False where there is no room.
bool rise_plan(rise *getting_up, const clip_library *clips, const terrain *land,
               const skeleton *bones, const pose *lying, float facing, vec2 *spot);
void rise_end(rise *getting_up);
// Advances a tick, given where the walker is now. `posed` holds the last pose, and receives the
// new one. Returns whether it stands.
bool rise_pose(rise *getting_up, const terrain *land, const skeleton *bones, vec2 root,
               pose *posed);
// How badly it would go, played through to stand at `spot`; 0 is smoothly.
float rise_trouble(const rise *planned, const terrain *land, const skeleton *bones, vec2 spot);
