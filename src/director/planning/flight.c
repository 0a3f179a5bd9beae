#include "director/planning/flight.h"

#include "base/ballistics.h"
#include "world/things/prop.h"

enum { STRIDE_TICKS = 3 };

bool flight_is_under_way(const prop *item) {
    if (item->holder || item->pin.joint || !body_is_awake(item->body)) return false;
    return !object_touches(item->object, ROLE_SOLID | ROLES_LOOSE) &&
           (item->let_go || v2_length(body_velocity(item->body)) > 0.3F);
}

vec2 flight_point(const struct world *world, const prop *item, vec2 local, int ticks) {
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
