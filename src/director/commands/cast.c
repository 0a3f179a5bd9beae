#include "director/commands/cast.h"

#include "director/commands/filming.h"
#include "director/minds/mind.h"
#include "director/rules/rules.h"
#include "director/run/queue.h"
#include "director/run/sequence.h"
#include "world/add_remove.h"
#include "world/attachments/link.h"
#include "world/setup.h"
#include "world/state/variables.h"
#include "world/things/measure.h"
#include "world/things/stickman.h"

#include <string.h>

// Past the edge by enough that what stands at the very edge stays.
static const float STRAY_DISTANCE = WORLD_RADIUS + 50;

// A kind may build on any that comes after it, so one can take a library kind's name and extend it.
static void inherit_kinds(def_list kinds, prop_def *def) {
    const char *wanted = def->kind;
    for (int i = 0; wanted && i < kinds.count; i++) {
        const named_def *entry = (const named_def *)kinds.items + i;
        if (strcmp(entry->name, wanted) != 0) continue;
        definition_inherit(def, entry->def);
        wanted = ((const prop_def *)entry->def)->kind;
    }
}

static void take_default(stickman_def *def, size_t offset, const void *from, bool has_one) {
    if (!has_one || definition_has(def, offset)) return;
    memcpy((char *)def + offset, from, sizeof(float));
    definition_mark(def, offset, true);
}

static void inherit_figure(def_list figures, stickman_def *def) {
    const figure_def *looks = physique_find(figures, def->figure);
    if (!looks) return;
    float height = physique_height(looks);
    take_default(def, offsetof(stickman_def, height), &height, looks->rest_pose);
    take_default(def, offsetof(stickman_def, mass), &looks->mass, GIVEN(looks, mass));
    take_default(def, offsetof(stickman_def, color), &looks->color, GIVEN(looks, color));
}

void cast_complete(const struct director *director, thing_kind kind, any_thing_def *def) {
    const stickman_def *defaults = director->scene->world.stickman_defaults;
    if (kind == THING_PROP) inherit_kinds(director->scene->kinds, &def->prop);
    if (kind == THING_SCENERY) scenery_complete(&director->scene->art, &def->scenery);
    if (kind != THING_STICKMAN) return;
    // Its own figure comes before the defaults, and theirs after them.
    inherit_figure(director->scene->figures, &def->stickman);
    if (defaults) definition_inherit(def, defaults);
    inherit_figure(director->scene->figures, &def->stickman);
}

thing *cast_add(struct director *director, thing_kind kind, const thing_def *def, pool *source) {
    any_thing_def complete;
    memcpy(&complete, def, def->head.record->size);
    cast_complete(director, kind, &complete);
    thing *item = world_add(director->world, kind, &complete.thing, source);
    if (kind != THING_STICKMAN) return item;
    mind_create((stickman *)item, director->world->things[kind].count - 1);
    if (complete.stickman.actions.count) {
        sequence *actions = sequence_begin(director, complete.stickman.actions, source);
        actions->owner = item->serial;
        sequence_name(actions, STAND_IN_SPAWNED, item->id);
        sequence_name(actions, STAND_IN_SELF, item->id);
    }
    return item;
}

void cast_remove(struct director *director, thing *item) {
    if (item->kind == THING_STICKMAN) {
        queue_cancel((stickman *)item);
        mind_destroy((stickman *)item);
    }
    world_remove(director->world, item);
}

void cast_remove_strays(struct director *director) {
    for (thing_kind kind = THING_STICKMAN; kind <= THING_PROP; kind++) {
        const list *things =
            kind == THING_PROP ? &director->world->awake_props : &director->world->things[kind];
        for (int i = things->count - 1; i >= 0; i--) {
            thing *item = things->items[i];
            vec2 at = thing_position(item);
            if (fabsf(at.x) < STRAY_DISTANCE && fabsf(at.y) < STRAY_DISTANCE) continue;
            world_emit(director->world, &(event){.type = EVENT_WARNING,
                                                 .source = item->id,
                                                 .message = "it left the world, and was removed"});
            cast_remove(director, item);
        }
    }
}

void cast_set_up(struct director *director, uint32_t seed) {
    // Figures and props come after what they stand on.
    static const thing_kind ORDER[] = {THING_SOLID, THING_ZONE,     THING_LABEL,
                                       THING_PROP,  THING_STICKMAN, THING_SCENERY};
    const scene_def *scene = director->scene;
    struct world *world = director->world;
    const list *stickmen = &world->things[THING_STICKMAN];
    for (int i = 0; i < stickmen->count; i++) mind_destroy(stickmen->items[i]);
    world_reset(world, &scene->world, seed);
    rules_clear(director);
    director->start_tick = world->tick + 1;
    director->first_live_event = world->events.count;
    for (int i = 0; i < scene->variables.count; i++) {
        const named_value *variable = (const named_value *)scene->variables.items + i;
        variable_store(world, variable->name, variable->value);
    }
    for (int i = 0; i < COUNT_OF(ORDER); i++) {
        def_list things = scene->things[ORDER[i]];
        for (int k = 0; k < things.count; k++) {
            cast_add(director, ORDER[i], def_list_at(things, k), NULL);
        }
    }
    for (int i = 0; i < scene->links.count; i++)
        link_add(world, (const link_def *)scene->links.items + i);
    for (int i = 0; i < scene->rules.count; i++) {
        rules_add(director, (const rule_def *)scene->rules.items + i, NULL);
    }
    if (scene->script.count) sequence_begin(director, scene->script, NULL);
    world_open(world);
    camera_reset(&director->camera, scene->camera, world);
    film_reset(&director->film);
    // The tick of a restart is the scene's tick 0, and is yet to be counted.
    director->film.opened_at += world->tick > 0;
    filming_open(director);
}
