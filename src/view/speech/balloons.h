// Where speech balloons go. Each keeps its place from one picture to the next while time runs on,
// and is placed afresh after a jump. Lengths are pixels, from the picture's bottom left corner.
#pragma once

#include "view/draw/sketch.h"
#include "view/speech/wrapping.h"

enum { MAX_BALLOONS = 24 };
// In ems.
static const float BALLOON_LINE_SPACING = 1.25F;
static const float BALLOON_PADDING = 0.45F;

// How a style of speech is lettered.
typedef struct lettering {
    float size;   // against plain speech
    float fringe; // in ems: the room round the words for spikes or puffs
    bool bold;
} lettering;
extern const lettering LETTERINGS[];

typedef struct balloon {
    const stickman *speaker; // valid only while one picture is drawn
    thing_serial serial;
    uint64_t text_hash;
    wrapped_text words;
    float font_size;
    vec2 half;        // of its size
    vec2 steady_head; // the speaker's head in the world, steadied
    vec2 head;
    float head_room; // from the head's centre to where the tail ends
    float beside;    // 0 above the head; else 1 to its right, or -1
    vec2 offset;     // of its goal, from where it would be if it were alone
    vec2 lag;        // how far it still is from its goal
    vec2 goal, center;
} balloon;

typedef struct balloons {
    balloon shown[MAX_BALLOONS]; // those that have spoken longest come first, and keep their place
    int count;
    double tick; // of the last picture
    vec2 picture_size;
} balloons;

// They keep below `ceiling`.
void balloons_arrange(balloons *all, const sketch *page, float ceiling);
// Accepts NULL.
void balloons_destroy(balloons *all);
