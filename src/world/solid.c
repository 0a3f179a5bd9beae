#include "world/solid.h"

static const float FLOOR_FRICTION = 0.6F;

hull solid_hull(const solid *block) {
    hull box = hull_box(block->def.size);
    return hull_placed(&box,
                       (placement){block->def.thing.position, block->def.rotation_deg * DEGREES});
}

static physics_object *fixed_object(world *stage, void *owner, const hull *outline, placement at,
                                    float friction) {
    physics_object *object = object_create(stage->physics, ROLE_SOLID, owner);
    body_add_hull(body_create(object, at), outline, friction, 0);
    return object;
}

void solid_build(world *stage, solid *block) {
    const solid_def *def = &block->def;
    if (block->object) object_destroy(block->object);
    hull box = hull_box(def->size);
    block->object =
        fixed_object(stage, block, &box,
                     (placement){def->thing.position, def->rotation_deg * DEGREES}, def->friction);
}

void floor_build(world *stage) {
    if (stage->def.floor == (stage->floor != NULL)) return;
    if (stage->floor) {
        object_destroy(stage->floor);
        stage->floor = NULL;
        return;
    }
    // Its top is at its own origin, where floats are finest. It is as deep as the world, so that
    // the way out of it is always up.
    float edge = 2.1F * WORLD_RADIUS;
    hull slab = {{{-edge, -edge}, {edge, -edge}, {edge, 0}, {-edge, 0}}, 4, 0};
    stage->floor = fixed_object(stage, NULL, &slab, (placement){0}, FLOOR_FRICTION);
}
