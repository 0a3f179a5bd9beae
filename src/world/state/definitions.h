// What a scene says about each thing on stage, as plain structs. Angles are in degrees here, as
// users write them. Text and lists point into the pool that the definition was read into.
#pragma once

#include "base/color.h"
#include "base/schema.h"
#include "base/vec2.h"

enum {
    MAX_STICKMEN = 2000,
    MAX_PROPS = 10000,
    MAX_SOLIDS = 10000,
    MAX_ZONES = 10000,
    MAX_LABELS = 10000,
    MAX_SCENERY = 10000,
    MAX_VARIABLES = 10000,
    MAX_LINKS = 10000,
    MAX_SHAPES = 64,
    MAX_SEATS = 32,
    MAX_TEXT_CHARACTERS = 2000,
    WORLD_RADIUS = 2000, // metres from the origin, along each axis
};

typedef enum thing_kind {
    THING_STICKMAN,
    THING_PROP,
    THING_SOLID,
    THING_ZONE,
    THING_LABEL,
    THING_SCENERY,
    THING_KIND_COUNT,
} thing_kind;

typedef enum facing_choice { FACING_RIGHT, FACING_LEFT } facing_choice;

// 1 is right, -1 left.
static inline float facing_sign(int facing) {
    return facing == FACING_LEFT ? -1 : 1;
}

// The first two are also the figure's sides.
typedef enum hand_choice { HAND_LEFT, HAND_RIGHT, HAND_AUTO } hand_choice;
typedef enum transition_choice { TRANSITION_CROSSFADE, TRANSITION_POSE } transition_choice;

// The start of each thing's definition.
typedef struct thing_def {
    definition head;
    const char *id;
    vec2 position;
    def_list tags;
    float valence, priority; // a stickman's or a prop's
} thing_def;

typedef enum control {
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_JUMP,
    CONTROL_UP,
    CONTROL_DOWN,
    CONTROL_COUNT
} control;

typedef struct controls_def {
    definition head;
    bool enabled;
    const char *keys[CONTROL_COUNT]; // NULL for the usual ones
    float speed, jump_height;
} controls_def;

typedef struct stickman_def {
    thing_def thing;
    const char *figure;
    int facing;
    rgba color;
    float height, mass, reach_radius, toughness;
    float rest_timeout, transition_duration;
    int transition_style, mood;
    bool auto_recover, reflexes;
    def_list behaviors; // on stage, the stickman owns them
    def_list wear;      // of garment_def
    controls_def controls;
    def_list actions; // commands, for the director
} stickman_def;

// Gives exactly one of circle, box, capsule and polygon.
typedef struct shape_def {
    definition head;
    float circle;
    vec2 box;
    vec2 capsule; // length from tip to tip along x, and radius
    def_list polygon;
    vec2 at;
    float rotation_deg;
    rgba color;
    const char *image;
} shape_def;

typedef struct grip_def {
    definition head;
    vec2 at;
    float rotation_deg, z_index_offset;
} grip_def;

typedef struct pivot_def {
    definition head;
    vec2 at;
    float motor_deg, min_deg, max_deg;
    bool stand;
} pivot_def;

typedef enum seat_facing { SEAT_ANY, SEAT_RIGHT, SEAT_LEFT, SEAT_INWARD } seat_facing;

// Also describes a prop kind, which has no id or position.
typedef struct prop_def {
    thing_def thing;
    const char *kind;
    def_list shapes;
    vec2 velocity;
    float rotation_deg, mass, friction, bounce, rolling_resistance;
    rgba color;
    int hand;
    bool grabbable, obstacle, surface, mirrored, climbable, fixed;
    grip_def grip, use_grip;
    pivot_def pivot;
    vec2 seat;
    def_list seats, seat_shapes;
    int seat_facing;
    int material; // in the order of their sounds, from SOUND_THUD
} prop_def;

typedef enum solid_look { LOOK_PLAIN, LOOK_GRASS, LOOK_BRICK, LOOK_WOOD, LOOK_METAL } solid_look;

typedef struct solid_def {
    thing_def thing;
    vec2 size;
    float rotation_deg, friction;
    rgba color;
    int look;
} solid_def;

typedef struct zone_def {
    thing_def thing;
    vec2 size;
    rgba color;
} zone_def;

// The start of the definition of what can be pinned to the picture.
typedef struct pinnable_def {
    thing_def thing;
    int anchor; // three rows of three, from the top left
    vec2 offset;
    float rotation_deg, opacity;
    rgba color;
} pinnable_def;

typedef struct label_def {
    pinnable_def pin;
    const char *text;
    float size;
    bool bold;
} label_def;

typedef enum scenery_layer { LAYER_BACK, LAYER_FRONT } scenery_layer;

// Also describes a kind of scenery, and a piece of a backdrop.
typedef struct scenery_def {
    pinnable_def pin;
    const char *kind, *image;
    def_list shapes; // of paint_def
    vec2 size;       // a y of NaN keeps its proportions
    float parallax;
    int layer;
    bool mirrored;
    bounds extent; // no key of its own: that of its shapes, once it is complete
} scenery_def;

// An end that names no thing is fixed, and its anchor is then a point on the stage.
typedef struct link_def {
    definition head;
    const char *id;
    int type; // tie_type
    const char *ends[2];
    vec2 anchors[2];
    float length, motor_deg;
    rgba color;
} link_def;

typedef union any_thing_def {
    thing_def thing;
    stickman_def stickman;
    prop_def prop;
    solid_def solid;
    zone_def zone;
    label_def label;
    scenery_def scenery;
} any_thing_def;

typedef struct world_def {
    definition head;
    float gravity;
    bool floor, draggable, effects, sounds;
    rgba background;
    const char *backdrop;
    const stickman_def *stickman_defaults;
    const struct clip_library
        *clips;       // no key of its own: the reader makes it from the poses and clips
    def_list figures; // nor has this: they are the scene's
    const struct art_library *art; // likewise
} world_def;

typedef struct camera_def {
    definition head;
    vec2 center;
    float width;
    const char *follow;
} camera_def;

_Static_assert(sizeof(any_thing_def) <= DEFINITION_MAX_BYTES, "the `given` bits must cover it");
