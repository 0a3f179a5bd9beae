#include "director/planning/throw_plan.h"

#include "director/planning/flight.h"
#include "director/planning/lob.h"
#include "figure/figure.h"
#include "world/attachments/holding.h"
#include "world/things/measure.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

static const float FASTEST = 30;
static const float SLOWEST_NATURAL = 1.5F;
// A natural throw has a little in hand over the least that would do, which flattens its arc.
static const float NATURAL_SURPLUS = 1.06F;
static const float NATURAL_BLIND_SPEED = 8;
static const float LONGEST_LEAD = 6;
enum { LEAD_ROUNDS = 16 };

static vec2 target_point(const struct world *world, const throw_command *order) {
    const thing *target = world_find(world, order->base.target_id);
    return target ? thing_aim_point(target) : order->target_position;
}

// For a point on a surface, the centre is sent to where the prop will be touching that point.
static vec2 aim_point(const struct world *world, const prop *item, const throw_command *order) {
    vec2 point = target_point(world, order);
    if (order->base.target_id) return point;
    if (isnan(point.y)) {
        vec2 above = v2(point.x, figure_joint(item->holder->body, JOINT_HEAD).y);
        physics_hit ground =
            physics_ray(world->physics, above, v2(point.x, -WORLD_RADIUS), ROLE_SOLID);
        point.y = ground.object ? ground.position.y : figure_feet(item->holder->body).y;
    }
    hull dot = hull_disc(point, 0);
    gap surface;
    float radius = item->inner_radius;
    if (!physics_nearest(world->physics, &dot, radius, ROLE_SOLID | ROLE_OBSTACLE | ROLE_PROP,
                         &surface))
        return point;
    // A point deep in something is not on its surface, unless that is the floor.
    bool is_deep = surface.distance < -0.05F && !(world->def.floor && point.y < 0);
    return is_deep ? point : v2_add_scaled(surface.position, surface.normal, radius);
}

bool throw_minds_bystanders(const throw_command *order) {
    return order->base.target_id && !GIVEN(order, force) && !GIVEN(order, arc);
}

float throw_facing(const struct world *world, const stickman *man, const throw_command *order) {
    float facing = figure_wished_facing(man->body);
    if (GIVEN(order, angle_deg)) return facing;
    float ahead = (target_point(world, order).x - figure_resting_place(man->body).x) * facing;
    return ahead < -0.1F * figure_scale(man->body) ? -facing : facing;
}

static launch launch_toward(vec2 offset, const throw_command *order, float gravity) {
    bool high = order->arc == ARC_HIGH;
    float natural = launch_least_speed(offset, gravity) * (high ? 1.15F : NATURAL_SURPLUS);
    natural =
        clamp(natural, greater(SLOWEST_NATURAL, lesser(v2_length(offset), NATURAL_BLIND_SPEED) / 2),
              FASTEST);
    return launch_at_speed(offset, GIVEN(order, force) ? order->force : natural, gravity, high);
}

static float seconds_to(vec2 offset, vec2 velocity, float gravity) {
    if (fabsf(velocity.x) > 0.1F || gravity == 0)
        return fabsf(velocity.x) > 0.1F ? offset.x / velocity.x
                                        : v2_length(offset) / greater(v2_length(velocity), 0.1F);
    return (velocity.y + safe_sqrt(square(velocity.y) - 2 * gravity * offset.y)) / gravity;
}

launch throw_launch(const struct world *world, const prop *item, const throw_command *order,
                    vec2 start, float facing) {
    if (GIVEN(order, angle_deg)) {
        vec2 along = v2_heading(order->angle_deg * DEGREES);
        float speed = GIVEN(order, force) ? order->force : NATURAL_BLIND_SPEED;
        return (launch){v2_scale(v2(along.x * facing, along.y), speed), true};
    }
    float gravity = world->def.gravity;
    vec2 offset = v2_sub(aim_point(world, item, order), start);
    launch flight = launch_toward(offset, order, gravity);
    const thing *target = world_find(world, order->base.target_id);
    if (!target || target == &item->holder->base) return flight;
    // The lead depends on the time of flight, and that on the lead.
    vec2 led = offset;
    float seconds = 0;
    for (int round = 0; round < LEAD_ROUNDS && v2_length(thing_velocity(target)) >= 0.05F;
         round++) {
        seconds =
            lerp(seconds, clamp(seconds_to(led, flight.velocity, gravity), 0, LONGEST_LEAD), 0.6F);
        led = v2_add(offset, thing_travel(world, target, seconds));
        flight = launch_toward(led, order, gravity);
    }
    if (!throw_minds_bystanders(order)) return flight;
    return lob_over(world, item, target, start, flight, seconds_to(led, flight.velocity, gravity));
}

placement throw_release_placement(const prop *item, const throw_motion *motion) {
    float forearm = 0;
    vec2 hand = throw_release(motion, figure_bones(item->holder->body), &forearm);
    return hold_placement(item, hand, forearm, motion->facing);
}

// The release point depends on the launch, and the launch on the release point; a few rounds agree.
throw_plan throw_plan_make(const struct world *world, const prop *item, const throw_command *order,
                           vec2 feet, float facing) {
    const skeleton *bones = figure_bones(item->holder->body);
    vec2 shoulder = v2_add_scaled(feet, v2(0.45F * facing, 1.6F), bones->scale);
    throw_plan plan = {.motion = {feet, facing},
                       .flight = throw_launch(world, item, order, shoulder, facing)};
    plan.motion.freedom = throw_freedom(figure_terrain(item->holder->body), feet, facing);
    plan.motion.freedom_behind = throw_freedom(figure_terrain(item->holder->body), feet, -facing);
    plan.motion.underarm = prop_is_heavy(item) || throw_suits_underarm(bones, plan.flight.velocity,
                                                                       facing, prop_overhang(item));
    for (int round = 0; round < 3; round++) {
        plan.motion.velocity = plan.flight.velocity;
        plan.start = placement_to_world(throw_release_placement(item, &plan.motion),
                                        body_local_center(item->body));
        plan.flight = throw_launch(world, item, order, plan.start, facing);
    }
    return plan;
}

// The hand pulls on the grip, not on the centre of mass, and the longer that lever the more it
// turns.
float throw_spin(const prop *item, const throw_motion *motion) {
    float lever = v2_distance(prop_local_grip(item), body_local_center(item->body));
    float spin = 4 * lesser(v2_length(motion->velocity), 15) * lever / (1 + lever);
    return spin * motion->facing * (motion->underarm ? 0.6F : -1);
}
