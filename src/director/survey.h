// The stickmen and props of one moment, sorted into stretches of x, so that each figure can look
// about it at a cost that does not grow with the crowd.
#pragma once

#include "world/stickman.h"

static const float SURVEY_STRETCH = 2;
// The first so many of a stretch are those that stand out most there.
enum { SURVEY_STANDOUTS = 4 };

typedef struct sighting {
    thing *item;
    vec2 at, velocity;
    float pull; // how much it stands out, to anyone beside it
    struct sighting *next;
} sighting;

typedef struct survey {
    sighting *all, **stretches;
    int first, count; // of the stretches
} survey;

survey survey_take(world *stage);
void survey_free(survey *seen);
// The list for the stretch that is `away` from the one with `x` in it. NULL where it is empty.
const sighting *survey_near(const survey *seen, float x, int away);

// For a stickman or a prop.
sighting sighting_of(thing *item);
// What an eye goes to: a stickman's head, else the centre.
vec2 thing_eye_point(const thing *item);
