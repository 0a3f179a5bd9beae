#include "navigation/route.h"

#include "figure/body/headroom.h"
#include "figure/body/standing_room.h"

// It looks no further than this beyond its start and its goal for a way round.
static const float DETOUR = 40;
// A ladder may be this far past the end of the ground.
static const float LADDER_SIGHT = 1.5F;
// What a passage costs, as metres walked, besides its length.
static const float LEAP_COST = 1.2F;
static const float CLIMB_COST = 2.2F;
static const float CRAWL_COST = 7;

static bool is_goal(const route_search *s, const terrain *land, vec2 end) {
    // The last few centimetres up to a wall or an edge are as good as there.
    float short_by = fabsf(end.x - s->goal.x);
    bool is_by_wall = short_by < STANDING_HALF_WIDTH * land->scale &&
                      ground_ends_in_wall(land, end, sign_of(s->goal.x - end.x));
    return (short_by < 0.04F || is_by_wall) &&
           !(fabsf(end.y - s->goal.y) > (STEP_HEIGHT + 0.02F) * land->scale);
}

// It would rather take a ladder than jump down beside it, and climb over a thing than crawl under.
static float cost_of(const terrain *land, const passage *way) {
    float length = v2_distance(way->from, way->to);
    if (way->kind == PASSAGE_LADDER) return fabsf(way->to.x - way->from.x) + 0.5F * length;
    if (way->kind != PASSAGE_UNDER)
        return length + (way->kind == PASSAGE_CLIMB ? CLIMB_COST : LEAP_COST);
    bool ducks = headroom_along(land, way->from, way->to.x) > HIGHEST_CLIMB * land->scale;
    return ducks ? 1.3F * length : CRAWL_COST + 2 * length;
}

static void add_landing(route_search *s, const terrain *land, int before, const passage *way) {
    const route_landing *from = &s->landings[before];
    float cost = from->cost + fabsf(way->from.x - from->way.to.x) + cost_of(land, way);
    int index = 0;
    while (index < s->count &&
           v2_distance(s->landings[index].way.to, way->to) > 0.05F * land->scale)
        index++;
    if (index == MOST_LANDINGS || (index < s->count && s->landings[index].cost <= cost)) return;
    s->landings[index] = (route_landing){*way, cost, before};
    if (index == s->count) s->count++;
}

// The goal may be under the roof.
static void look_under(route_search *s, const terrain *land, int index, vec2 end, float limit_x) {
    passage way = {end, .kind = PASSAGE_UNDER};
    bool is_through = headroom_way_out(land, end, limit_x, &way.to);
    if (is_through) add_landing(s, land, index, &way);
    if ((s->goal.x - end.x) * (limit_x - end.x) <= 0 ||
        fabsf(way.to.x - end.x) < 0.3F * land->scale)
        return;
    terrain low = terrain_lowered(land);
    vec2 inside = ground_walk(&low, end, move_toward(end.x, s->goal.x, fabsf(way.to.x - end.x)));
    way.to = v2(s->goal.x, inside.y);
    if (is_goal(s, &low, inside)) add_landing(s, land, index, &way);
}

// Returns the x at which the ground ends.
static float look_from(route_search *s, const terrain *land, float gravity, int index,
                       float limit_x) {
    vec2 from = s->landings[index].way.to;
    if (s->landings[index].onward * (limit_x - from.x) < 0) return from.x;
    bool goes_on = false;
    vec2 end = ground_walk_in_sight(land, from, limit_x, &goes_on);
    if (goes_on && s->count < MOST_LANDINGS) {
        s->landings[s->count++] =
            (route_landing){.way.to = end,
                            .cost = s->landings[index].cost + fabsf(end.x - from.x),
                            .before = index,
                            .onward = sign_of(end.x - from.x)};
    }
    if (goes_on || end.x == limit_x) return end.x;
    passage ways[MOST_PASSAGES];
    int count = standing_fits(land, end) || index > 0
                    ? passages_from(land, end, sign_of(limit_x - from.x), gravity, ways)
                    : 0;
    for (int i = 0; i < count; i++) add_landing(s, land, index, &ways[i]);
    look_under(s, land, index, end, limit_x);
    return end.x;
}

