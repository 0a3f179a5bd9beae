// Where on the ground an order to go somewhere means.
#pragma once

#include "director/run/command.h"
#include "figure/body/terrain.h"
#include "world/state/thing.h"

typedef enum approach_side { SIDE_NEAREST, SIDE_FROM_LEFT, SIDE_FROM_RIGHT } approach_side;

enum { GAIT_WALK, GAIT_RUN, GAIT_SNEAK, GAIT_HOP, GAIT_CRAWL };

typedef struct walk_to_command {
    command base;
    vec2 target_position;
    float speed, distance;
    int gait, side;
} walk_to_command;

// The ground that a point is on or over. Its y is NaN where any level will do: the point had none,
// or nobody could stand there.
vec2 spot_under(const terrain *land, vec2 point);
// For a `walk_to`, whose `target` may be NULL. `which_side` is of the target, -1 or 1; it is 0 to
// have one chosen.
vec2 spot_for_walk(const stickman *man, const walk_to_command *order, const thing *target,
                   float *which_side);
// How far from the target that walk stops.
float spot_distance(const stickman *man, const walk_to_command *order, const thing *target,
                    float which_side);
