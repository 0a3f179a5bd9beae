// The one generator behind every keyed motion: gaits, idling, gestures and getting up are all pose
// templates, passed through smoothly and scaled to the figure that plays them.
#pragma once

#include "figure/body/skeleton.h"
#include "figure/clips/clip_definitions.h"
#include "figure/clips/expression.h"

enum {
    CHANNEL_PELVIS,
    CHANNEL_HAND, // left, then right
    CHANNEL_FOOT = CHANNEL_HAND + SIDE_COUNT,
    CHANNEL_BOW =
        CHANNEL_FOOT + SIDE_COUNT, // not a point: radians forward of the torso and the head
    CHANNEL_GLANCE, // not a point: in x, how far the face has turned back, from 0 to 2
    CHANNEL_BEND,   // not a point: in x, the spine's curve in radians forward
    CHANNEL_WHOLE,  // not a point: how far the whole body has travelled, and its spin in radians
    CHANNEL_COUNT,
};

// Except in a rise, where hands bear on the ground, a hand is kept as a bearing from the neck:
// radians forward from straight down, and a share of the arm's length. It then moves in arcs.
typedef struct clip_frame {
    vec2 channels[CHANNEL_COUNT];
} clip_frame;

typedef struct clip_key {
    float time;
    clip_frame frame;
    strike_choice strike;   // what strikes on the way to this key
    const expression *face; // NULL leaves it to the mood
} clip_key;

typedef struct clip {
    const char *name;
    clip_profile profile;
    unsigned channels;   // a bit for each that it moves
    float duration;      // a step's or a cycle's; for a gesture, 0 where its keys decide
    float speed, stance; // of a gait: m/s, and for how many steps' time a foot is down
    vec2 repeat;         // the stretch of a gesture that fills a longer duration; empty for none
    const clip_key *keys;
    int key_count;
    bool frontal;      // its left arm mirrors its right
    bool over_walking; // its pelvis and feet move only while the figure has no other use for them
    bool travels, spins;
    bool walks; // it travels, and leaves its feet to the gait
    // Of a gait: one foot's way through the air, over a time of 1. The first channel has the share
    // of the way that it has come, and its height.
    const clip_key *swing;
    int swing_count;
} clip;

// Standing at ease, left foot forward, with the hands as points.
extern const clip_frame REST_FRAME;

// Holds the first and the last key beyond their times.
vec2 keys_sample(const clip_key *keys, int count, int channel, float time);
clip_frame keys_frame(const clip_key *keys, int count, float time);
// The key that `time` is on the way to, or the last.
int keys_next(const clip_key *keys, int count, float time);

clip_frame frame_lerp(const clip_frame *from, const clip_frame *to, float t);
clip_frame frame_with_sides_swapped(clip_frame frame);
clip_frame frame_with_bearings(clip_frame frame);
// From the neck, for a figure facing right.
vec2 bearing_offset(vec2 bearing, const skeleton *bones);
// The same for a frame's hand. One at the head keeps its place on it, whatever the figure's build.
vec2 hand_offset_in(const clip_frame *frame, side which, const skeleton *bones);
// How much larger than a template this figure's pelvis and foot targets are.
float template_scale(const skeleton *bones);

// The least and the greatest x at which a pose, or a whole gesture, bears on the ground, for a
// figure facing right. All of one that spins counts.
vec2 frame_ground_span(const clip_frame *frame, bool spins, const skeleton *bones);
vec2 clip_ground_span(const clip *motion, const skeleton *bones);
bool clip_strikes(const clip *motion);
bool clip_is_gait(const clip *motion);
// Whether it needs the legs; otherwise it can play over walking.
bool clip_needs_legs(const clip *motion);
