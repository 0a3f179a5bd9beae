#include "world/prop.h"

#include "base/arena.h"
#include "world/report.h"
#include "world/shapes.h"
#include "world/stickman.h"

// In m/s². Box2D has none, and a ball would roll for ever.
static const float ROLLING_RESISTANCE = 0.7F;

static void build_body(world *stage, prop *item, placement at) {
    physics_role role = item->def.obstacle ? ROLE_OBSTACLE : ROLE_PROP;
    item->object = object_create(stage->physics, role, item);
    item->body = body_create(item->object, at);
    for (int i = 0; i < item->hull_count; i++) {
        // A shape wholly inside an earlier one is paint: it has no mass, and costs no contacts.
        bool is_paint = false;
        for (int k = 0; k < i; k++) is_paint |= hull_contains(&item->hulls[k], &item->hulls[i]);
        if (!is_paint)
            body_add_hull(item->body, &item->hulls[i], item->def.friction, item->def.bounce);
    }
    body_set_mass(item->body, item->def.mass);
}

static void measure(prop *item) {
    vec2 center = body_local_center(item->body);
    hull point = hull_disc(center, 0);
    item->inner_radius = greater(-prop_gap(item, (placement){0}, &point).distance, 0.005F);
    for (int i = 0; i < item->hull_count; i++) {
        const hull *piece = &item->hulls[i];
        for (int k = 0; k < piece->count; k++) {
            item->outer_radius =
                greater(item->outer_radius, v2_distance(piece->points[k], center) + piece->radius);
        }
    }
}

void prop_create(world *stage, prop *item) {
    item->hull_count = item->def.shapes.count;
    item->hulls = mem_alloc((size_t)item->hull_count * sizeof(hull));
    for (int i = 0; i < item->hull_count; i++) {
        item->hulls[i] = shape_hull((const shape_def *)item->def.shapes.items + i);
    }
    placement at = {item->def.thing.position, item->def.rotation_deg * DEGREES};
    build_body(stage, item, at);
    measure(item);
    prop_place(stage, item, at);
    body_set_velocity(item->body, item->def.velocity, 0);
}

void prop_destroy(prop *item) {
    object_destroy(item->object);
    list_free(&item->passing);
    mem_free(item->hulls);
}

void prop_rebuild(world *stage, prop *item) {
    placement at = prop_placement(item);
    vec2 velocity = body_velocity(item->body);
    float spin = body_spin(item->body);
    bool dragged = physics_grabbed(stage->physics) == item->object;
    vec2 dragged_by = dragged ? physics_grab_point(stage->physics) : at.position;
    object_destroy(item->object);
    build_body(stage, item, at);
    body_set_velocity(item->body, velocity, spin);
    body_set_simulated(item->body, !item->holder);
    if (!item->holder) object_ignore_overlaps(item->object);
    if (!dragged) return;
    physics_grab(item->body, dragged_by, item->def.mass);
    physics_grab_move(stage->physics, stage->pointer.position);
}

void prop_place(world *stage, prop *item, placement at) {
    hull placed[MAX_SHAPES];
    for (int i = 0; i < item->hull_count; i++) placed[i] = hull_placed(&item->hulls[i], at);
    at.position =
        v2_add(at.position, physics_way_out(stage->physics, placed, item->hull_count, ROLE_SOLID));
    // Taking it out of the simulation wakes whatever rested on it.
    body_set_simulated(item->body, false);
    body_place(item->body, at);
    body_set_simulated(item->body, true);
    item->before = at;
}

placement prop_placement(const prop *item) {
    return body_placement(item->body);
}

vec2 prop_grip(const prop *item) {
    return placement_to_world(prop_placement(item), item->def.grip.at);
}

float prop_overhang(const prop *item) {
    return item->outer_radius + v2_distance(item->def.grip.at, body_local_center(item->body));
}

bounds prop_bounds(const prop *item) {
    bounds box = bounds_around(body_center(item->body), 0);
    for (int i = 0; i < item->hull_count; i++) {
        hull placed = hull_placed(&item->hulls[i], prop_placement(item));
        box = bounds_union(box, hull_bounds(&placed));
    }
    return box;
}

