// The world's life, and its part of a tick.
#include "base/arena.h"
#include "figure/figure.h"
#include "world/attachments/link.h"
#include "world/attachments/seat.h"
#include "world/attachments/surface.h"
#include "world/hits/hit_contact.h"
#include "world/hits/hit_missile.h"
#include "world/state/variables.h"
#include "world/things/awake_props.h"
#include "world/things/prop.h"
#include "world/things/solid.h"
#include "world/things/stickman.h"
#include "world/things/zones.h"

enum { LINK_SUBSTEPS = 4 };

struct world *world_create(void) {
    struct world *world = MEM_NEW(struct world);
    world->event_memory = pool_create();
    return world;
}

static void clear(struct world *world) {
    // Zones and props first, so that nobody is left to drop anything or to be looked for in a list.
    static const thing_kind ORDER[] = {THING_ZONE, THING_PROP, THING_STICKMAN, THING_SOLID,
                                       THING_LABEL};
    while (world->links.count) link_remove(world, world->links.items[world->links.count - 1]);
    while (world->ropers.count) rope_cut(world, world->ropers.items[0]);
    for (int i = 0; i < world->things[THING_STICKMAN].count; i++)
        seat_untie(world->things[THING_STICKMAN].items[i]);
    for (int i = 0; i < COUNT_OF(ORDER); i++) {
        const list *things = &world->things[ORDER[i]];
        while (things->count) world_remove(world, things->items[things->count - 1]);
    }
    if (world->floor) object_destroy(world->floor);
    if (world->physics) physics_destroy(world->physics);
    world->floor = NULL;
    variables_clear(world);
    mem_free(world->camera.def.follow);
}

void world_reset(struct world *world, const world_def *def, const camera_def *view, uint32_t seed) {
    clear(world);
    world->def = *def;
    world->camera = (struct camera){0};
    if (view) world->camera.def = *view;
    world->camera.def.follow = mem_copy_text(world->camera.def.follow);
    world->rng = (random_source){seed};
    world->made_up_ids = 0;
    world->physics = physics_create();
    world_apply_settings(world);
}

void world_open(struct world *world) {
    const list *props = &world->things[THING_PROP];
    for (int i = 0; i < props->count; i++) strikes_excuse_overlaps(world, props->items[i]);
    zones_update(world, false);
    camera_cut(&world->camera, world);
}

void world_apply_settings(struct world *world) {
    physics_set_gravity(world->physics, world->def.gravity);
    floor_build(world);
}

void world_begin_tick(struct world *world) {
    world->tick++;
    if (!world->events.count) return;
    world->events.count = 0;
    pool_release(world->event_memory);
    world->event_memory = pool_create();
}

void world_emit(struct world *world, const event *happened) {
    event *kept = pool_alloc(world->event_memory, sizeof *kept);
    *kept = *happened;
    const char **texts[] = {&kept->source, &kept->target,  &kept->name,
                            &kept->key,    &kept->message, &kept->rule_id,
                            &kept->action, &kept->id.text, &kept->value.text};
    for (int i = 0; i < COUNT_OF(texts); i++)
        *texts[i] = pool_copy_text(world->event_memory, *texts[i]);
    list_add(&world->events, kept);
}

void world_move(struct world *world) {
    const list *stickmen = &world->things[THING_STICKMAN];
    const list *props = &world->awake_props;
    float gravity = world->def.gravity;
    // A drag can be sudden, and is better followed in small steps.
    int substeps = physics_grabbed(world->physics) ? 4 : 1;
    for (int i = 0; i < stickmen->count; i++) {
        stickman *man = stickmen->items[i];
        stickman_before_physics(world, man);
        int needed = figure_substeps(man->body);
        if (needed > substeps) substeps = needed;
    }
    ropes_before_physics(world);
    // A chain with a heavy end stretches in whole steps.
    if (links_before_physics(world) && substeps < LINK_SUBSTEPS) substeps = LINK_SUBSTEPS;
    awake_props_gather(world);
    for (int i = 0; i < props->count; i++) prop_before_physics(props->items[i], gravity, substeps);
    awake_props_retire(world);
    physics_step(world->physics, substeps);
    awake_props_gather(world);
    for (int i = 0; i < props->count; i++) {
        prop *item = props->items[i];
        prop_after_physics(item, gravity, substeps);
        if (item->resting_on) surface_steady(world, item);
    }
    for (int i = 0; i < stickmen->count; i++) stickman_follow_physics(world, stickmen->items[i]);
    links_after_physics(world);
    ropes_after_physics(world);
    for (int i = 0; i < stickmen->count; i++) stickman_after_physics(world, stickmen->items[i]);
    hit_missiles_detect(world);
    hit_contacts_detect(world);
}

void world_end_tick(struct world *world) {
    awake_props_gather(world);
    zones_update(world, true);
    camera_step(&world->camera, world);
}
