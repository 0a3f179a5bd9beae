#include "navigation/route.h"

#include "figure/body/standing_room.h"

// It looks no further than this beyond its start and its goal for a way round.
static const float DETOUR = 40;
// What a passage costs, as metres walked, besides its length.
static const float LEAP_COST = 1.2F;
static const float CLIMB_COST = 2.2F;

static bool is_goal(const route_search *s, const terrain *land, vec2 end) {
    // The last few centimetres up to a wall or an edge are as good as there.
    float short_by = fabsf(end.x - s->goal.x);
    bool is_by_wall = short_by < STANDING_HALF_WIDTH * land->scale &&
                      ground_ends_in_wall(land, end, sign_of(s->goal.x - end.x));
    return (short_by < 0.04F || is_by_wall) &&
           !(fabsf(end.y - s->goal.y) > (STEP_HEIGHT + 0.02F) * land->scale);
}

static void add_landing(route_search *s, const terrain *land, int before, const passage *way) {
    const route_landing *from = &s->landings[before];
    float cost = from->cost + fabsf(way->from.x - from->way.to.x) +
                 v2_distance(way->from, way->to) + (way->climbs ? CLIMB_COST : LEAP_COST);
    int index = 0;
    while (index < s->count &&
           v2_distance(s->landings[index].way.to, way->to) > 0.05F * land->scale)
        index++;
    if (index == MOST_LANDINGS || (index < s->count && s->landings[index].cost <= cost)) return;
    s->landings[index] = (route_landing){*way, cost, before};
    if (index == s->count) s->count++;
}

static void look_from(route_search *s, const terrain *land, float gravity, int index,
                      float limit_x) {
    vec2 from = s->landings[index].way.to;
    vec2 end = ground_walk(land, from, limit_x);
    if (end.x == limit_x) return;
    passage ways[MOST_PASSAGES];
    int count = passages_from(land, end, sign_of(limit_x - from.x), gravity, ways);
    for (int i = 0; i < count; i++) add_landing(s, land, index, &ways[i]);
}

static int most_promising(const route_search *s) {
    int best = -1;
    float least = INFINITY;
    for (int i = 0; i < s->count; i++) {
        float whole = s->landings[i].cost + fabsf(s->goal.x - s->landings[i].way.to.x);
        if (s->landings[i].visited || whole >= least) continue;
        least = whole;
        best = i;
    }
    return best;
}

static int write_passages(const route_search *s, int last, passage *passages, int most) {
    int count = 0;
    for (int i = last; i > 0; i = s->landings[i].before) count++;
    for (int i = last, place = count - 1; i > 0; i = s->landings[i].before, place--) {
        if (place < most) passages[place] = s->landings[i].way;
    }
    return count;
}

void route_begin(route_search *search, vec2 from, vec2 goal) {
    search->goal = goal;
    search->landings[0] = (route_landing){.way.to = from, .before = -1};
    search->count = 1;
}

int route_continue(route_search *search, const terrain *land, float gravity, int *probes,
                   passage *passages, int most) {
    vec2 start = search->landings[0].way.to;
    vec2 goal = search->goal;
    vec2 end;
    if (ground_is_open(land, start, goal.x, &end) && is_goal(search, land, end)) return 0;
    terrain counted = *land;
    counted.probes = probes;
    for (int index = most_promising(search); index >= 0; index = most_promising(search)) {
        if (*probes <= 0) return ROUTE_UNDECIDED;
        // Only the start can be on a prop.
        counted.on_prop = land->on_prop && index == 0;
        if (is_goal(search, land, ground_walk(&counted, search->landings[index].way.to, goal.x)))
            return write_passages(search, index, passages, most);
        search->landings[index].visited = true;
        look_from(search, &counted, gravity, index, lesser(start.x, goal.x) - DETOUR);
        look_from(search, &counted, gravity, index, greater(start.x, goal.x) + DETOUR);
    }
    return ROUTE_NONE;
}
