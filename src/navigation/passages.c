#include "navigation/passages.h"

#include "figure/body/standing_room.h"
#include "figure/moves/climb.h"

static const float SHORTEST_STRIDE = 0.06F;
// Limits are met with this much to spare, so that a scene built exactly to one works.
static const float GRACE = 0.05F;
// How far from an edge it takes off and lands.
static const float TAKE_OFF_ROOM = 0.14F;
static const float LANDING_ROOM = 0.28F;
// A wall up to this high and thick is taken in one bound.
static const float HIGHEST_HURDLE = 0.85F;
static const float THICKEST_HURDLE = 0.65F;

static bool can_stand_on(const terrain *land, const physics_hit *ground) {
    return ground->object && ground->normal.y > WALKABLE_NORMAL &&
           standing_fits(land, ground->position);
}

bool ground_bears(const terrain *land, vec2 feet) {
    physics_hit ground = terrain_ground(land, feet, 0.02F);
    return can_stand_on(land, &ground) && ground.position.y - feet.y < 0.02F;
}

// One face of one thing, with nothing over it, needs no closer look.
static bool is_open(const terrain *land, const physics_hit *from, float x, physics_hit *to) {
    float rise = -from->normal.x / from->normal.y * (x - from->position.x);
    *to = terrain_between(land, v2(x, from->position.y + rise), 0.02F, 0.02F);
    if (to->object != from->object || object_role(to->object) != ROLE_SOLID) return false;
    hull body = standing_hull(land, v2(0, 0), 0);
    bounds size = hull_bounds(&body);
    vec2 left = x < from->position.x ? to->position : from->position;
    vec2 right = x < from->position.x ? from->position : to->position;
    vec2 along = v2_scale(v2_direction(v2_sub(right, left), v2(1, 0)), 1.6F * size.high.x);
    left = v2_sub(left, along);
    right = v2_add(right, along);
    float top = size.high.y + fabsf(along.y);
    hull way = {{v2(left.x, left.y + 0.03F), v2(right.x, right.y + 0.03F),
                 v2(right.x, right.y + top), v2(left.x, left.y + top)},
                4,
                0};
    gap overlap;
    return !physics_nearest(land->space, &way, 0.005F, ROLES_FIRM, &overlap);
}

vec2 ground_walk(const terrain *land, vec2 from, float x) {
    float depth = STEP_HEIGHT * land->scale;
    physics_hit here = terrain_footing(land, from, depth);
    if (!here.object) return from;
    float stride = fabsf(x - from.x);
    while (here.position.x != x) {
        float next_x = move_toward(here.position.x, x, stride);
        physics_hit next;
        bool is_short = stride <= SHORTEST_STRIDE * land->scale;
        if (is_short) next = terrain_footing(land, v2(next_x, here.position.y), depth);
        if (is_short ? can_stand_on(land, &next)
                     : here.normal.y > WALKABLE_NORMAL && is_open(land, &here, next_x, &next)) {
            here = next;
            here.position.x = next_x;
            stride = greater(2 * stride, SHORTEST_STRIDE * land->scale);
        } else if (is_short && stride < 0.01F * land->scale) {
            break;
        } else {
            stride = is_short ? stride / 2 : greater(stride / 4, SHORTEST_STRIDE * land->scale);
        }
    }
    return here.position;
}

typedef struct brink {
    terrain land;
    vec2 end;
    float direction, gravity;
    passage *found;
    int count;
} brink;

// `room` in from `near`, or the middle of a top that is too narrow for that.
static vec2 spot_past(const brink *view, vec2 near, float room) {
    vec2 far =
        ground_walk(&view->land, near, near.x + view->direction * 2 * room * view->land.scale);
    return ground_walk(&view->land, near, (near.x + far.x) / 2);
}

static bool add_leap(brink *view, float back, vec2 to, float clearance) {
    float scale = view->land.scale;
    passage way = {spot_past(&(brink){view->land, .direction = -view->direction}, view->end, back),
                   to, .clearance = clearance * scale};
    if (view->count == MOST_PASSAGES || !ground_bears(&view->land, to) ||
        !leap_find(&view->land, way.from, to, way.clearance, view->gravity, &way.flight))
        return false;
    view->found[view->count++] = way;
    return true;
}

// The first walkable top within reach that is ahead of a wall's foot.
static physics_hit top_of_wall(const brink *view) {
    float scale = view->land.scale;
    for (int i = 8; i < 50; i++) {
        vec2 low = v2(view->end.x + view->direction * 0.02F * (float)i * scale,
                      view->end.y + 0.3F * scale);
        vec2 high = v2(low.x, view->end.y + (HIGHEST_CLIMB + GRACE) * scale);
        if (physics_ray(view->land.space, v2(view->end.x, high.y), high, ROLES_FIRM).object) break;
        physics_hit top = physics_ray(view->land.space, high, low, ROLES_FIRM);
        if (can_stand_on(&view->land, &top)) return top;
    }
    return (physics_hit){0};
}

