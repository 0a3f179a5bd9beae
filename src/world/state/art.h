// What a scene or the library says about things that are only seen: backdrops, kinds of scenery,
// clothes and images; and its own sounds.
#pragma once

#include "world/state/definitions.h"

enum {
    MAX_ART = 1000, // of each sort that a scene declares
    MAX_ASSETS = 100,
    MAX_LAYERS = 12,
    MAX_PIECES = 64,
    MAX_COPIES = 32,
};

// A shape that nothing collides with.
typedef struct paint_def {
    shape_def shape;
    float round;
    vec2 copies, step;
    float gaps;
    bool soft;
} paint_def;

typedef struct band_def {
    definition head;
    float top, bottom;
    rgba color;
} band_def;

typedef struct layer_def {
    definition head;
    float parallax, haze;
    vec2 every; // a y of NaN makes one row
    vec2 drift;
    def_list bands, pieces; // of band_def, and of scenery_def
} layer_def;

typedef struct backdrop_def {
    definition head;
    rgba sky, horizon, rim;
    const char *image;
    float depth;
    def_list layers;
    layer_def ground;
} backdrop_def;

typedef struct clothing_def {
    definition head;
    rgba color;
    def_list pieces; // of garment_def
} clothing_def;

typedef struct asset_def {
    definition head;
    const char *src;
    float duration; // of a sound; 0 where it gives none
} asset_def;

// Each list is of named_def: the scene's own, then the library's.
typedef struct art_library {
    def_list backdrops, scenery_kinds, garments, assets;
    float aspect; // the frame's width over its height; 0 leaves that to the host
} art_library;

// Gives it what its kind has and it lacks, and works out its extent.
void scenery_complete(const art_library *art, scenery_def *def);
// Does that for the pieces of each backdrop.
void art_complete(art_library *art);
// How far its shapes are stretched along x and y; mirrored, x is negative.
vec2 scenery_scale(const scenery_def *def, bounds extent);
// Else it is an image. It goes by `duration` and `src`, never by the bytes.
bool asset_is_sound(const asset_def *def);
// The ratio that text such as "16:9" stands for, or 0.
float aspect_parse(const char *text);
