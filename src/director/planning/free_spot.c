// Between two that stand side by side.
#include "director/planning/free_spot.h"

#include "base/work.h"
#include "figure/figure.h"
#include "navigation/passages.h"
#include "world/things/stickman.h"

static const float SPACING = 0.48F;
static const float TOO_CLOSE = 0.36F;

void spot_search_begin(spot_search *search, const struct world *world, const stickman *man,
                       vec2 wished) {
    *search = (spot_search){world, man, wished, -INFINITY, INFINITY};
}

static bool is_on_another_level(const spot_search *search, vec2 place) {
    const figure *body = search->man->body;
    vec2 spot = search->wished;
    if (!isnan(spot.y)) return fabsf(place.y - spot.y) > figure_scale(body);
    spot.y = figure_feet(body).y;
    return fabsf(place.x - spot.x) < TOO_CLOSE && fabsf(place.y - spot.y) > figure_scale(body) &&
           ground_bears(figure_terrain(body), spot);
}

void spot_search_avoid(spot_search *search, const stickman *other) {
    work_spend(WORK_LOOK);
    bool is_bound = other->bound_for.tick && search->world->tick - other->bound_for.tick <= 1;
    bool lies = figure_lies_low(other->body);
    if (other == search->man || !(is_bound || lies || figure_means_to_stay(other->body))) return;
    vec2 place = is_bound ? other->bound_for.spot : figure_feet(other->body);
    float scale = figure_scale(search->man->body);
    float room = TOO_CLOSE * (scale + figure_scale(other->body)) / 2;
    if (lies) {
        bounds box = figure_bounds(other->body);
        place = v2((box.low.x + box.high.x) / 2, box.low.y);
        room = (box.high.x - box.low.x) / 2 + 0.4F * TOO_CLOSE * scale;
    }
    if (is_on_another_level(search, place)) return;
    float offset = place.x - search->wished.x;
    float low = greater(ceilf((offset - room) / (SPACING * scale)), -SPOT_SEARCH_REACH);
    float high = lesser((offset + room) / (SPACING * scale), SPOT_SEARCH_REACH);
    for (int i = (int)lesser(low, SPOT_SEARCH_REACH + 1); (float)i <= high; i++)
        search->taken[SPOT_SEARCH_REACH + i] = true;
}

float spot_search_shift(const spot_search *search, float first_side, bool either_side, int most) {
    if (!search->taken[SPOT_SEARCH_REACH]) return 0;
    const terrain *land = figure_terrain(search->man->body);
    vec2 spot = search->wished;
    vec2 ground = isnan(spot.y) ? ground_walk(land, figure_feet(search->man->body), spot.x) : spot;
    bool is_open[] = {true, either_side};
    for (int i = 1; i <= most; i++) {
        for (int far = 0; far < 2; far++) {
            int place = (far ? -i : i) * (int)first_side;
            float shift = (float)place * (SPACING * land->scale);
            bool is_within = spot.x + shift > search->low && spot.x + shift < search->high;
            if (!is_open[far] || !is_within || search->taken[SPOT_SEARCH_REACH + place]) continue;
            float beyond = spot.x + shift + sign_of(shift) * 0.1F * land->scale;
            if (ground.x != spot.x || ground_walk(land, ground, beyond).x == beyond) return shift;
            is_open[far] = false;
        }
    }
    return 0;
}
