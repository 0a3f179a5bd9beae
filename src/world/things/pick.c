#include "world/things/pick.h"

#include "world/things/measure.h"
#include "world/things/zones.h"

const char *world_pick(const struct world *world, vec2 point, float radius) {
    hull dot = hull_disc(point, 0);
    const thing *found = NULL;
    float nearest = radius;
    // In drawing order, so that of two under the point the one in front wins.
    static const thing_kind MOVERS[] = {THING_PROP, THING_STICKMAN};
    for (int k = 0; k < COUNT_OF(MOVERS); k++) {
        const list *things = &world->things[MOVERS[k]];
        for (int i = 0; i < things->count; i++) {
            float distance = greater(thing_gap(things->items[i], &dot).distance, 0);
            if (distance > nearest) continue;
            nearest = distance;
            found = things->items[i];
        }
    }
    if (found) return found->id;

    gap between;
    const physics_object *fixed =
        physics_nearest(world->physics, &dot, radius + 1e-4F, ROLE_SOLID, &between);
    if (fixed) return object_owner(fixed) ? ((const thing *)object_owner(fixed))->id : FLOOR_ID;
    const list *zones = &world->things[THING_ZONE];
    for (int i = zones->count - 1; i >= 0; i--) {
        const zone *area = zones->items[i];
        if (zone_contains(area, point)) return area->base.id;
    }
    return NULL;
}
