#include "world/attachments/anchor.h"

#include "figure/figure.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

static placement frame_of(const thing *item) {
    if (!item) return (placement){0};
    if (item->kind == THING_PROP) return prop_placement((const prop *)item);
    if (item->kind == THING_SOLID)
        return (placement){item->def->position, ((const solid *)item)->def.rotation_deg * DEGREES};
    return figure_frame(((const stickman *)item)->body);
}

anchor anchor_at(const thing *item, vec2 point) {
    return (anchor){item ? item->serial : 0, placement_to_local(frame_of(item), point)};
}

bool anchor_exists(const struct world *world, anchor fixing) {
    return !fixing.on || world_thing(world, fixing.on);
}

vec2 anchor_point(const struct world *world, anchor fixing) {
    return placement_to_world(frame_of(world_thing(world, fixing.on)), fixing.at);
}

vec2 anchor_point_between(const struct world *world, anchor fixing, float between) {
    const thing *item = world_thing(world, fixing.on);
    vec2 now = placement_to_world(frame_of(item), fixing.at);
    vec2 before = now;
    if (item && item->kind == THING_PROP)
        before = placement_to_world(((const prop *)item)->before, fixing.at);
    if (item && item->kind == THING_STICKMAN) {
        const figure *body = ((const stickman *)item)->body;
        before =
            v2_add(now, v2_sub(figure_pose_before(body)->pelvis, figure_joint(body, JOINT_PELVIS)));
    }
    return v2_lerp(before, now, between);
}

static tie_end end_on(physics_body *body, vec2 point) {
    return (tie_end){body, placement_to_local(body_placement(body), point)};
}

tie_end stickman_tie_end(const stickman *man, vec2 point) {
    if (man->seat.item) return end_on(man->seat.item->body, point);
    return end_on(figure_physics_body(man->body, BONE_TORSO), point);
}

// The stickman that a pull there moves, or NULL.
static stickman *bearer_of(thing *item) {
    if (item && item->kind == THING_PROP) return ((prop *)item)->holder;
    return item && item->kind == THING_STICKMAN ? (stickman *)item : NULL;
}

tie_end anchor_end(const struct world *world, anchor fixing) {
    thing *item = world_thing(world, fixing.on);
    if (bearer_of(item)) return stickman_tie_end(bearer_of(item), anchor_point(world, fixing));
    if (item && item->kind == THING_PROP && !((prop *)item)->def.fixed)
        return (tie_end){((prop *)item)->body, fixing.at};
    return (tie_end){NULL, anchor_point(world, fixing)};
}

void anchor_take_pull(const struct world *world, anchor fixing, vec2 force) {
    stickman *man = bearer_of(world_thing(world, fixing.on));
    if (man) figure_take_pull(man->body, force);
}
