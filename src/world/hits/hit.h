// The one place where a hit is decided, takes effect and is reported. The detectors beside this
// file only find hits, and fill them in.
#pragma once

#include "world/state/world.h"

// In m/s: anything slower sends no `hit` event.
static const float HIT_SPEED = 1;

typedef enum hit_means { HIT_BY_LIMB, HIT_BY_WEAPON, HIT_BY_MISSILE, HIT_BY_CONTACT } hit_means;

typedef enum hit_outcome {
    HIT_IGNORED, // nothing comes of it beyond what the physics did
    HIT_DODGED,
    HIT_BLOCKED,
    HIT_KNOCKED_AWAY, // a prop
    HIT_FLINCHED,
    HIT_STAGGERED,
    HIT_FELL,
} hit_outcome;

struct hit {
    hit_means means;
    thing *source; // the prop or the stickman that moved
    thing *struck; // NULL for the floor
    vec2 position;
    float speed;       // at which they met
    float mass;        // that is behind it; 0 where the physics has done all that there is to do
    vec2 impulse;      // that it gives a figure; a prop goes that way, as fast as its mass lets it
    stickman *striker; // whose limb or weapon it is; else NULL
    hit_outcome outcome; // filled in as it is resolved
};

// Unless it is ignored or dodged, it is then among the world's `hits` until the next tick.
void hit_resolve(struct world *world, struct hit met);
// A figure has got out of the way of an attacker or a missile, which would have landed `at`.
void hit_evade(struct world *world, stickman *man, thing *source, vec2 at);
// A push, which adds `velocity` to all of a figure.
void hit_shove(struct world *world, stickman *man, vec2 velocity);
