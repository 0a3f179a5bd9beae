// A picture as plain commands, back to front, in pixels from the top left corner. The view fills
// one; a host plays it. Its memory is the C heap's, never a stage's arena.
#pragma once

#include "base/color.h"
#include "base/vec2.h"

#include <stdbool.h>
#include <stddef.h>

enum { DRAW_MAX_CORNERS = 8 };

typedef enum draw_shape {
    DRAW_CAPSULE, // points[0] to points[1], `size` its radius; a disc where the two coincide
    DRAW_POLYGON, // convex, in either winding
    DRAW_TEXT,    // one line centred on points[0], `size` the font's size
} draw_shape;

typedef struct draw_command {
    draw_shape shape;
    rgba color;
    float size;
    int point_count;
    vec2 points[DRAW_MAX_CORNERS];
    size_t text; // where its text starts in the list's `text`
} draw_command;

// What a picture shows: the world point at its middle, and the scale.
typedef struct framing {
    vec2 center;
    float pixels_per_metre;
} framing;

// What may be drawn over the scene.
typedef enum overlay {
    OVERLAY_KEYS = 1 << 0,      // the keys that the scene's rules and the host answer to
    OVERLAY_BODIES = 1 << 1,    // the physics' own shapes and joints
    OVERLAY_IK = 1 << 2,        // where hands and feet are aimed
    OVERLAY_ATTENTION = 1 << 3, // each figure's focus, and what it has lately noticed
    OVERLAY_BIDS = 1 << 4,      // each behaviour's activation
    OVERLAY_TIMING = 1 << 5,    // the tick, and `tick_ms`
} overlay;

typedef struct viewport {
    float width, height;   // pixels
    float between;         // 0 draws the tick before, 1 the present one
    framing fixed;         // replaces the scene's camera where its scale is above 0
    unsigned overlays;     // of `overlay`
    float tick_ms;         // what a step takes, as the host has measured it
    const char *host_keys; // lines of a key, a tab and what it does; may be NULL
    // A line's width at a font size, both in pixels. Without it, widths are guessed.
    float (*measure)(void *context, const char *line, float size);
    void *measure_context;
} viewport;

typedef struct draw_list {
    rgba background;
    framing frame;
    vec2 size; // of the picture
    draw_command *commands;
    size_t count, capacity;
    char *text; // NUL-terminated strings, end to end
    size_t text_size, text_capacity;
} draw_list;

// These take world coordinates and metres. What does not fit in memory is left out.
void draw_capsule(draw_list *list, vec2 from, vec2 to, float radius, rgba color);
void draw_polygon(draw_list *list, const vec2 *corners, int count, rgba color);
void draw_text(draw_list *list, vec2 center, float size, const char *line, size_t length,
               rgba color);
void draw_list_free(draw_list *list);
