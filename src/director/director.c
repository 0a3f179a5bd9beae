// The order of a tick.
#include "director/director.h"

#include "base/arena.h"
#include "base/hash.h"
#include "base/work.h"
#include "director/commands/cast.h"
#include "director/minds/mind.h"
#include "director/minds/minds.h"
#include "director/rules/rules.h"
#include "director/run/queue.h"
#include "director/run/sequence.h"
#include "world/attachments/ladders.h"
#include "world/setup.h"
#include "world/things/stickman.h"
#include "world/tick.h"
#include "world/world_hash.h"

#include <string.h>

struct director *director_create(const scene_def *scene) {
    struct director *director = MEM_NEW(struct director);
    director->world = world_create();
    director->scene = scene;
    cast_set_up(director, scene->seed);
    return director;
}

void director_submit(struct director *director, const command *order, pool *source,
                     uint32_t ticket) {
    const command **only = (const command **)pool_alloc(source, sizeof(const command *));
    *only = order;
    sequence *steps = sequence_begin(director, (def_list){(const void *)only, 1}, source);
    steps->ticket = ticket;
    steps->from_host = true;
}

static void play_tick(struct director *director) {
    ladders_update(director->world);
    minds_choose(director);
    queues_advance(director);
    minds_act(director);
    world_move(director->world);
    queues_after_pose(director);
    minds_feel_hits(director->world);
    cast_remove_strays(director);
    world_end_tick(director->world);
    camera_step(&director->camera, director->world);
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
    film_step(&director->film, world, shot_fitted(director->camera.now, world_aspect(world)));
    sequences_end_tick(director);
    rules_fire(director);
    if (work_has_cut_a_search()) world_warn_of(world, OVERLOAD_CRUSH, NULL);
}

struct world *director_world(const struct director *director) {
    return director->world;
}

const struct camera *director_camera(const struct director *director) {
    return &director->camera;
}

const struct film *director_film(const struct director *director) {
    return &director->film;
}

const list *director_outcomes(const struct director *director) {
    return &director->outcomes;
}

uint64_t director_hash(const struct director *director) {
    uint64_t hash = HASH_START;
    world_hash(director->world, mind_hash, &hash);
    sequences_hash(director, &hash);
    queues_hash(director, &hash);
    rules_hash(director, &hash);
    return hash;
}

int director_queue(const struct director *director, const stickman *man, queue_entry *entries,
                   int most) {
    int count = 0;
    for (; count < man->tasks.count && count < most; count++) {
        const task *job = man->tasks.items[count];
        entries[count] = (queue_entry){job->order, job->phase, job->ticks > 0};
    }
    for (int i = 0; man->def.actions.count && i < director->sequences.count; i++) {
        const sequence *actions = director->sequences.items[i];
        if (actions->owner != man->base.serial) continue;
        for (int k = actions->next; k < actions->steps.count && count < most; k++) {
            const command *order = sequence_step(actions, k);
            const char *actor = bind_reference(order->actor, actions->names);
            if (actor && strcmp(actor, man->base.id) == 0) entries[count++] = (queue_entry){order};
        }
        break;
    }
    return count;
}
