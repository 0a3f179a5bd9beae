// Adding, removing and finding things.
#include "base/arena.h"
#include "figure/figure.h"
#include "world/attachments/holding.h"
#include "world/attachments/link.h"
#include "world/attachments/seat.h"
#include "world/hits/hit_missile.h"
#include "world/things/awake_props.h"
#include "world/things/prop.h"
#include "world/things/solid.h"
#include "world/things/stickman.h"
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
};

thing *world_add(struct world *world, thing_kind kind, const thing_def *def, pool *source) {
    thing *item = mem_alloc(LAYOUTS[kind].size);
    *item = (thing){.kind = kind,
                    .serial = ++world->last_serial,
                    .id = mem_copy_text(def->id),
                    .source = pool_retain(source)};
    item->def = memcpy((char *)item + LAYOUTS[kind].def_offset, def, LAYOUTS[kind].def_size);
    item->def->id = item->id;
    if (kind == THING_STICKMAN) stickman_create(world, (stickman *)item);
    if (kind == THING_PROP) prop_create(world, (prop *)item);
    if (kind == THING_PROP) strikes_excuse_overlaps(world, (prop *)item);
    if (kind == THING_SOLID) solid_build(world, (solid *)item);
    if (kind == THING_LABEL) ((label *)item)->def.text = mem_copy_text(((label *)item)->def.text);
    list_add(&world->things[kind], item);
    awake_props_note_change(world, item);
    name_table_add(&world->names, item->id, item);
    return item;
}

void world_remove(struct world *world, thing *item) {
    links_forget(world, item);
    ropes_forget(world, item);
    if (item->kind == THING_STICKMAN) stickman_destroy(world, (stickman *)item);
    if (item->kind == THING_PROP) {
        prop *gone = (prop *)item;
        if (gone->holder) hand_release(world, gone, v2(0, 0), 0);
        seat_clear(world, gone);
        prop_destroy(gone);
    }
    if (item->kind == THING_SOLID) object_destroy(((solid *)item)->object);
    if (item->kind == THING_ZONE) list_free(&((zone *)item)->inside);
    if (item->kind == THING_LABEL) mem_free(((label *)item)->def.text);
    awake_props_forget(world, item);
    list_remove(&world->things[item->kind], item);
    if (item->kind <= THING_PROP) zones_forget(world, item);
    name_table_remove(&world->names, item->id);
    pool_release(item->source);
    mem_free(item->id);
    mem_free(item);
}

thing *world_find(const struct world *world, const char *id) {
    return id ? name_table_exact(&world->names, id) : NULL;
}

thing *world_thing(const struct world *world, thing_serial serial) {
    for (int kind = 0; serial && kind < THING_KIND_COUNT; kind++) {
        int low = 0;
        int high = world->things[kind].count;
        while (low < high) {
            int middle = (low + high) / 2;
            thing *item = world->things[kind].items[middle];
            if (item->serial == serial) return item;
            if (item->serial < serial) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
    }
    return NULL;
}

static bool has_tag(const thing *item, const char *tag) {
    for (int i = 0; i < item->def->tags.count; i++) {
        if (names_alike(((const char *const *)item->def->tags.items)[i], tag)) return true;
    }
    return false;
}

const char *thing_kind_name(const thing *item) {
    if (item->kind == THING_STICKMAN) return "stickman";
    return item->kind == THING_PROP ? ((const prop *)item)->def.kind : NULL;
}

bool thing_is(const thing *item, const char *selector) {
    if (strncmp(selector, "tag:", 4) == 0) return has_tag(item, selector + 4);
    if (strncmp(selector, "kind:", 5) != 0) return strcmp(selector, item->id) == 0;
    const char *kind = thing_kind_name(item);
    return kind && strcmp(selector + 5, kind) == 0;
}

vec2 thing_position(const thing *item) {
    if (item->kind == THING_STICKMAN) return figure_position(((const stickman *)item)->body);
    if (item->kind == THING_PROP) return prop_placement((const prop *)item).position;
    return item->def->position;
}

vec2 thing_center(const thing *item) {
    if (item->kind == THING_STICKMAN)
        return figure_joint(((const stickman *)item)->body, JOINT_PELVIS);
    if (item->kind == THING_PROP) return body_center(((const prop *)item)->body);
    return item->def->position;
}

vec2 thing_velocity(const thing *item) {
    if (item->kind == THING_STICKMAN) return figure_velocity(((const stickman *)item)->body);
    return item->kind == THING_PROP ? body_velocity(((const prop *)item)->body) : v2(0, 0);
}

bounds thing_bounds(const thing *item) {
    if (item->kind == THING_STICKMAN) return figure_bounds(((const stickman *)item)->body);
    if (item->kind == THING_PROP) return prop_bounds((const prop *)item);
    if (item->kind == THING_LABEL)
        return bounds_around(item->def->position, ((const label *)item)->def.size);
    hull outline =
        item->kind == THING_SOLID ? solid_hull((const solid *)item) : zone_hull((const zone *)item);
    return hull_bounds(&outline);
}

gap thing_gap(const thing *item, const hull *other) {
    if (item->kind == THING_STICKMAN)
        return figure_gap(((const stickman *)item)->body, other, NULL);
    return prop_gap((const prop *)item, prop_placement((const prop *)item), other);
}
