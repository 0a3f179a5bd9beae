// The world's life, and its part of a tick.
#include "base/arena.h"
#include "world/attachments/link.h"
#include "world/attachments/seat.h"
#include "world/attachments/surface.h"
#include "world/hits/strikes.h"
#include "world/hits/touches.h"
#include "world/state/variables.h"
#include "world/things/lively.h"
#include "world/things/prop.h"
#include "world/things/solid.h"
#include "world/things/stickman.h"
#include "world/things/zones.h"

enum { LINK_SUBSTEPS = 4 };

world *world_create(void) {
    world *stage = MEM_NEW(world);
    stage->event_memory = pool_create();
    return stage;
}

static void clear(world *stage) {
    // Zones and props first, so that nobody is left to drop anything or to be looked for in a list.
    static const thing_kind ORDER[] = {THING_ZONE, THING_PROP, THING_STICKMAN, THING_SOLID,
                                       THING_LABEL};
    while (stage->links.count) link_remove(stage, stage->links.items[stage->links.count - 1]);
    while (stage->ropers.count) rope_cut(stage, stage->ropers.items[0]);
    for (int i = 0; i < stage->things[THING_STICKMAN].count; i++)
        seat_untie(stage->things[THING_STICKMAN].items[i]);
    for (int i = 0; i < COUNT_OF(ORDER); i++) {
        const list *things = &stage->things[ORDER[i]];
        while (things->count) world_remove(stage, things->items[things->count - 1]);
    }
    if (stage->floor) object_destroy(stage->floor);
    if (stage->physics) physics_destroy(stage->physics);
    stage->floor = NULL;
    variables_clear(stage);
    mem_free(stage->camera.def.follow);
}

void world_reset(world *stage, const world_def *def, const camera_def *view, uint32_t seed) {
    clear(stage);
    stage->def = *def;
    stage->camera = (camera){0};
    if (view) stage->camera.def = *view;
    stage->camera.def.follow = mem_copy_text(stage->camera.def.follow);
    stage->luck = (random_source){seed};
    stage->made_up_ids = 0;
    stage->physics = physics_create();
    world_apply_settings(stage);
}

void world_open(world *stage) {
    const list *props = &stage->things[THING_PROP];
    for (int i = 0; i < props->count; i++) strikes_excuse_overlaps(stage, props->items[i]);
    zones_update(stage, false);
    camera_cut(&stage->camera, stage);
}

void world_apply_settings(world *stage) {
    physics_set_gravity(stage->physics, stage->def.gravity);
    floor_build(stage);
}

void world_begin_tick(world *stage) {
    stage->tick++;
    if (!stage->events.count) return;
    stage->events.count = 0;
    pool_release(stage->event_memory);
    stage->event_memory = pool_create();
}

void world_emit(world *stage, const event *happened) {
    event *kept = pool_alloc(stage->event_memory, sizeof *kept);
    *kept = *happened;
    const char **texts[] = {&kept->source, &kept->target,  &kept->name,
                            &kept->key,    &kept->message, &kept->rule_id,
                            &kept->action, &kept->id.text, &kept->value.text};
    for (int i = 0; i < COUNT_OF(texts); i++)
        *texts[i] = pool_copy_text(stage->event_memory, *texts[i]);
    list_add(&stage->events, kept);
}

void world_move(world *stage) {
    const list *stickmen = &stage->things[THING_STICKMAN];
    const list *props = &stage->lively;
    float gravity = stage->def.gravity;
    // A drag can be sudden, and is better followed in small steps.
    int substeps = physics_grabbed(stage->physics) ? 4 : 1;
    for (int i = 0; i < stickmen->count; i++) {
        stickman *man = stickmen->items[i];
        stickman_before_physics(stage, man);
        if (man->body.state != FIGURE_RAGDOLL) continue;
        int needed = ragdoll_substeps(&man->body.limp, &man->body.bones);
        if (needed > substeps) substeps = needed;
    }
    ropes_before_physics(stage);
    // A chain with a heavy end stretches in whole steps.
    if (links_before_physics(stage) && substeps < LINK_SUBSTEPS) substeps = LINK_SUBSTEPS;
    lively_gather(stage);
    for (int i = 0; i < props->count; i++) prop_before_physics(props->items[i], gravity, substeps);
    lively_retire(stage);
    physics_step(stage->physics, substeps);
    lively_gather(stage);
    for (int i = 0; i < props->count; i++) {
        prop *item = props->items[i];
        prop_after_physics(item, gravity, substeps);
        if (item->resting_on) surface_steady(stage, item);
    }
    for (int i = 0; i < stickmen->count; i++) stickman_follow_physics(stage, stickmen->items[i]);
    links_after_physics(stage);
    ropes_after_physics(stage);
    for (int i = 0; i < stickmen->count; i++) stickman_after_physics(stage, stickmen->items[i]);
    strikes_resolve(stage);
    touches_collect(stage);
}

void world_end_tick(world *stage) {
    lively_gather(stage);
    zones_update(stage, true);
    camera_step(&stage->camera, stage);
}
