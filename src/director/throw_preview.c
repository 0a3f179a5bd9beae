// The way that a `throw_prop` would go.
#include "director/planning/hands.h"
#include "director/planning/throw_plan.h"
#include "director/preview.h"
#include "director/run/binding.h"
#include "figure/figure.h"

static bool touches_something(const struct world *world, const prop *item, vec2 from, vec2 to) {
    hull path = hull_capsule(from, to, item->inner_radius);
    gap touch;
    return physics_nearest(world->physics, &path, 0, ROLE_SOLID | ROLE_OBSTACLE | ROLE_PROP,
                           &touch) != NULL;
}

reason preview_throw(const struct world *world, const command *order, path_preview *preview) {

    const thing *actor = world_find(world, order->actor);
    if (!actor || actor->kind != THING_STICKMAN) return REASON_TARGET_GONE;
    throw_command bound = *(const throw_command *)order;
    random_source rng = world->rng;
    if (!bind_numbers((binder){world, NULL, &rng}, &bound)) return REASON_BAD_VALUE;
    if (order->target_id && !world_find(world, order->target_id)) return REASON_TARGET_GONE;
    const stickman *man = (const stickman *)actor;
    const prop *item = held_in(man, bound.hand);
    if (!item) return REASON_NOT_HOLDING;

    throw_plan plan = throw_plan_make(world, item, &bound, figure_resting_place(man->body),
                                      throw_facing(world, man, &bound));
    preview->reaches = plan.flight.in_range;
    preview->points[0] = plan.start;
    for (preview->count = 1; preview->count < PREVIEW_MAX_POINTS;) {
        vec2 from = preview->points[preview->count - 1];
        vec2 to = flight_position(plan.start, plan.flight.velocity, world->def.gravity,
                                  (float)preview->count * TICK);
        bool lands = touches_something(world, item, from, to);
        for (int i = 0; lands && i < 10; i++) {
            vec2 middle = v2_lerp(from, to, 0.5F);
            *(touches_something(world, item, from, middle) ? &to : &from) = middle;
        }
        preview->points[preview->count++] = to;
        if (lands) break;
    }
    return REASON_NONE;
}
