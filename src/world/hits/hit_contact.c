#include "world/hits/hit_contact.h"

#include "world/hits/hit.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

// A prop that a figure turned back this tick never got as far as the physics took it.
static bool is_undone(const struct world *world, const thing *item) {
    return item && item->kind == THING_PROP && ((const prop *)item)->rebounded_at == world->tick;
}

void hit_contacts_detect(struct world *world) {
    for (int i = 0; i < physics_touch_count(world->physics); i++) {
        const physics_touch *touch = physics_touch_at(world->physics, i);
        if (!touch->objects[0] || touch->is_passing) continue;
        thing *ends[2] = {object_owner(touch->objects[0]), object_owner(touch->objects[1])};
        if (is_undone(world, ends[0]) || is_undone(world, ends[1])) continue;
        int mover = touch->approach[1] > touch->approach[0];
        if (!(object_role(touch->objects[mover]) & ROLES_LOOSE)) mover = !mover;
        if (!(object_role(touch->objects[mover]) & ROLES_LOOSE)) continue;
        // A walker that leans on an obstacle has not hit it.
        bool meets_walker = object_role(touch->objects[!mover]) == ROLE_WALKER;
        if (meets_walker && touch->approach[mover] < HIT_SPEED) continue;
        struct hit met = {HIT_BY_CONTACT, ends[mover], ends[!mover], touch->position, touch->speed};
        if (meets_walker) {
            const prop *obstacle = (prop *)ends[mover];
            met.mass = obstacle->def.mass;
            // The physics has already passed most of the impulse on; the rest tips the figure.
            met.impulse = v2_scale(obstacle->launch,
                                   0.2F * lesser(met.mass, ((stickman *)ends[!mover])->def.mass));
        }
        hit_resolve(world, met);
    }
}
