#include "stage/performance.h"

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
static uint64_t new_identity(const performance *show) {
    static atomic_uint loads;
    struct timespec now = {0};
    (void)timespec_get(&now, TIME_UTC);
    uint64_t hash = HASH_START;
    hash_integer(&hash, atomic_fetch_add(&loads, 1));
    hash_integer(&hash, (uintptr_t)show);
    hash_integer(&hash, (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec);
    hash_text(&hash, show->file.text.bytes);
    return hash;
}

static bool add_scene_input(void *context, uint32_t tick, const char *json) {
    take *recorded = context;
    return take_insert(recorded, recorded->count, (input){.tick = tick, .json = (char *)json});
}

static void raise_curtain(void *context) {
    performance *show = context;
    show->boss = director_create(show->file.scene);
}

static bool set_up(performance *show, const void *bytes, size_t size, refusal *why) {
    size_t limit = show->options.memory_limit;
    show->memory = arena_create(limit);
    show->scene_memory = arena_create(limit);
    if (!show->memory || !show->scene_memory) return refuse_for_memory(why);
    scene_destination to = {.memory = show->scene_memory,
                            .scratch_limit = limit,
                            .add_input = add_scene_input,
                            .context = &show->recorded};
    if (!read_scene(&show->file, &to, bytes, size, why)) return false;
    take_sort(&show->recorded);
    show->identity = new_identity(show);
    return (arena_run(show->memory, raise_curtain, show) &&
            checkpoints_offer(&show->saved, show->memory, 0, 0)) ||
           refuse_for_memory(why);
}

performance *performance_load(const stickstage_options *options, const void *bytes, size_t size,
                              refusal *why) {
    performance *show = calloc(1, sizeof *show);
    if (!show) {
        refuse_for_memory(why);
        return NULL;
    }
    show->options = *options;
    if (set_up(show, bytes, size, why)) return show;
    performance_destroy(show);
    return NULL;
}

void performance_destroy(performance *show) {
    if (!show) return;
    checkpoints_free(&show->saved);
    take_free(&show->recorded);
    buffer_free(&show->file.text);
    arena_destroy(show->scene_memory);
    arena_destroy(show->memory);
    free(show);
}

uint32_t performance_tick(const performance *show) {
    return director_world(show->boss)->tick;
}

bool performance_is_rewound(const performance *show) {
    return show->options.record && performance_tick(show) < show->furthest;
}

bool performance_record(performance *show, input entry) {
    take *recorded = &show->recorded;
    uint32_t now = performance_tick(show);
    bool replaces = performance_is_rewound(show);
    size_t index = take_after(recorded, replaces ? now : now + 1);
    entry.tick = now + 1;
    entry.pending = true;
    if (!take_insert(recorded, index, entry)) return false;
    if (replaces) take_remove(recorded, index + 1, recorded->count);
    checkpoints_drop_after(&show->saved, now);
    show->furthest = now;
    return true;
}

static void read_and_use(reader *r, void *context) {
    input_reading *job = context;
    r->memory = pool_create();
    job->use(job->context, job->entry, read_command(r, r->root), r->memory);
    pool_release(r->memory);
}

bool performance_read_input(const input *entry, arena *memory, refusal *why,
                            void (*use)(void *context, const input *entry, const command *order,
                                        pool *source),
                            void *context) {
    input_reading job = {entry, use, context};
    reader r = {.why = why, .root = json_parse(entry->json, 0, why)};
    bool read = r.root && reader_run(&r, memory, read_and_use, &job);
    reader_close(&r);
    return read;
}

static void submit(void *boss, const input *entry, const command *order, pool *source) {
    director_submit(boss, order, source, entry->ticket);
}

static void step_director(void *boss) {
    director_step(boss);
}

// Takes away the next step's inputs that are pending, or else just that mark.
static void settle_pending(performance *show, uint32_t now, bool keep) {
    take *recorded = &show->recorded;
    size_t end = take_after(recorded, now + 1);
    size_t first = end;
    while (first > 0 && recorded->inputs[first - 1].pending) {
        recorded->inputs[--first].pending = false;
    }
    if (!keep) take_remove(recorded, first, end);
}

static bool apply_tick(performance *show, uint32_t now, refusal *why) {
    const take *recorded = &show->recorded;
    size_t end = take_after(recorded, now + 1);
    for (size_t i = take_after(recorded, now); i < end; i++) {
        const input *entry = &recorded->inputs[i];
        if (!performance_read_input(entry, show->memory, why, submit, show->boss)) return false;
    }
    return arena_run(show->memory, step_director, show->boss) || refuse_for_memory(why);
}

bool performance_step(performance *show, refusal *why) {
    uint32_t now = performance_tick(show);
    if (now == MAX_TICK) return refuse(why, "out_of_range", "the limit on ticks is %u", MAX_TICK);
    bool applied = apply_tick(show, now, why);
    settle_pending(show, now, applied && show->options.record);
    if (!applied) {
        arena_restore(show->memory, checkpoints_before(&show->saved, now)->image);
        return false;
    }
    if (show->furthest <= now) show->furthest = now + 1;
    // A checkpoint that finds no memory only makes seeking slower.
    if (show->options.record) {
        checkpoints_offer(&show->saved, show->memory, now + 1, show->options.checkpoint_limit);
    }
    return true;
}

bool performance_seek(performance *show, uint32_t tick, refusal *why) {
    uint32_t now = performance_tick(show);
    settle_pending(show, now, false);
    const checkpoint *nearest = checkpoints_before(&show->saved, tick);
    if (tick < now || nearest->tick > now) arena_restore(show->memory, nearest->image);
    while (performance_tick(show) < tick) {
        if (!performance_step(show, why)) return false;
    }
    return true;
}
