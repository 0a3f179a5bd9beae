// What a figure needs to know of its surroundings: the ground, walls, and where a bone may point.
#pragma once

#include "figure/body/skeleton.h"
#include "physics/physics.h"

typedef struct terrain {
    const physics *space;
    float scale, stature; // the figure's
    float lead;           // how far ahead of its feet its neck is
    float slouch_lead;    // and is as it stands at ease
    float top;            // the room that it needs over the ground
    float lowest_top;     // and needs on all fours
    bool on_prop;         // it stands on one, and may have sunk a little into it
    bool passes_props;    // it goes in front of loose ones that would bear it
    int *probes;          // NULL, or a budget that each look at the ground is taken from
} terrain;

// The least upward part of the normal of ground that can be walked: 50°.
static const float WALKABLE_NORMAL = 0.63F;
// The highest step up or down that a figure takes in its stride.
static const float STEP_HEIGHT = 0.42F;
// The legs manage more than is ever asked of them, so that no step is at their limit.
static const float STEP_REACH = 0.5F;

// For the plain figure.
static const float STANDING_TOP = 1.78F;

static inline terrain terrain_for(const physics *space, const skeleton *bones) {
    float lead = bones->length[BONE_TORSO] * greater(scalar_sin(bones->slouch), 0);
    float top = STANDING_TOP * bones->stature;
    float kneeling =
        greater(bones->length[JOINT_KNEE_R] + bones->limb_radius + 1.55F * bones->head_radius,
                (STEP_REACH + 0.1F) * bones->scale);
    return (terrain){
        space, bones->scale, bones->stature, lead, lead, top, lesser(kneeling, 0.9F * top)};
}

// The same ground, for the figure standing up and on all fours.
static inline terrain terrain_upright(const terrain *land) {
    terrain upright = *land;
    upright.top = STANDING_TOP * land->stature;
    upright.lead = land->slouch_lead;
    return upright;
}

static inline terrain terrain_lowered(const terrain *land) {
    terrain low = *land;
    low.top = land->lowest_top;
    return low;
}

static inline void terrain_count_probes(const terrain *land, int count) {
    if (land->probes) *land->probes -= count;
}

// A thin hurdle that is higher is stepped on, since the rear knee would not clear it.
static const float HIGHEST_STEPPED_ACROSS = 0.26F;

// The ground at `feet.x`, from a step above `feet.y` to `depth` below. A prop that is no obstacle
// bears a figure only from above.
physics_hit terrain_ground(const terrain *land, vec2 feet, float depth);
// The same, from any height above `feet.y`.
physics_hit terrain_between(const terrain *land, vec2 feet, float above, float depth);
// The ground that the body goes by, which is level over a crack or a thin hurdle that the feet step
// across.
physics_hit terrain_footing(const terrain *land, vec2 feet, float depth);
// Whether `top` is on such a hurdle.
bool terrain_is_hurdle(const terrain *land, vec2 top);
// The height of the ground at `x`, within a stride of `feet`; that of `feet` where there is none.
float terrain_height(const terrain *land, vec2 feet, float x);
// How far it is from `from` to a wall, up to `most`. Slopes that can be walked are no walls.
float terrain_room(const terrain *land, vec2 from, float direction, float most);

// Turns the bones from `first` to `last` no further than solids and obstacles allow, each back
// toward where it was `before`. Returns whether any had to give way.
bool terrain_yield(const terrain *land, const skeleton *bones, pose *posed, const pose *before,
                   int first, int last);
// Straightens the spine as far as a solid behind its curve demands.
void terrain_flatten_back(const terrain *land, const skeleton *bones, pose *posed);
