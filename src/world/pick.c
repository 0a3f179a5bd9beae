// What is at a point of the stage.
#include "world/prop.h"
#include "world/stickman.h"
#include "world/zones.h"

static float distance_to(const thing *item, const hull *point) {
    if (item->kind == THING_PROP) {
        return prop_gap((const prop *)item, prop_placement((const prop *)item), point).distance;
    }
    const figure *body = &((const stickman *)item)->body;
    float nearest = INFINITY;
    for (int bone = 0; bone < BONE_COUNT; bone++) {
        hull part = bone_hull(&body->bones, body->joints, bone);
        nearest = lesser(nearest, hull_gap(&part, point).distance);
    }
    return nearest;
}

const char *world_pick(const world *stage, vec2 point, float radius) {
    hull dot = hull_disc(point, 0);
    const thing *found = NULL;
    float nearest = radius;
    // In drawing order, so that of two under the point the one in front wins.
    static const thing_kind MOVERS[] = {THING_PROP, THING_STICKMAN};
    for (int k = 0; k < COUNT_OF(MOVERS); k++) {
        const list *things = &stage->things[MOVERS[k]];
        for (int i = 0; i < things->count; i++) {
            float distance = greater(distance_to(things->items[i], &dot), 0);
            if (distance > nearest) continue;
            nearest = distance;
            found = things->items[i];
        }
    }
    if (found) return found->id;

    gap between;
    const physics_object *fixed =
        physics_nearest(stage->physics, &dot, radius + 1e-4F, ROLE_SOLID, &between);
    if (fixed) return object_owner(fixed) ? ((const thing *)object_owner(fixed))->id : FLOOR_ID;
    const list *zones = &stage->things[THING_ZONE];
    for (int i = zones->count - 1; i >= 0; i--) {
        const zone *area = zones->items[i];
        if (zone_contains(area, point)) return area->base.id;
    }
    return NULL;
}
