#include "world/things/prop.h"

#include "base/arena.h"
#include "world/state/shapes.h"

static const float STILL_SPEED = 0.5F;
// In metres a tick: what goes further is swept. A bounce that began deep in the floor would end
// higher than it should.
static const float STRIDE = 0.02F;
static const float BOUNCING_STRIDE = 0.004F;
static const float LIVELY = 0.15F;

static const float HEAVIEST_IN_ONE_HAND = 8;
// In N·m for each kg·m², with a rider counted for each seat. The first lets a free pivot come to
// rest.
static const float PIVOT_FRICTION = 0.02F;
static const float MOTOR_STRENGTH = 40;
static const float RIDER_MASS = 100;

static void build_body(struct world *world, prop *item, placement at) {
    physics_role role = item->def.obstacle ? ROLE_OBSTACLE : ROLE_PROP;
    item->object = object_create(world->physics, role, item);
    item->body = body_create(item->object, at);
    for (int i = 0; i < item->hull_count; i++) {
        // A shape wholly inside an earlier one is paint: it has no mass, and costs no contacts.
        bool is_paint = false;
        for (int k = 0; k < i; k++) is_paint |= hull_contains(&item->hulls[k], &item->hulls[i]);
        if (!is_paint)
            body_add_hull(item->body, &item->hulls[i], item->def.friction, item->def.bounce);
    }
    body_set_mass(item->body, item->def.mass);
    if (item->def.fixed) list_add(&world->fixed_props, item);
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

void prop_create(struct world *world, prop *item) {
    item->hull_count = item->def.shapes.count;
    item->hulls = mem_alloc((size_t)item->hull_count * sizeof(hull));
    for (int i = 0; i < item->hull_count; i++) {
        item->hulls[i] = shape_hull((const shape_def *)item->def.shapes.items + i);
        if (item->def.mirrored) item->hulls[i] = hull_mirrored(&item->hulls[i]);
    }
    placement at = {item->def.thing.position, item->def.rotation_deg * DEGREES};
    build_body(world, item, at);
    measure(item);
    prop_place(world, item, at);
    body_set_velocity(item->body, item->def.velocity, 0);
}

void prop_destroy(prop *item) {
    object_destroy(item->object);
    list_free(&item->passing);
    list_free(&item->sitters);
    mem_free(item->hulls);
}

static void limit_pivot(prop *item) {
    const pivot_def *pivot = &item->def.pivot;
    float least = GIVEN(pivot, min_deg) ? pivot->min_deg * DEGREES : -1e9F;
    float most = GIVEN(pivot, max_deg) ? pivot->max_deg * DEGREES : 1e9F;
    // They can cross where one is the prop's own and the other its kind's.
    float low = lesser(least, most);
    float high = greater(least, most);
    // An angle outside them means the same angle, whole turns away, that is inside or nearest.
    float angle = prop_placement(item).angle;
    float meant = angle;
    if (high - low < 2 * PI) {
        meant = angle_near(angle, (low + high) / 2);
    } else if (angle < low || angle > high) {
        meant = angle_near(angle, angle < low ? low : high);
    }
    tie_limit(&item->pin, low + angle - meant, high + angle - meant);
}

void prop_pin(struct world *world, prop *item) {
    const pivot_def *pivot = &item->def.pivot;
    tie_cut(world->physics, &item->pin);
    bool is_pinned = GIVEN(&item->def, pivot);
    if (prop_is_round(item))
        body_set_rolling(item->body, item->outer_radius,
                         is_pinned ? 0 : item->def.rolling_resistance);
    if (!is_pinned) return;
    vec2 local = prop_point(item, pivot->at);
    tie_end ends[] = {{NULL, placement_to_world(prop_placement(item), local)}, {item->body, local}};
    tie_fasten(world->physics, &item->pin, TIE_HINGE, ends);
    if (GIVEN(pivot, min_deg) || GIVEN(pivot, max_deg)) limit_pivot(item);
    float radius = item->outer_radius + v2_distance(local, body_local_center(item->body));
    float riders = RIDER_MASS * (float)prop_seat_count(item);
    float torque = GIVEN(pivot, motor_deg)
                       ? MOTOR_STRENGTH * (item->def.mass + riders) * greater(square(radius), 1)
                       : PIVOT_FRICTION * item->def.mass * square(radius);
    tie_drive(&item->pin, pivot->motor_deg * DEGREES, torque);
}

void prop_rebuild(struct world *world, prop *item) {
    placement at = prop_placement(item);
    vec2 velocity = body_velocity(item->body);
    float spin = body_spin(item->body);
    bool dragged = physics_grabbed(world->physics) == item->object;
    vec2 dragged_by = dragged ? physics_grab_point(world->physics) : at.position;
    object_destroy(item->object);
    list_remove(&world->fixed_props, item);
    build_body(world, item, at);
    body_set_velocity(item->body, velocity, spin);
    body_set_simulated(item->body, !item->holder && !item->def.fixed);
    prop_pin(world, item);
    if (!item->holder && !item->def.fixed) object_ignore_overlaps(item->object);
    if (!dragged || item->def.fixed) return;
    physics_grab(item->body, dragged_by, item->def.mass);
    physics_grab_move(world->physics, world->pointer.position);
}

void prop_place(struct world *world, prop *item, placement at) {
    hull placed[MAX_SHAPES];
    for (int i = 0; i < item->hull_count; i++) placed[i] = hull_placed(&item->hulls[i], at);
    if (!item->def.fixed)
        at.position = v2_add(at.position,
                             physics_way_out(world->physics, placed, item->hull_count, ROLE_SOLID));
    // Taking it out of the simulation wakes whatever rested on it.
    body_set_simulated(item->body, false);
    body_place(item->body, at);
    body_set_simulated(item->body, !item->def.fixed);
    item->before = at;
    item->resting_on = 0;
    prop_pin(world, item);
}

placement prop_placement(const prop *item) {
    return body_placement(item->body);
}

vec2 prop_point(const prop *item, vec2 given) {
    return item->def.mirrored ? v2(-given.x, given.y) : given;
}

vec2 prop_local_grip(const prop *item) {
    const prop_def *def = &item->def;
    bool slides = item->wield > 0 && (GIVEN(&def->use_grip, at.x) || GIVEN(&def->use_grip, at.y));
    return prop_point(item,
                      slides ? v2_lerp(def->grip.at, def->use_grip.at, item->wield) : def->grip.at);
}

vec2 prop_grip(const prop *item) {
    return placement_to_world(prop_placement(item), prop_local_grip(item));
}

bool prop_is_heavy(const prop *item) {
    return item->def.mass > HEAVIEST_IN_ONE_HAND;
}

int prop_seat_count(const prop *item) {
    return GIVEN(&item->def, seat) + item->def.seats.count;
}

bool prop_is_round(const prop *item) {
    return item->outer_radius < 1.1F * item->inner_radius;
}

float prop_overhang(const prop *item) {
    return item->outer_radius + v2_distance(prop_local_grip(item), body_local_center(item->body));
}

bounds prop_bounds_at(const prop *item, placement at) {
    bounds box = bounds_around(placement_to_world(at, body_local_center(item->body)), 0);
    for (int i = 0; i < item->hull_count; i++) {
        hull placed = hull_placed(&item->hulls[i], at);
        box = bounds_union(box, hull_bounds(&placed));
    }
    return box;
}

bounds prop_bounds(const prop *item) {
    return prop_bounds_at(item, prop_placement(item));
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

void prop_before_physics(prop *item) {
    item->before = prop_placement(item);
    item->coasting = false;
    item->was_still = v2_length(item->launch) < STILL_SPEED;
    item->launch = v2(0, 0);
    body_set_swept(item->body, false);
    if (item->def.fixed) body_set_velocity(item->body, v2(0, 0), 0);
    if (item->holder || item->def.fixed || !body_is_awake(item->body)) return;
    item->launch = body_velocity(item->body);
    item->coasting =
        !object_touches(item->object, ROLE_SOLID | ROLES_LOOSE) && !body_is_tied(item->body);
    float speed = v2_length(item->launch) + fabsf(body_spin(item->body)) * item->outer_radius;
    bool may_bounce = item->coasting && item->def.bounce > LIVELY;
    float stride = lesser(item->inner_radius / 2, may_bounce ? BOUNCING_STRIDE : STRIDE);
    body_set_swept(item->body, speed * TICK > stride);
}
