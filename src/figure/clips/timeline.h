// One playing of a gesture: its keys, between the pose that the figure starts in and rest, and how
// far through them it is.
#pragma once

#include "figure/clips/clip.h"

// Any faster, and a body would outrun what a body can do; it then runs over its time instead.
static const float FASTEST_RATE = 1.7F;

typedef struct timeline {
    const clip *motion;
    // Owned. `written` has the clip's own travel. `keys` has as much as there is room for, and the
    // feet where they are on the ground rather than from the body.
    clip_key *written, *keys;
    int key_count;
    int skipped;      // of the clip's first keys
    float time, rate; // in the keys' time, and how much of that passes in a second
    float stop;       // the time that it plays to
    vec2 repeat;
    int repeats_left;
} timeline;

// It will end with its feet as in `home`. One that `flows` out of another clip leaves out the part
// of its way in that the figure is already past.
void timeline_begin(timeline *line, const clip *motion, const clip_frame *start,
                    const clip_frame *home, bool flows);
void timeline_end(timeline *line);

// How long the rest takes at its natural speed.
float timeline_seconds_left(const timeline *line);
// Makes the rest take that long, by repeating and by changing speed.
void timeline_pace(timeline *line, float seconds);
// Stops at the key from which the way into `next` is shortest. Returns false if it is past them
// all.
bool timeline_lead_into(timeline *line, const clip *next);

// The least and the greatest travel that is still to come, from where it is now.
vec2 timeline_travel_left(const timeline *line);
// Shortens that to the `room`, in metres, that a standing figure has, and counts travel from now.
void timeline_fit_travel(timeline *line, vec2 room, const skeleton *bones);
float timeline_travel(const timeline *line);

// The key that it is on the way to.
static inline const clip_key *timeline_next(const timeline *line) {
    return &line->keys[keys_next(line->keys, line->key_count, line->time)];
}
