#include "director/planning/flight.h"

#include "base/ballistics.h"
#include "base/work.h"
#include "figure/figure.h"
#include "figure/moves/hang.h"
#include "world/things/measure.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

enum { STRIDE_TICKS = 3 };

bool flight_is_under_way(const prop *item) {
    if (item->holder || item->def.fixed || item->pin.joint || !body_is_awake(item->body))
        return false;
    return !object_touches(item->object, ROLE_SOLID | ROLES_LOOSE) &&
           (item->let_go || v2_length(body_velocity(item->body)) > 0.3F);
}

vec2 flight_point(const struct world *world, const prop *item, vec2 local, int ticks) {
    work_spend(WORK_COLLIDE); // with what its callers make of the point
    float seconds = (float)ticks * TICK;
    vec2 center = flight_position(body_center(item->body), body_velocity(item->body),
                                  world->def.gravity, seconds);
    float angle = prop_placement(item).angle + body_spin(item->body) * seconds;
    return v2_add(center, v2_rotate(v2_sub(local, body_local_center(item->body)), angle));
}

int flight_ticks_left(const struct world *world, const prop *item, int most) {
    vec2 center = body_local_center(item->body);
    vec2 from = body_center(item->body);
    for (int ticks = 0; ticks < most; ticks += STRIDE_TICKS) {
        vec2 to = flight_point(world, item, center, ticks + STRIDE_TICKS);
        physics_hit hit = physics_ray(world->physics, from, to, ROLES_FIRM);
        if (hit.object && hit.object != item->object)
            return ticks +
                   (int)(STRIDE_TICKS * v2_distance(from, hit.position) / v2_distance(from, to));
        from = to;
    }
    return most;
}

vec2 thing_aim_point(const thing *target) {
    if (target->kind != THING_STICKMAN) return thing_center(target);
    const vec2 *joints = figure_joints(((const stickman *)target)->body);
    return v2_lerp(joints[JOINT_PELVIS], joints[JOINT_NECK], 0.6F);
}

vec2 thing_travel(const struct world *world, const thing *target, float seconds) {
    vec2 velocity = thing_velocity(target);
    bool flies = target->kind == THING_PROP && ((const prop *)target)->coasting;
    if (target->kind == THING_STICKMAN) {
        const figure *body = ((const stickman *)target)->body;
        flies = figure_state_of(body) == FIGURE_ANIMATED && !figure_is_grounded(body) &&
                !hang_holds(body);
        if (figure_state_of(body) == FIGURE_ANIMATED && figure_is_grounded(body))
            return figure_walk_ahead(body, seconds);
    }
    vec2 moved = flies ? flight_position(v2(0, 0), velocity, world->def.gravity, seconds)
                       : v2_scale(velocity, seconds);
    // What is falling is taken to stay where it lands.
    vec2 bottom = v2(thing_center(target).x + moved.x, thing_bounds(target).low.y + 0.02F);
    physics_hit ground = moved.y < 0 ? physics_ray(world->physics, bottom,
                                                   v2(bottom.x, bottom.y + moved.y), ROLES_FIRM)
                                     : (physics_hit){0};
    return ground.object ? v2(moved.x, ground.position.y - bottom.y) : moved;
}
