// Works out a throw: which way to face, how to move, and how the prop leaves. The preview and the
// throw itself share it, so they agree.
#pragma once

#include "base/ballistics.h"
#include "director/run/command.h"
#include "figure/moves/throw.h"
#include "world/state/world.h"

typedef enum arc_choice { ARC_LOW, ARC_HIGH } arc_choice;

typedef struct throw_command {
    command base;
    vec2 target_position;
    float force, angle_deg;
    int arc;
    int hand; // hand_choice
} throw_command;

typedef struct throw_plan {
    throw_motion motion;
    vec2 start; // the prop's centre of mass at release
    launch flight;
} throw_plan;

// It is at a thing, and asks for no force or arc that would have to be kept to.
bool throw_minds_bystanders(const throw_command *order);
// The way that a stickman will face to make this throw.
float throw_facing(const struct world *world, const stickman *man, const throw_command *order);
// For a thrower that stands at `feet`. Any `target_id` is on stage.
throw_plan throw_plan_make(const struct world *world, const prop *item, const throw_command *order,
                           vec2 feet, float facing);
// Where the prop is as it leaves the hand.
placement throw_release_placement(const prop *item, const throw_motion *motion);
// The launch for a prop whose centre of mass is at `start`.
launch throw_launch(const struct world *world, const prop *item, const throw_command *order,
                    vec2 start, float facing);
// In radians a second.
float throw_spin(const prop *item, const throw_motion *motion);