gap prop_gap(const prop *item, placement at, const hull *other) {
    gap nearest = {.distance = INFINITY};
    for (int i = 0; i < item->hull_count; i++) {
        hull placed = hull_placed(&item->hulls[i], at);
        gap between = hull_gap(&placed, other);
        if (between.distance < nearest.distance) nearest = between;
    }
    return nearest;
}

static void resist_rolling(prop *item) {
    bool is_round = item->outer_radius < 1.1F * item->inner_radius;
    float rim_speed = fabsf(body_spin(item->body)) * item->outer_radius;
    // Setting a velocity keeps a body awake, so one that has all but stopped is left alone.
    if (!is_round || rim_speed < 0.001F) return;
    float kept = greater(1 - ROLLING_RESISTANCE * TICK / rim_speed, 0);
    vec2 velocity = body_velocity(item->body);
    vec2 slowing = v2_limit(v2(velocity.x, 0), ROLLING_RESISTANCE * TICK);
    body_set_velocity(item->body, v2_sub(velocity, slowing), body_spin(item->body) * kept);
}

// Box2D adds a whole step of gravity before it moves a body, which then falls short of the true
// parabola by an amount that depends on the substeps. Half a step's worth, lent and taken back,
// makes the flight exact.
static void lend_lift(prop *item, float gravity, int substeps, float sign) {
    vec2 velocity = body_velocity(item->body);
    velocity.y += sign * gravity * TICK / (float)(2 * substeps);
    body_set_velocity(item->body, velocity, body_spin(item->body));
}

void prop_before_physics(prop *item, float gravity, int substeps) {
    item->before = prop_placement(item);
    item->coasting = false;
    item->launch = v2(0, 0);
    body_set_swept(item->body, false);
    if (item->holder || !body_is_awake(item->body)) return;
    item->launch = body_velocity(item->body);
    float speed = v2_length(item->launch) + fabsf(body_spin(item->body)) * item->outer_radius;
    body_set_swept(item->body, speed * TICK > lesser(item->inner_radius / 2, 0.02F));
    item->coasting = !object_touches(item->object, ROLE_SOLID | ROLES_LOOSE);
    if (item->coasting) {
        lend_lift(item, gravity, substeps, 1);
    } else {
        resist_rolling(item);
    }
}

// Box2D reflects the velocity at the middle of the step, and applies no gravity after the bounce,
// so a lively ball would climb. When in the step it bounced follows from how far it moved.
static void correct_bounce(prop *item, float gravity) {
    vec2 velocity = body_velocity(item->body);
    float falling = gravity * TICK / 2 - item->launch.y;
    if (item->launch.y >= 0 || velocity.y <= gravity * TICK) return;
    vec2 start = placement_to_world(item->before, body_local_center(item->body));
    float climbing = (body_center(item->body).y - start.y) / TICK;
    float when = clamp01((velocity.y - climbing) / (velocity.y + falling));
    velocity.y += gravity * TICK * (clamp01(velocity.y / falling) * (when - 0.5F) - (1 - when));
    body_set_velocity(item->body, velocity, body_spin(item->body));
}

void prop_after_physics(prop *item, float gravity, int substeps) {
    if (!item->coasting) return;
    vec2 gained = v2_sub(body_velocity(item->body), item->launch);
    bool deflected = fabsf(gained.y + gravity * TICK) > gravity * TICK;
    if (!deflected && !object_touches(item->object, ROLE_SOLID | ROLES_LOOSE)) {
        lend_lift(item, gravity, substeps, -1);
    } else if (substeps == 1) {
        correct_bounce(item, gravity);
    }
}

prop_report prop_describe(const prop *item) {
    placement at = prop_placement(item);
    return (prop_report){.position = at.position,
                         .center = body_center(item->body),
                         .grip = prop_grip(item),
                         .velocity = body_velocity(item->body),
                         .rotation_deg = angle_wrap(at.angle) / DEGREES,
                         .spin_deg = body_spin(item->body) / DEGREES,
                         .held_by = item->holder ? item->holder->base.id : NULL};
}
