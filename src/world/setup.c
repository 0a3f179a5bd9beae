#include "world/setup.h"

#include "base/arena.h"
#include "world/add_remove.h"
#include "world/attachments/ladders.h"
#include "world/attachments/link.h"
#include "world/attachments/rope.h"
#include "world/attachments/seat.h"
#include "world/placing.h"
#include "world/state/art.h"
#include "world/state/variables.h"
#include "world/things/pass_through.h"
#include "world/things/touches.h"
#include "world/things/zones.h"

struct world *world_create(void) {
    struct world *world = MEM_NEW(struct world);
    world->event_memory = pool_create();
    return world;
}

static void clear(struct world *world) {
    // Zones and props first, so that nobody is left to drop anything or to be looked for in a list.
    static const thing_kind ORDER[] = {THING_ZONE,  THING_PROP,  THING_STICKMAN,
                                       THING_SOLID, THING_LABEL, THING_SCENERY};
    if (world->physics) physics_forget_touches(world->physics);
    while (world->links.count) link_remove(world, world->links.items[world->links.count - 1]);
    while (world->ropers.count) rope_cut(world, world->ropers.items[0]);
    for (int i = 0; i < world->things[THING_STICKMAN].count; i++)
        seat_untie(world->things[THING_STICKMAN].items[i]);
    world->has_touches = false; // that matter, as all are going
    for (int i = 0; i < COUNT_OF(ORDER); i++) {
        const list *things = &world->things[ORDER[i]];
        while (things->count) world_remove(world, things->items[things->count - 1]);
    }
    if (world->floor) object_destroy(world->floor);
    if (world->physics) physics_destroy(world->physics);
    world->floor = NULL;
    variables_clear(world);
}

void world_reset(struct world *world, const world_def *def, uint32_t seed) {
    clear(world);
    world->def = *def;
    world->seed = seed;
    world->rng = (random_source){seed};
    world->made_up_ids = 0;
    world->turns = (struct turns){0};
    world->physics = physics_create();
    world_apply_settings(world);
}

void world_open(struct world *world) {
    const list *props = &world->things[THING_PROP];
    for (int i = 0; i < props->count; i++) pass_through_overlapping(world, props->items[i]);
    ladders_update(world);
    zones_open(world);
    touches_update(world, false);
}

void world_apply_settings(struct world *world) {
    physics_set_gravity(world->physics, world->def.gravity);
    if (!world->def.draggable) physics_grab_release(world->physics);
    floor_build(world);
    // The scene's own copy of the name outlasts any command.
    const art_library *art = world->def.art;
    const named_def *set = def_list_find(art->backdrops, world->def.backdrop);
    if (!set) set = def_list_find(art->assets, world->def.backdrop);
    world->def.backdrop = set ? set->name : NULL;
}
