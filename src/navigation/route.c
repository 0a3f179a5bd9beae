#include "navigation/route.h"

// It looks no further than this beyond its start and its goal for a way round, and at no more
// landings than this, so that a hopeless search ends promptly.
static const float DETOUR = 40;
enum { MOST_LANDINGS = 192 };
// What a passage costs, as metres walked, besides its length.
static const float LEAP_COST = 1.2F;
static const float CLIMB_COST = 2.2F;

typedef struct landing {
    passage way; // the last on the way to it
    float cost;
    int before; // the landing that that set out from; -1 for the start
    bool visited;
} landing;

typedef struct search {
    const terrain *land;
    float gravity;
    vec2 goal;
    landing landings[MOST_LANDINGS];
    int count;
} search;

static bool leads_to_goal(const search *s, vec2 from) {
    vec2 end = ground_walk(s->land, from, s->goal.x);
    // The last few centimetres up to a wall or an edge are as good as there.
    return fabsf(end.x - s->goal.x) < 0.04F &&
           !(fabsf(end.y - s->goal.y) > (STEP_HEIGHT + 0.02F) * s->land->scale);
}

static void add_landing(search *s, int before, const passage *way) {
    const landing *from = &s->landings[before];
    float cost = from->cost + fabsf(way->from.x - from->way.to.x) +
                 v2_distance(way->from, way->to) + (way->climbs ? CLIMB_COST : LEAP_COST);
    int index = 0;
    while (index < s->count &&
           v2_distance(s->landings[index].way.to, way->to) > 0.05F * s->land->scale)
        index++;
    if (index == MOST_LANDINGS || (index < s->count && s->landings[index].cost <= cost)) return;
    s->landings[index] = (landing){*way, cost, before};
    if (index == s->count) s->count++;
}

static void look_from(search *s, int index, float limit_x) {
    vec2 from = s->landings[index].way.to;
    vec2 end = ground_walk(s->land, from, limit_x);
    if (end.x == limit_x) return;
    passage ways[MOST_PASSAGES];
    int count = passages_from(s->land, end, sign_of(limit_x - from.x), s->gravity, ways);
    for (int i = 0; i < count; i++) add_landing(s, index, &ways[i]);
}

static int most_promising(const search *s) {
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

static int write_passages(const search *s, int last, passage *passages, int most) {
    int count = 0;
    for (int i = last; i > 0; i = s->landings[i].before) count++;
    for (int i = last, place = count - 1; i > 0; i = s->landings[i].before, place--) {
        if (place < most) passages[place] = s->landings[i].way;
    }
    return count;
}

int route_find(const terrain *land, float gravity, vec2 from, vec2 goal, passage *passages,
               int most) {
    search s;
    s.land = land;
    s.gravity = gravity;
    s.goal = goal;
    s.landings[0] = (landing){.way.to = from, .before = -1};
    s.count = 1;
    for (int index = 0; index >= 0; index = most_promising(&s)) {
        if (leads_to_goal(&s, s.landings[index].way.to))
            return write_passages(&s, index, passages, most);
        s.landings[index].visited = true;
        look_from(&s, index, lesser(from.x, goal.x) - DETOUR);
        look_from(&s, index, greater(from.x, goal.x) + DETOUR);
    }
    return -1;
}
