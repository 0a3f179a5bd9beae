// The one physical body of a figure that is on its feet: upright, of full mass, and hovering above
// step height on a ray, so that it takes slopes and stairs and presses on what bears it.
#pragma once

#include "figure/terrain.h"

typedef struct walker {
    physics_object *object;
    physics_body *body;
    terrain land;
    vec2 position; // between the feet
    vec2 velocity, ground_velocity;
    bool grounded;
    float landing_speed; // above 0 on the tick that it lands
    float wanted;        // the speed over the ground that it is making for
    float stop_x;        // where it will come to rest; NaN for nowhere in sight
    bool at_wall;        // it would go on, but cannot
} walker;

// Stands it at `feet`, or as near as solids allow.
void walker_create(walker *root, physics *space, void *owner, float scale, float mass, vec2 feet);
void walker_destroy(walker *root);
void walker_place(walker *root, vec2 feet);
// Whether a figure could stand at `feet` without being in a solid or an obstacle.
bool walker_fits(const terrain *land, vec2 feet);

// Before the physics: makes for `velocity`, and eases to rest at `stop_x` (or NaN) or at a wall.
void walker_drive(walker *root, float velocity, float stop_x, float gravity);
// After the physics.
void walker_follow(walker *root);
void walker_push(walker *root, vec2 velocity);

static inline float walker_speed(const walker *root) {
    return root->velocity.x - root->ground_velocity.x;
}

// How much further it would go, signed, if it were told to stop now.
float walker_braking_distance(const walker *root);
// The speed that eases to rest in `distance`.
float walker_approach_speed(float distance);
// In m/s², at a given speed.
float walker_acceleration(float speed);
