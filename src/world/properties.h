// Changes to what is already on stage.
#pragma once

#include "world/state/world.h"

// Text is copied too, since it must outlive the command that set it.
void property_copy(void *def, const void *patch, const field *member);

// Each takes one member from `patch`, a definition of the same type, and makes it so.
void thing_set(struct world *world, thing *item, const thing_def *patch, const field *member);
void world_set_setting(struct world *world, const world_def *patch, const field *member);

// Call it before a change that is one step of many, for the view to draw the way between.
void thing_note_animation(struct world *world, thing *item);

// These two take a prop out of the hand that holds it.
void thing_teleport(struct world *world, thing *item, vec2 to);
// For a stickman or a prop.
void thing_push(struct world *world, thing *item, vec2 velocity);
