// Two figures that move as one. One leads, and the other starts nothing of its own meanwhile.
#pragma once

#include "world/things/stickman.h"

// Neither has a partner.
void pairing_join(stickman *leader, stickman *follower);
// Frees it and its partner, if it has one. One that is carried gets down, unless it `falls`.
void pairing_part(stickman *man, bool falls);
// Where a figure that it carries would be put down, `ahead` of its feet if there is room.
vec2 pairing_ground_ahead(const stickman *carrier, float ahead);

static inline bool pairing_follows(const stickman *man) {
    return man->pair.partner && !man->pair.leads;
}

// The figure that it has over its shoulder, or NULL.
static inline stickman *pairing_load(const stickman *man) {
    return man->pair.carries ? man->pair.partner : NULL;
}
