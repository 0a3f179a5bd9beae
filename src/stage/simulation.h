// One loaded scene and its history. Live commands and replay take the same path: whatever the
// take holds for a tick is read and submitted in that tick's step.
#pragma once

#include "director/director.h"
#include "director/run/director_internal.h"
#include "format/read/read_scene.h"
#include "format/values/reader.h"
#include "stage/checkpoints.h"
#include "stage/stickstage.h"
#include "stage/take.h"

struct simulation {
    stickstage_options options;
    uint64_t identity; // tells this load from any other
    arena *memory;     // the whole simulation
    struct director *director;
    arena *scene_memory; // what was read from the file, which never changes
    scene_file file;
    take recorded;
    checkpoints saved;
    uint32_t furthest; // the latest tick that this take has been played to
};

// At tick 0, or NULL if refused.
struct simulation *simulation_load(const stickstage_options *options, const void *bytes,
                                   size_t size, refusal *why);
void simulation_destroy(struct simulation *simulation);

uint32_t simulation_tick(const struct simulation *simulation);
// Whether a new command would replace what was played before.
bool simulation_is_rewound(const struct simulation *simulation);
// Stamps the command for the next step, after those that wait for it already.
bool simulation_record(struct simulation *simulation, input entry);
// Reads an input of the take into a new pool in `memory`, and passes it to `use` there.
bool simulation_read_input(const input *entry, arena *memory, refusal *why,
                           void (*use)(void *context, const input *entry, const command *order,
                                       pool *source),
                           void *context);

// Plays the tick after `now` with the take's inputs, and touches neither take nor checkpoints.
bool simulation_apply_tick(struct simulation *simulation, uint32_t now, refusal *why);
// On failure, goes back to the last checkpoint.
bool simulation_step(struct simulation *simulation, refusal *why);
bool simulation_seek(struct simulation *simulation, uint32_t tick, refusal *why);