static bool add_hurdle(brink *view, vec2 edge) {
    const terrain *land = &view->land;
    float height = (edge.y - view->end.y) / land->scale;
    vec2 far = ground_walk(land, edge, edge.x + view->direction * land->scale);
    if (height > HIGHEST_HURDLE || fabsf(far.x - edge.x) > THICKEST_HURDLE * land->scale)
        return false;
    physics_hit beyond =
        terrain_ground(land, v2(far.x + view->direction * 0.75F * land->scale, view->end.y),
                       STEP_HEIGHT * land->scale);
    return beyond.object && add_leap(view, 0.6F, beyond.position, height - 0.1F);
}

static void add_ways_up(brink *view, vec2 edge) {
    const terrain *land = &view->land;
    add_hurdle(view, edge);
    passage way = {.to = spot_past(view, edge, CLIMB_END), .climbs = true, .edge = edge};
    way.from = ground_walk(land, view->end, edge.x - view->direction * CLIMB_START * land->scale);
    bool has_headroom = standing_fits(land, v2(way.from.x, edge.y));
    bool is_at_hand = fabsf(edge.x - way.from.x) < (CLIMB_START + 0.12F) * land->scale;
    if (has_headroom && is_at_hand) {
        view->found[view->count++] = way;
    } else if (edge.y - view->end.y < (HIGHEST_LANDING + GRACE) * land->scale) {
        add_leap(view, 0.3F, way.to, 0.15F);
    }
}

static bool is_known(const brink *view, vec2 near) {
    for (int i = 0; i < view->count; i++) {
        if (v2_distance(ground_walk(&view->land, view->found[i].to, near.x), near) < 0.05F)
            return true;
    }
    return false;
}

static void add_landing(brink *view, vec2 near) {
    float out = fabsf(near.x - view->end.x) / view->land.scale;
    if (!ground_bears(&view->land, near) || is_known(view, near)) return;
    bool is_drop = out < 0.45F && near.y < view->end.y;
    if (is_drop && add_leap(view, TAKE_OFF_ROOM, spot_past(view, near, 0.45F), 0.05F)) return;
    add_leap(view, TAKE_OFF_ROOM, spot_past(view, near, is_drop ? 0.12F : LANDING_ROOM),
             is_drop ? 0.05F : 0.15F + 0.17F * out);
}

// Looks down through every level at each distance out, for where a top begins.
static void add_ways_across(brink *view) {
    float scale = view->land.scale;
    float bottom = view->end.y - (DEEPEST_DROP + GRACE) * scale;
    const physics_object *seen[4 * MOST_PASSAGES];
    int seen_count = 0;
    for (int i = 1; 0.04F * (float)i < WIDEST_GAP + 2 * GRACE; i++) {
        vec2 from = v2(view->end.x + view->direction * 0.04F * (float)i * scale,
                       view->end.y + (HIGHEST_LANDING + GRACE) * scale);
        while (from.y > bottom && seen_count < COUNT_OF(seen)) {
            physics_hit top = physics_ray(view->land.space, from, v2(from.x, bottom), ROLES_FIRM);
            if (!top.object) break;
            from.y = top.position.y - 0.02F;
            bool is_new = true;
            for (int k = 0; k < seen_count; k++) is_new &= seen[k] != top.object;
            if (!is_new || !ground_bears(&view->land, top.position)) continue;
            seen[seen_count++] = top.object;
            add_landing(view, top.position);
        }
    }
}

int passages_from(const terrain *land, vec2 end, float direction, float gravity,
                  passage found[MOST_PASSAGES]) {
    brink view = {*land, end, direction, gravity, found};
    physics_hit top = top_of_wall(&view);
    bool at_edge = !terrain_ground(land, v2(end.x + direction * 0.03F * land->scale, end.y),
                                   STEP_HEIGHT * land->scale)
                        .object;
    bool at_wall = !standing_fits(land, v2(end.x + direction * 0.03F * land->scale, end.y));
    if (top.object && !at_edge) add_ways_up(&view, top.position);
    // A ledge that juts out over a gap can still be climbed, if it is near enough.
    if (top.object && at_edge && fabsf(top.position.x - end.x) < CLIMB_START * land->scale)
        add_ways_up(&view, top.position);
    if (at_edge || !at_wall) add_ways_across(&view);
    return view.count;
}
