#include "figure/body/headroom.h"

#include "figure/body/ground_walk.h"
#include "figure/body/standing_room.h"

// Less than a body's width, so that no beam is missed.
static const float SPACING = 0.25F;
// A tunnel is followed no further than this many spacings.
enum { LONGEST_TUNNEL = 400 };

// Returns whether it has moved.
static bool crawl_on(const terrain *land, vec2 *at, float x) {
    terrain low = terrain_lowered(land);
    float from_x = at->x;
    *at = ground_walk(&low, *at, move_toward(at->x, x, SPACING * land->scale));
    return at->x != from_x;
}

float headroom_along(const terrain *land, vec2 feet, float x) {
    terrain tried = terrain_upright(land);
    do {
        if (standing_fits(&tried, feet)) continue;
        float fits = land->lowest_top;
        float too_tall = tried.top;
        for (int i = 0; i < 7; i++) {
            tried.top = (fits + too_tall) / 2;
            *(standing_fits(&tried, feet) ? &fits : &too_tall) = tried.top;
        }
        tried.top = fits;
    } while (feet.x != x && crawl_on(land, &feet, x));
    return tried.top;
}

bool headroom_way_out(const terrain *land, vec2 from, float x, vec2 *end) {
    terrain upright = terrain_upright(land);
    *end = from;
    for (int i = 0; i < LONGEST_TUNNEL && crawl_on(land, end, x); i++) {
        if (standing_fits(&upright, *end)) return true;
    }
    return false;
}
