#include "stage/simulation.h"

#include "base/hash.h"
#include "format/read/read_command.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

typedef struct input_reading {
    const input *entry;
    void (*use)(void *context, const input *entry, const command *order, pool *source);
    void *context;
} input_reading;

// Two WebAssembly instances count and allocate alike, so the time and the scene go in too.
static uint64_t new_identity(const struct simulation *simulation) {
    static atomic_uint loads;
    struct timespec now = {0};
    (void)timespec_get(&now, TIME_UTC);
    uint64_t hash = HASH_START;
    hash_integer(&hash, atomic_fetch_add(&loads, 1));
    hash_integer(&hash, (uintptr_t)simulation);
    hash_integer(&hash, (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec);
    hash_text(&hash, simulation->file.text.bytes);
    return hash;
}

static bool add_scene_input(void *context, uint32_t tick, const char *json) {
    take *recorded = context;
    return take_insert(recorded, recorded->count, (input){.tick = tick, .json = (char *)json});
}

static void raise_curtain(void *context) {
    struct simulation *simulation = context;
    simulation->director = director_create(simulation->file.scene);
}

static bool set_up(struct simulation *simulation, const void *bytes, size_t size, refusal *why) {
    size_t limit = simulation->options.memory_limit;
    simulation->memory = arena_create(limit);
    simulation->scene_memory = arena_create(limit);
    if (!simulation->memory || !simulation->scene_memory) return refuse_for_memory(why);
    scene_destination to = {.memory = simulation->scene_memory,
                            .scratch_limit = limit,
                            .add_input = add_scene_input,
                            .context = &simulation->recorded};
    if (!read_scene(&simulation->file, &to, bytes, size, why)) return false;
    take_sort(&simulation->recorded);
    simulation->identity = new_identity(simulation);
    return (arena_run(simulation->memory, raise_curtain, simulation) &&
            checkpoints_offer(&simulation->saved, simulation->memory, 0, 0)) ||
           refuse_for_memory(why);
}

struct simulation *simulation_load(const stickstage_options *options, const void *bytes,
                                   size_t size, refusal *why) {
    struct simulation *simulation = calloc(1, sizeof *simulation);
    if (!simulation) {
        refuse_for_memory(why);
        return NULL;
    }
    simulation->options = *options;
    if (set_up(simulation, bytes, size, why)) return simulation;
    simulation_destroy(simulation);
    return NULL;
}

void simulation_destroy(struct simulation *simulation) {
    if (!simulation) return;
    checkpoints_free(&simulation->saved);
    take_free(&simulation->recorded);
    buffer_free(&simulation->file.text);
    arena_destroy(simulation->scene_memory);
    arena_destroy(simulation->memory);
    free(simulation);
}

uint32_t simulation_tick(const struct simulation *simulation) {
    return director_world(simulation->director)->tick;
}

bool simulation_is_rewound(const struct simulation *simulation) {
    return simulation->options.record && simulation_tick(simulation) < simulation->furthest;
}

bool simulation_record(struct simulation *simulation, input entry) {
    take *recorded = &simulation->recorded;
    uint32_t now = simulation_tick(simulation);
    bool replaces = simulation_is_rewound(simulation);
    size_t index = take_after(recorded, replaces ? now : now + 1);
    entry.tick = now + 1;
    entry.pending = true;
    if (!take_insert(recorded, index, entry)) return false;
    if (replaces) take_remove(recorded, index + 1, recorded->count);
    checkpoints_drop_after(&simulation->saved, now);
    simulation->furthest = now;
    return true;
}

static void read_and_use(reader *r, void *context) {
    input_reading *job = context;
    r->memory = pool_create();
    job->use(job->context, job->entry, read_command(r, r->root), r->memory);
    pool_release(r->memory);
}

bool simulation_read_input(const input *entry, arena *memory, refusal *why,
                           void (*use)(void *context, const input *entry, const command *order,
                                       pool *source),
                           void *context) {
    input_reading job = {entry, use, context};
    reader r = {.why = why, .root = json_parse(entry->json, 0, why)};
    bool read = r.root && reader_run(&r, memory, read_and_use, &job);
    reader_close(&r);
    return read;
}

static void submit(void *director, const input *entry, const command *order, pool *source) {
    director_submit(director, order, source, entry->ticket);
}

static void step_director(void *director) {
    director_step(director);
}

// Takes away the next step's inputs that are pending, or else just that mark.
static void settle_pending(struct simulation *simulation, uint32_t now, bool keep) {
    take *recorded = &simulation->recorded;
    size_t end = take_after(recorded, now + 1);
    size_t first = end;
    while (first > 0 && recorded->inputs[first - 1].pending) {
        recorded->inputs[--first].pending = false;
    }
    if (!keep) take_remove(recorded, first, end);
}

bool simulation_apply_tick(struct simulation *simulation, uint32_t now, refusal *why) {
    const take *recorded = &simulation->recorded;
    size_t end = take_after(recorded, now + 1);
    for (size_t i = take_after(recorded, now); i < end; i++) {
        const input *entry = &recorded->inputs[i];
        if (!simulation_read_input(entry, simulation->memory, why, submit, simulation->director))
            return false;
    }
    return arena_run(simulation->memory, step_director, simulation->director) ||
           refuse_for_memory(why);
}

bool simulation_step(struct simulation *simulation, refusal *why) {
    uint32_t now = simulation_tick(simulation);
    if (now == MAX_TICK) return refuse(why, "out_of_range", "the limit on ticks is %u", MAX_TICK);
    bool applied = simulation_apply_tick(simulation, now, why);
    settle_pending(simulation, now, applied && simulation->options.record);
    if (!applied) {
        arena_restore(simulation->memory, checkpoints_before(&simulation->saved, now)->image);
        return false;
    }
    if (simulation->furthest <= now) simulation->furthest = now + 1;
    // A checkpoint that finds no memory only makes seeking slower.
    if (simulation->options.record) {
        checkpoints_offer(&simulation->saved, simulation->memory, now + 1,
                          simulation->options.checkpoint_limit);
    }
    return true;
}

bool simulation_seek(struct simulation *simulation, uint32_t tick, refusal *why) {
    uint32_t now = simulation_tick(simulation);
    settle_pending(simulation, now, false);
    const checkpoint *nearest = checkpoints_before(&simulation->saved, tick);
    if (tick < now || nearest->tick > now) arena_restore(simulation->memory, nearest->image);
    while (simulation_tick(simulation) < tick) {
        if (!simulation_step(simulation, why)) return false;
    }
    return true;
}
