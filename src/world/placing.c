#include "world/placing.h"

#include "base/work.h"
#include "figure/figure.h"
#include "world/attachments/holding.h"
#include "world/attachments/knock_down.h"
#include "world/attachments/pairing.h"
#include "world/attachments/rope.h"
#include "world/attachments/seat.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

static const float FLOOR_FRICTION = 0.6F;
// Less deep than this, as on a platform that rises a little each tick, a figure steps out itself.
static const float FIGURE_BURIAL = 0.1F;

void stickman_teleport(struct world *world, stickman *man, vec2 feet) {
    if (figure_state_of(man->body) == FIGURE_RECOVERING) stickman_fall(world, man, FALL_COMMAND);
    rope_let_go(world, man);
    seat_untie(man);
    pairing_part(man, false);
    figure_teleport(man->body, feet);
    man->put_at_x = feet.x;
    hands_bring_along(world, man);
}

static bool buries_figure(const hull *placed, const figure *body) {
    if (!bounds_overlap(hull_bounds(placed), figure_bounds(body))) return false;
    for (int bone = 0; bone < BONE_COUNT; bone++) {
        hull part = bone_hull(figure_bones(body), figure_joints(body), bone);
        if (hull_gap(placed, &part).distance < -FIGURE_BURIAL * figure_scale(body)) return true;
    }
    return false;
}

// Left to the physics, what sleeps would stay inside a new solid, and the rest would crawl out.
static void evict(struct world *world, const hull *placed) {
    uint64_t until = work_done() + 5ULL * WORK_PILE;
    work_spend(WORK_LOOK *
               (uint64_t)(world->things[THING_STICKMAN].count + world->things[THING_PROP].count));
    const list *stickmen = &world->things[THING_STICKMAN];
    for (int i = 0; i < stickmen->count; i++) {
        stickman *man = stickmen->items[i];
        if (buries_figure(placed, man->body)) {
            stickman_teleport(world, man, figure_position(man->body));
        }
    }
    const list *props = &world->things[THING_PROP];
    bounds area = hull_bounds(placed);
    for (int i = 0; i < props->count; i++) {
        prop *item = props->items[i];
        if (!bounds_overlap(area, bounds_around(body_center(item->body), item->outer_radius)) ||
            prop_gap(item, prop_placement(item), placed).distance >= 0) {
            continue;
        }
        if (item->holder) {
            hands_bring_along(world, item->holder);
        } else if (work_done() < until) {
            prop_place(world, item, prop_placement(item));
        } else {
            body_wake(item->body);
            world_warn_of(world, OVERLOAD_POSES, NULL);
        }
    }
}

void solid_build_at(struct world *world, solid *block, placement at) {
    if (block->object) object_destroy(block->object);
    block->object = object_create(world->physics, ROLE_SOLID, block);
    block->body = (block->can_move ? body_create_moving : body_create)(block->object, at);
    hull box = hull_box(block->def.size);
    body_add_hull(block->body, &box, block->def.friction, 0);
}

void solid_build(struct world *world, solid *block) {
    placement at = {block->def.thing.position, block->def.rotation_deg * DEGREES};
    solid_build_at(world, block, at);
    hull box = hull_box(block->def.size);
    box = hull_placed(&box, at);
    evict(world, &box);
}

void floor_build(struct world *world) {
    if (world->def.floor == (world->floor != NULL)) return;
    if (world->floor) {
        object_destroy(world->floor);
        world->floor = NULL;
        return;
    }
    // Its top is at its own origin, where floats are finest. It is as deep as the world, so that
    // the way out of it is always up.
    float edge = 2.1F * WORLD_RADIUS;
    hull slab = {{{-edge, -edge}, {edge, -edge}, {edge, 0}, {-edge, 0}}, 4, 0};
    world->floor = object_create(world->physics, ROLE_SOLID, NULL);
    body_add_hull(body_create(world->floor, (placement){0}), &slab, FLOOR_FRICTION, 0);
    evict(world, &slab);
}
