// Box2D's build settings: its memory comes from the arena, and its trigonometry is ours, so that
// checkpoints are copies and every target computes the same bits.
#pragma once

#include "../base/arena.h"
#include "../base/scalar.h"
#include "../base/vec2.h"
#include "growing_array.h"

#include <math.h>
#include <stdint.h>

#define sinf scalar_sin
#define cosf scalar_cos
#define atan2f scalar_atan2

#define b2_lengthUnitsPerMeter 1.0f
#define b2_maxPolygonVertices 8

struct b2BodyUserData {
    struct physics_object *object = nullptr;
    unsigned role = 0; // its object's
    // In metres: how far it may go into another moving body in one step without being swept, and
    // how far its corners stand out from its centre of mass.
    float stride = 0.06F;
    float overhang = 0;
    float radius = 0, rolling = 0; // of a round prop, and its resistance

    // The rest is the stepper's.
    uint64_t pass = 0, island = 0; // the last that it was in
    uint64_t watched_in = 0;       // the last pass to take all of its pairs
    int substeps = 1;              // that it wants in this tick
    int firming = 1;               // and would like, so as not to be squeezed
    float travel = 0;              // of its fastest point in this tick, as that began
    float last_round = TICK;       // in seconds
    // The heaviest prop that rests on it, or on what does: as last found, and as being found.
    float burden = 0, next_burden = 0;
    float squeeze = 0; // the ratio of masses that the solver must cope with about it, in this tick
    // How many touches held it up in its last round, and the sum of their velocities.
    unsigned supports = 0;
    vec2 carried_at{};
    bool flies = false; // gravity alone moves it in this round
};

struct b2FixtureUserData {
    uint64_t serial = 0;
    uint64_t searched = 0; // when its neighbours were last looked for
    uint64_t paired = 0;   // the last search that found it to have a pair already
    // For a solid: see seams.cpp.
    uint32_t solids_version = 0;
    unsigned seams = 0;
};

struct b2JointUserData {
    struct physics_tie *tie = nullptr;
    float last_round = TICK; // in seconds
};

inline void *b2Alloc(int32 size) {
    return mem_alloc_uncleared(static_cast<size_t>(size));
}

inline void b2Free(void *block) {
    mem_free(block);
}

inline void b2Log(const char * /*format*/, ...) {}
