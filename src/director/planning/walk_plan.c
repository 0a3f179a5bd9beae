#include "director/planning/walk_plan.h"

#include "figure/figure.h"
#include "navigation/passages.h"
#include "world/things/measure.h"
#include "world/things/stickman.h"

static const float ELBOW_ROOM = 0.45F;

vec2 spot_under(const terrain *land, vec2 point) {
    if (isnan(point.y)) return point;
    vec2 above = v2(point.x, point.y + 0.25F * land->scale);
    physics_hit ground =
        physics_ray(land->space, above, v2(point.x, -2 * WORLD_RADIUS), ROLES_FIRM);
    if (!ground.object) return point;
    // Against a wall there is no room either, but the level is still clear.
    bool is_buried = physics_ray(land->space, v2(point.x, ground.position.y + 3),
                                 v2(point.x, ground.position.y + 0.01F), ROLES_FIRM)
                         .object &&
                     !ground_bears(land, ground.position);
    hull dot = hull_disc(v2(point.x, ground.position.y + 0.05F), 0);
    gap overlap;
    is_buried |= physics_nearest(land->space, &dot, 0, ROLES_FIRM, &overlap) != NULL;
    return v2(point.x, is_buried ? NAN : ground.position.y);
}

// Left to itself, it stops beside a thing that has a body, and in the middle of one that has none.
float spot_distance(const stickman *man, const walk_to_command *order, const thing *target,
                    float which_side) {
    if (GIVEN(order, distance)) return order->distance;
    if (!target || target->kind > THING_SOLID) return 0;
    bounds box = thing_bounds(target);
    if (target->kind == THING_STICKMAN) {
        const figure *other = ((const stickman *)target)->body;
        float x = figure_position(other).x;
        if (!figure_lies_low(other)) return 0.4F * (figure_scale(man->body) + figure_scale(other));
        return (which_side < 0 ? x - box.low.x : box.high.x - x) +
               0.7F * ELBOW_ROOM * figure_scale(man->body);
    }
    return (box.high.x - box.low.x) / 2 + ELBOW_ROOM * figure_scale(man->body);
}

static vec2 foot_of_thing(const terrain *land, const thing *target) {
    vec2 point = thing_position(target);
    if (target->kind == THING_SOLID || target->kind >= THING_LABEL) return v2(point.x, NAN);
    // From inside an obstacle, a ray finds the ground that it stands on.
    bool is_obstacle = target->kind == THING_PROP && ((const prop_def *)target->def)->obstacle;
    if (!is_obstacle) return spot_under(land, point);
    bounds box = thing_bounds(target);
    physics_hit ground = physics_ray(land->space, v2(point.x, box.low.y + 0.02F),
                                     v2(point.x, -2 * WORLD_RADIUS), ROLES_FIRM);
    return v2(point.x, ground.object ? ground.position.y : NAN);
}

vec2 spot_for_walk(const stickman *man, const walk_to_command *order, const thing *target,
                   float *which_side) {
    // Only to one who crawls does a point under a low shelf mean the ground there.
    terrain own =
        (order->gait == GAIT_CRAWL ? terrain_lowered : terrain_upright)(figure_terrain(man->body));
    const terrain *land = &own;
    vec2 base = target ? foot_of_thing(land, target) : spot_under(land, order->target_position);
    bool chooses = *which_side == 0 && order->side == SIDE_NEAREST;
    if (*which_side == 0)
        *which_side = chooses                         ? sign_of(figure_feet(man->body).x - base.x)
                      : order->side == SIDE_FROM_LEFT ? -1
                                                      : 1;
    float distance = spot_distance(man, order, target, *which_side);
    vec2 spot = v2(base.x + *which_side * distance, base.y);
    if (distance == 0 || isnan(base.y)) return spot;
    if (!ground_bears(land, base)) return ground_bears(land, spot) ? spot : v2(spot.x, NAN);
    vec2 reached = ground_walk(land, base, spot.x);
    if (reached.x == spot.x) return reached;
    if (GIVEN(order, distance)) return v2(spot.x, NAN);
    // The target is near an edge or a wall.
    vec2 opposite = ground_walk(land, base, base.x - *which_side * distance);
    if (chooses && fabsf(opposite.x - base.x) > fabsf(reached.x - base.x) + 0.01F) {
        *which_side = -*which_side;
        return spot_for_walk(man, order, target, which_side);
    }
    return v2(move_toward(reached.x, base.x, 0.12F * land->scale), reached.y);
}
