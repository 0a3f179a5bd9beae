#include "world/things/measure.h"

#include "base/work.h"
#include "figure/figure.h"
#include "world/state/art.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

hull solid_hull(const solid *block) {
    hull box = hull_box(block->def.size);
    return hull_placed(&box,
                       (placement){block->def.thing.position, block->def.rotation_deg * DEGREES});
}

hull zone_hull(const zone *area) {
    hull box = hull_box(area->def.size);
    return hull_placed(&box, (placement){area->def.thing.position, 0});
}

vec2 thing_position(const thing *item) {
    work_spend(WORK_LOOK);
    if (item->kind == THING_STICKMAN) return figure_position(((const stickman *)item)->body);
    if (item->kind == THING_PROP) return prop_placement((const prop *)item).position;
    return item->def->position;
}

vec2 thing_center(const thing *item) {
    work_spend(WORK_LOOK);
    if (item->kind == THING_STICKMAN)
        return figure_joint(((const stickman *)item)->body, JOINT_PELVIS);
    if (item->kind == THING_PROP) return body_center(((const prop *)item)->body);
    return item->def->position;
}

vec2 thing_velocity(const thing *item) {
    if (item->kind == THING_STICKMAN) return figure_velocity(((const stickman *)item)->body);
    return item->kind == THING_PROP ? body_velocity(((const prop *)item)->body) : v2(0, 0);
}

static bounds scenery_bounds(const scenery_def *def) {
    vec2 scale = scenery_scale(def, def->extent);
    vec2 size = bounds_size(def->extent);
    vec2 middle = bounds_center(def->extent);
    placement at = {def->pin.thing.position, def->pin.rotation_deg * DEGREES};
    at.position = placement_to_world(at, v2(middle.x * scale.x, middle.y * scale.y));
    hull box = hull_box(v2(size.x * fabsf(scale.x), size.y * scale.y));
    box = hull_placed(&box, at);
    return hull_bounds(&box);
}

bounds thing_bounds(const thing *item) {
    work_spend(WORK_LOOK);
    if (item->kind == THING_STICKMAN) return figure_bounds(((const stickman *)item)->body);
    if (item->kind == THING_PROP) return prop_bounds((const prop *)item);
    if (item->kind == THING_LABEL)
        return bounds_around(item->def->position, ((const label *)item)->def.size);
    if (item->kind == THING_SCENERY) return scenery_bounds(&((const scenery_piece *)item)->def);
    hull outline =
        item->kind == THING_SOLID ? solid_hull((const solid *)item) : zone_hull((const zone *)item);
    return hull_bounds(&outline);
}

gap thing_gap(const thing *item, const hull *other) {
    if (item->kind == THING_STICKMAN)
        return figure_gap(((const stickman *)item)->body, other, NULL);
    return prop_gap((const prop *)item, prop_placement((const prop *)item), other);
}

float thing_ground(const struct world *world, const thing *item) {
    static const float NEAR = 2.5F;
    vec2 from = thing_center(item);
    float bottom = thing_bounds(item).low.y;
    physics_hit under = physics_ray(world->physics, from, v2(from.x, bottom - NEAR), ROLES_FIRM);
    return under.object ? under.position.y : bottom;
}
