#include "world/attachments/surface.h"

#include "world/things/prop.h"

// Above what gravity adds in a tick.
static const float KNOCK_SPEED = 0.25F;
static const float MOST_TILT = 15 * DEGREES;

void surface_take(const thing *under, prop *item) {
    if (!under || under->kind != THING_PROP || !((const prop *)under)->def.surface) return;
    placement frame = prop_placement((const prop *)under);
    placement own = prop_placement(item);
    item->resting_on = under->serial;
    item->let_go = false;
    item->resting_at =
        (placement){placement_to_local(frame, own.position), own.angle - frame.angle};
}

void surface_steady(const struct world *world, prop *item) {
    const prop *under = (const prop *)world_thing(world, item->resting_on);
    if (under && !under->holder && under->def.surface && !item->holder) {
        placement frame = prop_placement(under);
        vec2 carried = body_velocity_at(under->body, body_center(item->body));
        vec2 place = placement_to_world(frame, item->resting_at.position);
        if (fabsf(angle_wrap(frame.angle)) < MOST_TILT &&
            v2_distance(body_velocity(item->body), carried) < KNOCK_SPEED &&
            v2_distance(prop_placement(item).position, place) < 2 * KNOCK_SPEED * TICK) {
            if (body_is_awake(item->body) || body_is_awake(under->body))
                body_rest_on(item->body, under->body, item->resting_at);
            return;
        }
    }
    item->resting_on = 0;
    body_place(item->body, prop_placement(item));
}
