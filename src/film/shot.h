// What a camera shows, and how one is composed round its subjects.
#pragma once

#include "world/state/world.h"

// Width over height, where neither the scene nor a host says otherwise.
static const float USUAL_ASPECT = 16.0F / 9;

// At least this much is in view. A height of 0 leaves it to the frame.
typedef struct shot {
    vec2 center, size;
    float lift; // how far it moves up, as a share of the height that a taller frame has to spare
} shot;

typedef enum shot_size { SHOT_WIDE, SHOT_FULL, SHOT_MEDIUM, SHOT_CLOSE } shot_size;

// What a `shot` command asks for.
typedef struct shot_order {
    list targets;  // of owned ids; with none, it is of `position`
    vec2 position; // a y of NaN means the floor
    shot_size size;
    float width; // 0 leaves it to the size
} shot_order;

typedef struct composition {
    bounds subjects; // what must stay in view
    bounds frame;    // that, with room round it
    float lift;
    float looking;   // 1 where they face right, -1 left, 0 neither
    float half_life; // of the camera's lag
} composition;

// False where none of the targets is on stage.
bool shot_compose(const shot_order *order, const struct world *world, composition *made);
shot shot_lerp(shot from, shot to, float share);
// What a frame of that aspect shows.
bounds shot_fitted(shot taken, float aspect);
// The scene's, else the usual one.
float world_aspect(const struct world *world);
