#include "navigation/passages.h"

#include "figure/body/standing_room.h"
#include "figure/moves/climb.h"

// Limits are met with this much to spare, so that a scene built exactly to one works.
static const float GRACE = 0.05F;
// With a spring, its hands get this high.
static const float HIGHEST_GRASP = 2.2F;
// How far from an edge it takes off and lands.
static const float TAKE_OFF_ROOM = 0.14F;
static const float LANDING_ROOM = 0.28F;
// A wall up to this high and thick is taken in one bound.
static const float HIGHEST_HURDLE = 0.85F;
static const float THICKEST_HURDLE = 0.65F;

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

// A short figure hauls itself up what a tall one climbs, if it can get its hands on the top.
static float highest_climb(const terrain *land) {
    return greater(HIGHEST_CLIMB * land->scale,
                   lesser(HIGHEST_CLIMB, HIGHEST_GRASP * land->stature)) +
           GRACE * land->scale;
}

// The first walkable top within reach that is ahead of a wall's foot.
static physics_hit top_of_wall(const brink *view) {
    float scale = view->land.scale;
    for (int i = 8; i < 50; i++) {
        vec2 low = v2(view->end.x + view->direction * 0.02F * (float)i * scale,
                      view->end.y + 0.3F * scale);
        vec2 high = v2(low.x, view->end.y + highest_climb(&view->land));
        if (physics_ray(view->land.space, v2(view->end.x, high.y), high, ROLES_FIRM).object) break;
        terrain_count_probes(&view->land, 1);
        physics_hit top = physics_ray(view->land.space, high, low, ROLES_FIRM);
        if (top.object && ground_bears(&view->land, top.position)) return top;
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
    passage way = {.to = spot_past(view, edge, CLIMB_END), .kind = PASSAGE_CLIMB, .edge = edge};
    float start = CLIMB_START * land->scale + land->lead;
    way.from = ground_walk(land, view->end, edge.x - view->direction * start);
    // On stairs there may be no more room than one tread.
    if (fabsf(way.from.y - view->end.y) > 0.2F * land->scale) way.from = view->end;
    bool has_headroom = standing_fits(land, v2(way.from.x, edge.y));
    bool is_at_hand = fabsf(edge.x - way.from.x) < start + 0.12F * land->scale;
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
            terrain_count_probes(&view->land, 1);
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
