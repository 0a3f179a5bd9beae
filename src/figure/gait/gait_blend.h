// How a figure carries itself on foot: the blend of the idle, walk, run and any chosen gait clips
// for its present speed. The footwork takes its timing and its foot paths from here, and the puppet
// its trunk and arms.
#pragma once

#include "base/spring.h"
#include "figure/body/walker.h"
#include "figure/clips/clip_library.h"
#include "figure/gait/manner.h"

enum { MIXED = 5 };
typedef struct gait_mix {
    const clip *gaits[MIXED];
    float weights[MIXED]; // those above 0 add up to 1
} gait_mix;

typedef struct gait_blend {
    const clip_library *clips;
    const clip *style; // the gait that `styled` blends in
    bool in_style;
    spring styled, running, moving; // each from 0 to 1
    manner manner;
    float idle_phase; // in turns
    gait_mix mix;
    float flight; // what gait_blend_flight gives
} gait_blend;

// In seconds.
typedef struct rhythm {
    float step, stance, swing;
} rhythm;

// At rest, in the mood that it is in.
void gait_blend_stand(gait_blend *blend);
// `may_hop` says that both feet are down, so that it can change between striding and hopping.
void gait_blend_advance(gait_blend *blend, const walker *root, const clip *asked, bool may_hop);
bool gait_blend_hops(const gait_blend *blend);
// From 0 to 1: how far it is a gait with a flight, in which the legs need not reach the ground.
static inline float gait_blend_flight(const gait_blend *blend) {
    return blend->flight;
}
rhythm gait_blend_rhythm(const gait_blend *blend, const walker *root);
// Partway through a swing: the share of the way that the foot has come, and its height for 1.8 m.
vec2 gait_blend_swing(const gait_blend *blend, float progress);
// The pose at `steps` (0 to 2) since the right foot lifted. `front` is the foot that is ahead.
clip_frame gait_blend_frame(const gait_blend *blend, float steps, side front);
