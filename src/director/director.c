// The order of a tick.
#include "base/arena.h"
#include "base/hash.h"
#include "director/commands/cast.h"
#include "director/minds/minds.h"
#include "director/rules/rules.h"
#include "director/run/crew.h"
#include "director/run/queue.h"
#include "director/run/sequence.h"
#include "world/attachments/link.h"
#include "world/state/variables.h"

void director_set_up(director *boss, uint32_t seed) {
    // Figures and props come after what they stand on.
    static const thing_kind ORDER[] = {THING_SOLID, THING_ZONE, THING_LABEL, THING_PROP,
                                       THING_STICKMAN};
    const scene_def *scene = boss->scene;
    world *stage = boss->stage;
    world_reset(stage, &scene->world, scene->camera, seed);
    rules_clear(boss);
    boss->start_tick = stage->tick + 1;
    boss->first_live_event = stage->events.count;
    for (int i = 0; i < scene->variables.count; i++) {
        const named_value *variable = (const named_value *)scene->variables.items + i;
        variable_store(stage, variable->name, variable->value);
    }
    for (int i = 0; i < COUNT_OF(ORDER); i++) {
        def_list things = scene->things[ORDER[i]];
        for (int k = 0; k < things.count; k++) {
            const void *def = (const char *)things.items + k * SUBJECT_RECORDS[ORDER[i]]->size;
            cast_add(boss, ORDER[i], def, NULL);
        }
    }
    for (int i = 0; i < scene->links.count; i++)
        link_add(stage, (const link_def *)scene->links.items + i);
    for (int i = 0; i < scene->rules.count; i++) {
        rules_add(boss, (const rule_def *)scene->rules.items + i, NULL);
    }
    if (scene->script.count) sequence_begin(boss, scene->script, NULL);
    world_open(stage);
}

director *director_create(const scene_def *scene) {
    director *boss = MEM_NEW(director);
    boss->stage = world_create();
    boss->scene = scene;
    director_set_up(boss, scene->seed);
    return boss;
}

void director_submit(director *boss, const command *order, pool *source, uint32_t ticket) {
    sequence *steps = sequence_begin(boss, (def_list){order, 1}, source);
    steps->ticket = ticket;
    steps->from_host = true;
}

static void play_tick(director *boss) {
    minds_choose(boss);
    queues_advance(boss);
    minds_act(boss);
    world_move(boss->stage);
    queues_after_pose(boss);
    cast_remove_strays(boss);
    world_end_tick(boss->stage);
    rules_ring_timers(boss);
}

void director_step(director *boss) {
    world *stage = boss->stage;
    while (boss->outcomes.count) mem_free(boss->outcomes.items[--boss->outcomes.count]);
    world_begin_tick(stage);
    boss->first_live_event = 0;
    if (stage->tick == boss->start_tick) world_emit(stage, &(event){.type = EVENT_START});

    sequences_advance(boss);
    // The tick of a restart is the scene's tick 0 again, so that the next run repeats the first.
    if (stage->tick >= boss->start_tick) play_tick(boss);
    sequences_end_tick(boss);
    rules_fire(boss);
}

world *director_world(const director *boss) {
    return boss->stage;
}

const list *director_outcomes(const director *boss) {
    return &boss->outcomes;
}

uint64_t director_hash(const director *boss) {
    uint64_t hash = HASH_START;
    world_hash(boss->stage, &hash);
    sequences_hash(boss, &hash);
    queues_hash(boss, &hash);
    rules_hash(boss, &hash);
    return hash;
}
