#include "world/state/world.h"

#include "base/work.h"

#include <string.h>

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

void world_begin_tick(struct world *world) {
    world->tick++;
    world->route_probes = 0;
    if (!world->events.count && !world->hits.count) return;
    world->events.count = world->hits.count = 0;
    pool_release(world->event_memory);
    world->event_memory = pool_create();
}

void world_emit(struct world *world, const event *happened) {
    work_spend(WORK_EVENT);
    event *kept = pool_alloc(world->event_memory, sizeof *kept);
    *kept = *happened;
    const char **texts[] = {&kept->source,  &kept->target,    &kept->name,    &kept->key,
                            &kept->message, &kept->text,      &kept->rule_id, &kept->action,
                            &kept->id.text, &kept->value.text};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        if (*texts[i]) work_spend(WORK_GLANCE * strlen(*texts[i]));
        *texts[i] = pool_copy_text(world->event_memory, *texts[i]);
    }
    list_add(&world->events, kept);
}

void world_warn_of(struct world *world, overload what, const char *source) {
    enum { QUIET_TICKS = 5 * TICKS_PER_SECOND };
    if (world->tick < world->quiet_until[what]) return;
    world->quiet_until[what] = world->tick + QUIET_TICKS;
    world_emit(
        world,
        &(event){.type = EVENT_WARNING, .source = source, .message = OVERLOAD_MESSAGES[what]});
}
