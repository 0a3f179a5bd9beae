// What a figure needs to know of its surroundings: the ground, walls, and where a bone may point.
#pragma once

#include "figure/body/skeleton.h"
#include "physics/physics.h"

typedef struct terrain {
    const physics *space;
    float scale, stature; // the figure's
    bool on_prop;         // it stands on one, and may have sunk a little into it
} terrain;

static inline terrain terrain_for(const physics *space, const skeleton *bones) {
    return (terrain){space, bones->scale, bones->stature};
}

// The least upward part of the normal of ground that can be walked: 50°.
static const float WALKABLE_NORMAL = 0.63F;
// The highest step up or down that a figure takes in its stride.
static const float STEP_HEIGHT = 0.42F;

// The ground at `feet.x`, from a step above `feet.y` to `depth` below. A prop that is no obstacle
// bears a figure only from above.
physics_hit terrain_ground(const terrain *land, vec2 feet, float depth);
// The same, from any height above `feet.y`.
physics_hit terrain_between(const terrain *land, vec2 feet, float above, float depth);
// The ground that the body goes by, which is level over a crack or a thin hurdle that the feet step
// across.
physics_hit terrain_footing(const terrain *land, vec2 feet, float depth);
// The height of the ground at `x`, within a stride of `feet`; that of `feet` where there is none.
float terrain_height(const terrain *land, vec2 feet, float x);
// How far it is from `from` to a wall, up to `most`. Slopes that can be walked are no walls.
float terrain_room(const terrain *land, vec2 from, float direction, float most);

// Turns the bones from `first` to `last` no further than solids and obstacles allow, each back
// toward where it was `before`. Returns whether any had to give way.
bool terrain_yield(const terrain *land, const skeleton *bones, pose *posed, const pose *before,
                   int first, int last);
