// The key poses of each way of getting up, for a figure of 1.8 m that faces right and will stand
// at x = 0. Heights are above the ground under each point.
#pragma once

#include "base/vec2.h"

enum { RISE_MAX_KEYS = 8 };

enum {
    KEY_PELVIS,
    KEY_LEAD_HAND,
    KEY_REAR_HAND,
    KEY_LEAD_FOOT,
    KEY_REAR_FOOT,
    KEY_BOW, // not a point: degrees forward of the torso, and of the head
    KEY_CHANNELS,
};

typedef struct rise_key {
    float time; // seconds: in a table, since the key before; once planned, since the start
    vec2 channels[KEY_CHANNELS];
} rise_key;

typedef struct rise_route {
    const rise_key *keys;
    int count;
} rise_route;

extern const rise_route RISE_FACE_DOWN, RISE_FACE_UP;
