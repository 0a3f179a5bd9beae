#include "world/properties.h"

#include "base/arena.h"
#include "figure/figure.h"
#include "world/attachments/holding.h"
#include "world/attachments/knock_down.h"
#include "world/hits/hit.h"
#include "world/moving_solids.h"
#include "world/placing.h"
#include "world/setup.h"
#include "world/things/awake_props.h"
#include "world/things/measure.h"
#include "world/things/pass_through.h"
#include "world/things/prop.h"
#include "world/things/stickman.h"

#include <string.h>

static void set_loose(struct world *world, prop *item, vec2 velocity, float spin) {
    if (item->holder) hand_drop(world, item, DROP_DISARM);
    item->resting_on = 0;
    body_set_velocity(item->body, v2_limit(velocity, 100), spin);
    pass_through_overlapping(world, item);
}

static void move_prop(struct world *world, prop *item, placement to) {
    if (item->holder) hand_drop(world, item, DROP_DISARM);
    prop_place(world, item, to);
    set_loose(world, item, v2(0, 0), 0);
    object_ignore_overlaps(item->object);
}

void thing_teleport(struct world *world, thing *item, vec2 to) {
    awake_props_note_change(world, item);
    item->def->position = to;
    if (item->kind == THING_STICKMAN) stickman_teleport(world, (stickman *)item, to);
    if (item->kind == THING_PROP)
        move_prop(world, (prop *)item, (placement){to, prop_placement((prop *)item).angle});
    if (item->kind == THING_SOLID) solid_build(world, (solid *)item);
}

void thing_push(struct world *world, thing *item, vec2 velocity) {
    if (item->kind == THING_PROP) {
        prop *pushed = (prop *)item;
        set_loose(world, pushed, v2_add(body_velocity(pushed->body), velocity),
                  body_spin(pushed->body));
        return;
    }
    hit_shove(world, (stickman *)item, velocity);
}

static void follow_prop_change(struct world *world, prop *item, size_t offset) {
    if (offset == offsetof(prop_def, rotation_deg)) {
        move_prop(world, item,
                  (placement){prop_placement(item).position, item->def.rotation_deg * DEGREES});
    } else if (offset == offsetof(prop_def, velocity)) {
        set_loose(world, item, item->def.velocity, body_spin(item->body));
    } else if (offset == offsetof(prop_def, mass) || offset == offsetof(prop_def, friction) ||
               offset == offsetof(prop_def, bounce) ||
               offset == offsetof(prop_def, rolling_resistance) ||
               offset == offsetof(prop_def, obstacle) || offset == offsetof(prop_def, fixed)) {
        if (item->holder && item->def.fixed) hand_drop(world, item, DROP_DISARM);
        prop_rebuild(world, item);
        if (item->holder && !hands_suit(item->holder, item)) hand_drop(world, item, DROP_DISARM);
    } else if (offset == offsetof(prop_def, climbable)) {
        world->ladders_are_stale = true;
    } else if (offset == offsetof(prop_def, pivot)) {
        if (item->holder && GIVEN(&item->def, pivot)) hand_drop(world, item, DROP_DISARM);
        prop_pin(world, item);
    }
}

static void follow_stickman_change(stickman *man, size_t offset) {
    stickman_configure(man);
    if (offset == offsetof(stickman_def, facing))
        figure_face(man->body, facing_sign(man->def.facing));
}

void property_copy(void *def, const void *patch, const field *member) {
    bool is_text = member->type == FIELD_TEXT || member->type == FIELD_REFERENCE;
    const char **text = (const char **)((char *)def + member->offset);
    if (is_text) mem_free(*text);
    definition_copy_field(def, patch, member);
    if (is_text) *text = mem_copy_text(*text);
}

void thing_note_animation(struct world *world, thing *item) {
    if (item->animated_at == world->tick) return;
    item->animated_at = world->tick;
    if (!item->before) item->before = MEM_NEW(any_thing_def);
    memcpy(item->before, item->def, item->def->head.record->size);
    item->def->position = item->before->thing.position = thing_position(item);
    if (item->kind == THING_PROP)
        item->before->prop.rotation_deg = prop_placement((prop *)item).angle / DEGREES;
}

// Makes the change, if it is one step of a solid's travel.
static bool sets_off(struct world *world, solid *block, const thing_def *patch,
                     const field *member) {
    if (member->offset != offsetof(thing_def, position) &&
        member->offset != offsetof(solid_def, rotation_deg))
        return false;
    solid_def next = block->def;
    definition_copy_field(&next, patch, member);
    if (!solid_travels(world, block, (placement){next.thing.position, next.rotation_deg * DEGREES}))
        return false;
    thing_note_animation(world, &block->base);
    block->def = next;
    solid_set_off(world, block);
    return true;
}

void thing_set(struct world *world, thing *item, const thing_def *patch, const field *member) {
    awake_props_note_change(world, item);
    size_t offset = member->offset;
    if (item->kind == THING_SOLID && sets_off(world, (solid *)item, patch, member)) return;
    property_copy(item->def, patch, member);
    if (offset == offsetof(thing_def, position)) {
        thing_teleport(world, item, patch->position);
    } else if (item->kind == THING_STICKMAN) {
        follow_stickman_change((stickman *)item, offset);
    } else if (item->kind == THING_PROP) {
        follow_prop_change(world, (prop *)item, offset);
    } else if (item->kind == THING_SOLID && member->type != FIELD_COLOR &&
               member->type != FIELD_CHOICE) {
        solid_build(world, (solid *)item);
    }
}

void world_set_setting(struct world *world, const world_def *patch, const field *member) {
    property_copy(&world->def, patch, member);
    world_apply_settings(world);
}
