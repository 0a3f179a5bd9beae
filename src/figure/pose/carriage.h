// How a figure carries itself on foot: the blend of the idle, walk, run and any chosen gait clips
// for its present speed. The footwork takes its timing and its foot paths from here, and the puppet
// its trunk and arms.
#pragma once

#include "base/spring.h"
#include "figure/body/walker.h"
#include "figure/clips/repertoire.h"

typedef struct carriage {
    const repertoire *clips;
    const clip *asked; // this tick's request for a gait other than walking and running
    const clip *style; // the gait that `styled` blends in
    bool in_style;
    spring styled, running, moving; // each from 0 to 1
    float idle_phase;               // in turns
} carriage;

// In seconds.
typedef struct rhythm {
    float step, stance, swing;
} rhythm;

// `may_hop` says that both feet are down, so that it can change between striding and hopping.
void carriage_advance(carriage *manner, const walker *root, bool may_hop);
bool carriage_hops(const carriage *manner);
// From 0 to 1: how far it is a gait with a flight, in which the legs need not reach the ground.
float carriage_flight(const carriage *manner);
rhythm carriage_rhythm(const carriage *manner, const walker *root);
// Partway through a swing: the share of the way that the foot has come, and its height for 1.8 m.
vec2 carriage_swing(const carriage *manner, float progress);
// The pose at `steps` (0 to 2) since the right foot lifted. `front` is the foot that is ahead.
clip_frame carriage_frame(const carriage *manner, float steps, side front);
