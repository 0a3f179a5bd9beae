#include "world/add_remove.h"

#include "base/arena.h"
#include "base/work.h"
#include "figure/moves/sit.h"
#include "world/attachments/holding.h"
#include "world/attachments/knock_down.h"
#include "world/attachments/link.h"
#include "world/attachments/pairing.h"
#include "world/attachments/rope.h"
#include "world/attachments/seat.h"
#include "world/placing.h"
#include "world/things/awake_props.h"
#include "world/things/outfit.h"
#include "world/things/pass_through.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"
#include "world/things/touches.h"
#include "world/things/zones.h"

#include <string.h>

static const struct {
    size_t size, def_offset, def_size;
} LAYOUTS[THING_KIND_COUNT] = {
    {sizeof(stickman), offsetof(stickman, def), sizeof(stickman_def)},
    {sizeof(prop), offsetof(prop, def), sizeof(prop_def)},
    {sizeof(solid), offsetof(solid, def), sizeof(solid_def)},
    {sizeof(zone), offsetof(zone, def), sizeof(zone_def)},
    {sizeof(label), offsetof(label, def), sizeof(label_def)},
    {sizeof(scenery_piece), offsetof(scenery_piece, def), sizeof(scenery_def)},
};

thing *world_add(struct world *world, thing_kind kind, const thing_def *def, pool *source) {
    work_spend(WORK_THING);
    thing *item = mem_alloc(LAYOUTS[kind].size);
    *item = (thing){.kind = kind,
                    .serial = ++world->last_serial,
                    .id = mem_copy_text(def->id),
                    .source = pool_retain(source)};
    item->def = memcpy((char *)item + LAYOUTS[kind].def_offset, def, LAYOUTS[kind].def_size);
    item->def->id = item->id;
    if (kind == THING_STICKMAN) stickman_create(world, (stickman *)item);
    if (kind == THING_STICKMAN) outfit_put_on(world, (stickman *)item, NULL);
    if (kind == THING_PROP) prop_create(world, (prop *)item);
    if (kind == THING_PROP) pass_through_overlapping(world, (prop *)item);
    if (kind == THING_SOLID) solid_build(world, (solid *)item);
    if (kind == THING_SOLID) {
        ((solid *)item)->grain =
            v2_rotate(def->position, -((const solid_def *)def)->rotation_deg * DEGREES);
    }
    if (kind == THING_LABEL) ((label *)item)->def.text = mem_copy_text(((label *)item)->def.text);
    list_add(&world->things[kind], item);
    awake_props_note_change(world, item);
    name_table_add(&world->names, item->id, item);
    return item;
}

// They fall.
static void unseat_all(struct world *world, prop *item) {
    while (item->sitters.count) {
        stickman *man = item->sitters.items[0];
        seat_untie(man);
        if (sit_phase_of(man->body) != SIT_RISING) stickman_fall(world, man, FALL_LANDING);
    }
}

void world_remove(struct world *world, thing *item) {
    work_spend(WORK_THING);
    links_forget(world, item);
    ropes_forget(world, item);
    if (item->kind == THING_STICKMAN) {
        stickman *man = (stickman *)item;
        hands_disarm(world, man);
        seat_untie(man);
        pairing_part(man, true);
        outfit_take_off(man);
        stickman_destroy(world, man);
    }
    if (item->kind == THING_PROP) {
        prop *gone = (prop *)item;
        world->ladders_are_stale |= gone->def.climbable;
        if (gone->holder) hand_release(world, gone, v2(0, 0), 0);
        unseat_all(world, gone);
        list_remove(&world->fixed_props, gone);
        prop_destroy(gone);
    }
    if (item->kind == THING_SOLID) object_destroy(((solid *)item)->object);
    if (item->kind == THING_SOLID) list_remove(&world->moving_solids, item);
    if (item->kind == THING_LABEL) mem_free(((label *)item)->def.text);
    awake_props_forget(world, item);
    list_remove(&world->things[item->kind], item);
    zones_forget(world, item);
    if (item->kind <= THING_PROP) touches_forget(world, item);
    name_table_remove(&world->names, item->id);
    pool_release(item->source);
    mem_free(item->lore);
    mem_free(item->trace);
    mem_free(item->before);
    mem_free(item->id);
    mem_free(item);
}