// From each of its landings that can be walked to, to each that cannot.
static void look_at_ladder(route_search *s, const terrain *land, int index, const ladder *rails,
                           int place) {
    vec2 spots[MOST_LADDER_LANDINGS];
    int count = ladder_landings(land, rails, spots);
    bool is_near[MOST_LADDER_LANDINGS];
    for (int i = 0; i < count; i++)
        is_near[i] =
            v2_distance(ground_walk(land, s->landings[index].way.to, spots[i].x), spots[i]) < 0.05F;
    for (int to = 0; to < count; to++) {
        for (int from = 0; from < count && !is_near[to]; from++) {
            ladder_plan plan;
            if (!is_near[from] ||
                !ladder_plan_between(land, rails, spots[from], spots[to], &plan) ||
                ladder_has_better_foot(&plan, spots, count))
                continue;
            add_landing(s, land, index, &(passage){spots[from], spots[to], PASSAGE_LADDER, place});
        }
    }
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
    for (int i = last; i > 0; i = s->landings[i].before) count += s->landings[i].onward == 0;
    for (int i = last, place = count; i > 0; i = s->landings[i].before) {
        if (s->landings[i].onward == 0 && --place < most) passages[place] = s->landings[i].way;
    }
    return count;
}

void route_begin(route_search *search, vec2 from, vec2 goal) {
    search->goal = goal;
    search->landings[0] = (route_landing){.way.to = from, .before = -1};
    search->count = 1;
    search->at = -1;
    search->next_ladder = 0;
    search->left = search->right = from.x;
}

// Returns whether it has got to the last.
static bool look_at_ladders(route_search *s, const terrain *land, ladder_list ladders) {
    for (; s->at >= 0 && s->next_ladder < ladders.count; s->next_ladder++) {
        const ladder *rails = &ladders.items[s->next_ladder];
        float y = s->landings[s->at].way.to.y;
        float x = ladder_x_at(rails, clamp(y, rails->foot.y, rails->top.y));
        float sight = LADDER_SIGHT * land->scale;
        if (x <= s->left - sight || x >= s->right + sight) continue;
        if (*land->probes <= 0) return false;
        look_at_ladder(s, land, s->at, rails, s->next_ladder);
    }
    s->at = -1;
    return true;
}

int route_continue(route_search *search, const terrain *own_land, ladder_list ladders,
                   float gravity, int *probes, passage *passages, int most) {
    terrain upright = terrain_upright(own_land);
    const terrain *land = &upright;
    vec2 start = search->landings[0].way.to;
    vec2 goal = search->goal;
    vec2 end;
    if (ground_is_open(land, start, goal.x, &end) && is_goal(search, land, end)) return 0;
    terrain counted = *land;
    counted.probes = probes;
    // Only the start can be on a prop.
    counted.on_prop = land->on_prop && search->at == 0;
    while (look_at_ladders(search, &counted, ladders)) {
        int index = most_promising(search);
        if (index < 0) return ROUTE_NONE;
        if (*probes <= 0) break;
        counted.on_prop = land->on_prop && index == 0;
        if (is_goal(search, land, ground_walk(&counted, search->landings[index].way.to, goal.x)))
            return write_passages(search, index, passages, most);
        search->landings[index].visited = true;
        search->left =
            look_from(search, &counted, gravity, index, lesser(start.x, goal.x) - DETOUR);
        search->right =
            look_from(search, &counted, gravity, index, greater(start.x, goal.x) + DETOUR);
        search->at = index;
        search->next_ladder = 0;
    }
    return ROUTE_UNDECIDED;
}
