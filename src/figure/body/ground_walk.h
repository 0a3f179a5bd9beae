// How far the ground can be walked. Routes and the legs both go by this, and so cannot disagree.
#pragma once

#include "figure/body/terrain.h"

// Whether a figure can stand at just that point.
bool ground_bears(const terrain *land, vec2 feet);
// The same, with ground for both feet and no step between them.
bool ground_is_roomy(const terrain *land, vec2 feet);
// The spot within `most` of `feet`, on foot, that is nearest and has even ground from `span.x` to
// `span.y` of it, with room to stand all along that if it `needs_headroom`; else `feet`.
vec2 ground_even_spot(const terrain *land, vec2 feet, vec2 span, bool needs_headroom, float most);
// Walks from `from` toward `x`, and returns where it gets to.
vec2 ground_walk(const terrain *land, vec2 from, float x);
// The same. Both stop short on a very long rough way, and this one says whether it has.
vec2 ground_walk_in_sight(const terrain *land, vec2 from, float x, bool *goes_on);
// A quick look: whether one bare face reaches from `from` to `x`, and if so where it `ends`.
bool ground_is_open(const terrain *land, vec2 from, float x, vec2 *end);
// Whether what ends a walk at `end` is something in the way, and not a drop.
bool ground_ends_in_wall(const terrain *land, vec2 end, float direction);

// It goes this much nearer to a wall for a spot that it was sent to.
static const float WALL_SQUEEZE = 0.07F;
// The x at which the nearest wall within `sight` stops a walk; else infinitely far that way.
float ground_wall_stop(const terrain *land, vec2 feet, float direction, float sight);
// Whether a walk goes as near to walls as this point is.
bool ground_is_clear_of_walls(const terrain *land, vec2 feet);
// How far it can go that way, up to `most`, and still have ground for both feet. Unless it
// `takes_steps`, a stair ends the way too.
float ground_room(const terrain *land, vec2 feet, float direction, float most, bool takes_steps);
// Where to stand upright `distance` from `feet`, toward `direction`. If a wall or an edge cuts that
// short and the other way is better, `direction` is turned round.
vec2 ground_spot_beside(const terrain *own_land, vec2 feet, float *direction, float distance);
