// Box2D's build settings: its memory comes from the arena, and its trigonometry is ours, so that
// checkpoints are copies and every target computes the same bits.
#pragma once

#include "../base/arena.h"
#include "../base/scalar.h"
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
    // In metres: how far it may go into another moving body in one step without being swept, and
    // how far its corners stand out from its centre of mass.
    float stride = 0.06F;
    float overhang = 0;
};

struct b2FixtureUserData {};

struct b2JointUserData {
    struct physics_tie *tie = nullptr;
};

inline void *b2Alloc(int32 size) {
    return mem_alloc_uncleared(static_cast<size_t>(size));
}

inline void b2Free(void *block) {
    mem_free(block);
}

inline void b2Log(const char * /*format*/, ...) {}
