// The stickmen and props of one moment, sorted into stretches of x, so that each figure can look
// about it at a cost that does not grow with the crowd.
#pragma once

#include "world/state/world.h"

static const float SIGHTING_STRETCH = 2;
// The first so many of a stretch are those that stand out most there.
enum { SIGHTING_STANDOUTS = 4 };

typedef struct sighting {
    thing *item;
    vec2 at, velocity;
    float pull; // how much it stands out, to anyone beside it
    bool repels;
    struct sighting *next, **link; // the latter is where it was put in
} sighting;

typedef struct sightings {
    sighting *all, **stretches;
    int first, count; // of the stretches
    int sighting_count;
    const struct sightings *beneath; // whose lists its own run on into
    uint32_t still_version;
} sightings;

// `sleepers` is kept from one call to the next, for the props that lie still. It starts zeroed.
sightings sightings_take(struct world *world, sightings *sleepers);
void sightings_free(sightings *seen);
// The list for the stretch that is `away` from the one with `x` in it. NULL where it is empty.
const sighting *sightings_near(const sightings *seen, float x, int away);

// For a stickman or a prop.
sighting sighting_of(thing *item);
// What an eye goes to: a stickman's head, else the centre.
vec2 thing_eye_point(const thing *item);
