// A picture as plain commands, back to front, in pixels from the top left corner. The view fills
// one; a host plays it. Its memory is the C heap's, never a stage's arena.
#pragma once

#include "base/color.h"
#include "base/vec2.h"

#include <stdbool.h>
#include <stddef.h>

enum { DRAW_MAX_CORNERS = 8 };
// What every host takes of an image; the side is in pixels.
enum { MAX_IMAGE_MEGABYTES = 8, MAX_IMAGE_SIDE = 8192 };

// Ems from the middle of a line down to its baseline: half the height of a capital.
#define TEXT_BASELINE 0.35F
// The share of its opacity that a glow has, at even steps from its centre to its edge.
enum { GLOW_STEPS = 4 };
static const float GLOW_FALLOFF[GLOW_STEPS + 1] = {1, 0.84F, 0.5F, 0.16F, 0};

// A glow and an image have three points: the centre, and the middles of the right and top sides.
typedef enum draw_shape {
    DRAW_CAPSULE,  // points[0] to points[1], `size` its radius; a disc where the two coincide
    DRAW_POLYGON,  // convex, in either winding; `size` widens it, with round corners
    DRAW_TEXT,     // one line centred on points[0], `size` the font's size
    DRAW_GRADIENT, // a box from its top left to its bottom right, `color` above and `below` below
    DRAW_GLOW,     // an ellipse that fades toward its edge
    DRAW_IMAGE,    // only the colour's alpha counts
} draw_shape;

// A host's number for a decoded image, which it never uses for another. 0 is none.
typedef uint32_t image_handle;

typedef struct draw_command {
    draw_shape shape;
    rgba color;
    float size;
    int point_count;
    vec2 points[DRAW_MAX_CORNERS];
    size_t text; // where its text starts in the list's `text`
    float angle; // of text: radians, clockwise
    bool bold;
    bool round; // of an image: only the ellipse within it shows
    rgba below;
    image_handle image;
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
    OVERLAY_FRAME = 1 << 6,     // what lies outside the scene's `aspect`, shaded and not cut off
} overlay;

typedef struct viewport {
    float width, height;   // pixels
    float between;         // 0 draws the tick before, 1 the present one
    framing fixed;         // replaces the scene's camera where its scale is above 0
    unsigned overlays;     // of `overlay`
    float tick_ms;         // what a step takes, as the host has measured it
    const char *host_keys; // lines of a key, a tab and what it does; may be NULL
    // A line's width at a font size, both in pixels. Without it, widths are guessed.
    float (*measure)(void *context, const char *line, float size, bool bold);
    // The image of the asset with that name, and its width over its height. May be NULL.
    image_handle (*find_image)(void *context, const char *name, float *shape);
    void *context;
    bool calm; // the viewer has asked for reduced motion
} viewport;

// The view draws into a frame, which is all of the viewport unless the scene has an `aspect`.
typedef struct draw_list {
    rgba background;
    framing frame;
    vec2 size, origin; // of the frame; its top left corner
    bounds visible;    // what is painted
    bool is_cropped;   // that is less than the viewport
    draw_command *commands;
    size_t count, capacity;
    char *text; // NUL-terminated strings, end to end
    size_t text_size, text_capacity;
    uint64_t until; // the count of work at which drawing stops, unless 0: see base/work.h
    bool is_cut;    // something has been left out for that
} draw_list;

// Whether there is work left to draw with. A loop that could be long asks on each turn.
bool draw_list_has_room(draw_list *list);
// Whether so many shapes of mere decoration would leave plenty for the rest.
bool draw_list_can_spare(const draw_list *list, float shapes);

// These take world coordinates and metres. What does not fit in memory or work is left out.
void draw_capsule(draw_list *list, vec2 from, vec2 to, float radius, rgba color);
void draw_polygon(draw_list *list, const vec2 *corners, int count, rgba color);
void draw_rounded(draw_list *list, const vec2 *corners, int count, float radius, rgba color);
// Returns the command, for its `angle` and `bold`, or NULL.
draw_command *draw_text(draw_list *list, vec2 center, float size, const char *line, size_t length,
                        rgba color);
// Its corners are rounded by `radius`, within the box.
void draw_box(draw_list *list, bounds box, float radius, rgba color);
void draw_gradient(draw_list *list, bounds box, rgba above, rgba below);
// `right` and `up` lead from the centre to the middles of two sides.
void draw_glow(draw_list *list, vec2 center, vec2 right, vec2 up, rgba color);
// Returns the command, for its `round`, or NULL.
draw_command *draw_image(draw_list *list, vec2 center, vec2 right, vec2 up, image_handle image,
                         rgba color);
// Puts a border of `width` behind the shapes that have been drawn since the list had `first`.
void draw_border(draw_list *list, size_t first, float width, rgba color);
// The part of the world that is painted, and a little more.
bounds draw_list_view(const draw_list *list);
void draw_list_free(draw_list *list);
