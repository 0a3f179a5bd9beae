#include "figure/body/ground_walk.h"

#include "figure/body/standing_room.h"

static const float SHORTEST_STRIDE = 0.06F;
// A steep face as small as this, such as the end of a tilted plank, is stepped over.
static const float SMALLEST_FACE = 0.08F;
static const float STANCE = 0.12F;
// At each height, a figure stops this far from a wall: room for its hands and a raised elbow.
static const struct {
    float height, clearance;
} FEELERS[] = {{0.5F, 0.25F}, {1.1F, 0.28F}, {1.45F, 0.36F}, {STANDING_TOP - 0.02F, 0.28F}};
static const float TOE_ROOM = 0.25F;
// About 100 m of stairs, which bounds what one look ahead can cost.
enum { MOST_STRIDES = 3000 };

static bool can_stand_on(const terrain *land, const physics_hit *ground) {
    return ground->object && ground->normal.y > WALKABLE_NORMAL &&
           standing_fits(land, ground->position);
}

bool ground_bears(const terrain *land, vec2 feet) {
    physics_hit ground = terrain_ground(land, feet, 0.02F);
    return can_stand_on(land, &ground) && ground.position.y - feet.y < 0.02F;
}

bool ground_is_roomy(const terrain *land, vec2 feet) {
    float stance = STANCE * land->scale;
    physics_hit left = terrain_ground(land, v2(feet.x - stance, feet.y), stance);
    physics_hit right = terrain_ground(land, v2(feet.x + stance, feet.y), stance);
    return left.object && right.object && ground_bears(land, feet) &&
           fabsf(left.position.y + right.position.y - 2 * feet.y) < 0.5F * stance;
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

bool ground_is_open(const terrain *land, vec2 from, float x, vec2 *end) {
    physics_hit here = terrain_footing(land, from, STEP_HEIGHT * land->scale);
    physics_hit there;
    if (here.normal.y <= WALKABLE_NORMAL || !is_open(land, &here, x, &there)) return false;
    *end = there.position;
    return true;
}

static bool can_step(const terrain *land, vec2 from, float x, physics_hit *to) {
    float step = STEP_HEIGHT * land->scale;
    *to = terrain_footing(land, v2(x, from.y), step + 0.001F);
    if (to->object && to->normal.y <= WALKABLE_NORMAL) {
        vec2 past = v2(x + sign_of(x - from.x) * SMALLEST_FACE * land->scale, from.y);
        physics_hit beyond = terrain_ground(land, past, step);
        if (beyond.object && fabsf(beyond.position.y - from.y) < step) to->normal = beyond.normal;
    }
    return to->position.y - from.y < step + 0.001F && can_stand_on(land, to);
}

vec2 ground_walk(const terrain *land, vec2 from, float x) {
    return ground_walk_in_sight(land, from, x, &(bool){false});
}

vec2 ground_walk_in_sight(const terrain *land, vec2 from, float x, bool *goes_on) {
    physics_hit here = terrain_footing(land, from, STEP_HEIGHT * land->scale);
    *goes_on = false;
    if (!here.object) return from;
    float stride = fabsf(x - from.x);
    for (int strides = 0; here.position.x != x; strides++) {
        *goes_on = strides == MOST_STRIDES;
        if (*goes_on) break;
        float next_x = move_toward(here.position.x, x, stride);
        physics_hit next;
        bool is_short = stride <= SHORTEST_STRIDE * land->scale;
        if (is_short ? can_step(land, here.position, next_x, &next)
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

bool ground_ends_in_wall(const terrain *land, vec2 end, float direction) {
    vec2 next = v2(end.x + direction * 0.03F * land->scale, end.y);
    physics_hit ground = terrain_ground(land, next, 0);
    return !standing_fits(land, next) || (ground.object && ground.position.y > end.y + 0.01F);
}

static bool is_even(const terrain *land, vec2 feet, vec2 span, bool needs_headroom) {
    enum { SAMPLES = 8 };
    float slack = 0.03F * land->scale;
    physics_hit under = terrain_ground(land, feet, slack);
    if (!can_stand_on(land, &under)) return false;
    for (int i = 0; i <= SAMPLES; i++) {
        float out = lerp(span.x - slack, span.y + slack, (float)i / SAMPLES);
        vec2 point = v2(feet.x + out, feet.y - out * under.normal.x / under.normal.y);
        physics_hit ground = terrain_ground(land, point, slack);
        vec2 over = v2(0, STEP_HEIGHT * land->scale);
        if (!ground.object || ground.position.y > point.y + slack ||
            physics_ray(land->space, v2_add(feet, over), v2_add(point, over), ROLES_FIRM).object)
            return false;
        if (needs_headroom && !standing_fits(land, point)) return false;
    }
    return true;
}

vec2 ground_even_spot(const terrain *land, vec2 feet, vec2 span, bool needs_headroom, float most) {
    static const float SPACING = 0.1F;
    vec2 tried[2] = {feet, feet};
    for (int i = 1; (float)i * SPACING < 2 * most; i++) {
        vec2 *spot = &tried[i % 2];
        if (i > 1) *spot = ground_walk(land, *spot, spot->x + (i % 2 ? -SPACING : SPACING));
        if (is_even(land, *spot, span, needs_headroom)) return *spot;
    }
    return feet;
}

float ground_wall_stop(const terrain *land, vec2 feet, float direction, float sight) {
    float far_x = feet.x + direction * sight;
    vec2 end = ground_walk(land, feet, far_x);
    if (end.x == far_x) return direction * INFINITY;
    float room = ground_ends_in_wall(land, end, direction)
                     ? (STANDING_HALF_WIDTH - TOE_ROOM) * land->scale
                     : INFINITY;
    for (size_t i = 0; i < sizeof FEELERS / sizeof *FEELERS; i++) {
        vec2 from = v2(end.x, end.y + lesser(FEELERS[i].height * land->stature,
                                             land->top - 0.02F * land->stature));
        float ahead = terrain_room(land, from, direction, sight);
        if (ahead < sight)
            room = lesser(room, ahead - FEELERS[i].clearance * land->scale - (i ? land->lead : 0));
    }
    // Nor does it back off the tread that it has come up to.
    vec2 stop = ground_walk(land, end, end.x + direction * lesser(room, 0));
    if (end.y - stop.y > 0.1F * land->scale) room = greater(room, -0.03F * land->scale);
    return end.x + direction * room;
}

bool ground_is_clear_of_walls(const terrain *land, vec2 feet) {
    for (int way = -1; way <= 1; way += 2) {
        float stop = ground_wall_stop(land, feet, (float)way, 0.3F * land->scale + land->lead);
        if ((feet.x - stop) * (float)way > WALL_SQUEEZE * land->scale) return false;
    }
    return true;
}

static float way_to_a_step(const terrain *land, vec2 feet, float direction, float most) {
    vec2 at = feet;
    if (ground_is_open(land, feet, feet.x + direction * most, &at)) return most;
    float stride = SHORTEST_STRIDE * land->scale;
    for (int i = 0; (float)i * stride < most; i++) {
        float x = at.x + direction * stride;
        float y = terrain_height(land, at, x);
        if (fabsf(y - at.y) > SMALLEST_FACE * land->scale) return (float)i * stride;
        at = v2(x, y);
    }
    return most;
}

float ground_room(const terrain *land, vec2 feet, float direction, float most, bool takes_steps) {
    float overhang = 1.5F * STANCE * land->scale;
    float sight = most + overhang + land->scale;
    vec2 end = ground_walk(land, feet, feet.x + direction * sight);
    float to_wall = (ground_wall_stop(land, feet, direction, sight) - feet.x) * direction;
    float room = fabsf(end.x - feet.x);
    if (!takes_steps) room = way_to_a_step(land, feet, direction, room);
    if (room == fabsf(end.x - feet.x) && ground_ends_in_wall(land, end, direction))
        room += STANDING_HALF_WIDTH * land->scale;
    return clamp(lesser(room - overhang, to_wall), 0, most);
}

vec2 ground_spot_beside(const terrain *own_land, vec2 feet, float *direction, float distance) {
    terrain upright = terrain_upright(own_land);
    const terrain *land = &upright;
    // A smaller figure may be standing where this one has no room to.
    for (int i = 1; i <= 8 && !standing_fits(land, feet); i++) {
        float aside = 0.1F * land->scale * *direction * nearest_first(i);
        if (!standing_fits(land, v2(feet.x + aside, feet.y))) continue;
        *direction = sign_of(aside);
        feet.x += aside;
        distance = greater(distance - fabsf(aside), 0);
    }
    float room = ground_room(land, feet, *direction, distance, true);
    float behind =
        room < 0.8F * distance ? ground_room(land, feet, -*direction, distance, true) : 0;
    if (behind > room + 0.2F * distance) {
        *direction = -*direction;
        room = behind;
    }
    return ground_walk(land, feet, feet.x + *direction * room);
}
