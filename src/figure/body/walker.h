// The one physical body of a figure that is on its feet: upright, of full mass, and hovering above
// step height on a ray, so that it takes slopes and stairs and weighs on what bears it.
#pragma once

#include "figure/body/terrain.h"

typedef struct walker {
    physics_object *object;
    physics_body *body;
    terrain land;
    vec2 position; // between the feet
    vec2 velocity, ground_velocity;
    bool grounded;
    physics_hit ground;  // while grounded; its object and body last only through the tick
    vec2 on_support;     // that point in the body's own coordinates, where it is a prop's
    float landing_speed; // above 0 on the tick that it lands
    float asked;         // the velocity that its figure was told to go at
    float wanted;        // the speed over the ground that it is making for
    float carried; // the part of its speed that a clip gives it, and its legs take no steps for
    float stop_x;  // where it will come to rest; NaN for nowhere in sight
    bool at_wall;  // it would go on, but cannot
    struct wall_ahead {
        float x, direction;
        int ticks; // until it looks again
    } wall;

    bool guided;        // a climb or a seat places it, and it collides with nothing
    bool tucked;        // in a leap, its legs are drawn up over whatever is higher than its soles
    int sticking_ticks; // it brakes hard for this long once it is on the ground
    vec2 pull;          // of ropes and links, in the last step
    vec2 leash;         // for this tick: the least and the greatest x that a rope allows
} walker;

// In m/s²: how hard it brakes on landing from a leap.
static const float STICKING = 45;

// Stands it at `feet`, or as near as solids allow.
void walker_create(walker *root, terrain land, physics *space, void *owner, float mass, vec2 feet);
void walker_destroy(walker *root);
void walker_place(walker *root, vec2 feet);
// Makes its body so high.
void walker_set_top(walker *root, float top);

// Before the physics: makes for `velocity`, and eases to rest at `stop_x` (or NaN) or at a wall.
void walker_drive(walker *root, float velocity, float stop_x, float gravity);
// After that, on the ground: goes at just that speed for this tick. Only `on_foot` does it take
// steps.
void walker_carry(walker *root, float speed, bool on_foot);
// After the physics.
void walker_follow(walker *root, float gravity);
void walker_push(walker *root, vec2 velocity);
// After the physics, in place of walker_follow: it is at `feet`, and stays guided until let go.
void walker_guide(walker *root, vec2 feet);
void walker_let_go(walker *root);

static inline float walker_speed(const walker *root) {
    return root->velocity.x - root->ground_velocity.x - root->carried;
}

// How much further it would go, signed, if it were told to stop now.
float walker_braking_distance(const walker *root);
