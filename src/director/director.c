// The order of a tick.
#include "base/arena.h"
#include "base/hash.h"
#include "director/commands/cast.h"
#include "director/minds/minds.h"
#include "director/rules/rules.h"
#include "director/run/director_internal.h"
#include "director/run/queue.h"
#include "director/run/sequence.h"
#include "world/attachments/link.h"
#include "world/state/variables.h"

void director_set_up(struct director *director, uint32_t seed) {
    // Figures and props come after what they stand on.
    static const thing_kind ORDER[] = {THING_SOLID, THING_ZONE, THING_LABEL, THING_PROP,
                                       THING_STICKMAN};
    const scene_def *scene = director->scene;
    struct world *world = director->world;
    world_reset(world, &scene->world, scene->camera, seed);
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
            const void *def = (const char *)things.items + k * SUBJECT_RECORDS[ORDER[i]]->size;
            cast_add(director, ORDER[i], def, NULL);
        }
    }
    for (int i = 0; i < scene->links.count; i++)
        link_add(world, (const link_def *)scene->links.items + i);
    for (int i = 0; i < scene->rules.count; i++) {
        rules_add(director, (const rule_def *)scene->rules.items + i, NULL);
    }
    if (scene->script.count) sequence_begin(director, scene->script, NULL);
    world_open(world);
}

struct director *director_create(const scene_def *scene) {
    struct director *director = MEM_NEW(struct director);
    director->world = world_create();
    director->scene = scene;
    director_set_up(director, scene->seed);
    return director;
}

void director_submit(struct director *director, const command *order, pool *source,
                     uint32_t ticket) {
    sequence *steps = sequence_begin(director, (def_list){order, 1}, source);
    steps->ticket = ticket;
    steps->from_host = true;
}

static void play_tick(struct director *director) {
    minds_choose(director);
    queues_advance(director);
    minds_act(director);
    world_move(director->world);
    queues_after_pose(director);
    cast_remove_strays(director);
    world_end_tick(director->world);
    rules_ring_timers(director);
}

void director_step(struct director *director) {
    struct world *world = director->world;
    while (director->outcomes.count) mem_free(director->outcomes.items[--director->outcomes.count]);
    world_begin_tick(world);
    director->first_live_event = 0;
    if (world->tick == director->start_tick) world_emit(world, &(event){.type = EVENT_START});

    sequences_advance(director);
    // The tick of a restart is the scene's tick 0 again, so that the next run repeats the first.
    if (world->tick >= director->start_tick) play_tick(director);
    sequences_end_tick(director);
    rules_fire(director);
}

struct world *director_world(const struct director *director) {
    return director->world;
}

const list *director_outcomes(const struct director *director) {
    return &director->outcomes;
}

uint64_t director_hash(const struct director *director) {
    uint64_t hash = HASH_START;
    world_hash(director->world, &hash);
    sequences_hash(director, &hash);
    queues_hash(director, &hash);
    rules_hash(director, &hash);
    return hash;
}
