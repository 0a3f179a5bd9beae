// One loaded scene and its history. Live commands and replay take the same path: whatever the
// take holds for a tick is read and submitted in that tick's step.
#pragma once

#include "director/director.h"
#include "format/read/read_scene.h"
#include "format/values/reader.h"
#include "stage/checkpoints.h"
#include "stage/stickstage.h"
#include "stage/take.h"

typedef struct performance {
    stickstage_options options;
    uint64_t identity; // tells this load from any other
    arena *memory;     // the whole simulation
    director *boss;
    arena *scene_memory; // what was read from the file, which never changes
    scene_file file;
    take recorded;
    checkpoints saved;
    uint32_t furthest; // the latest tick that this take has been played to
} performance;

// At tick 0, or NULL if refused.
performance *performance_load(const stickstage_options *options, const void *bytes, size_t size,
                              refusal *why);
void performance_destroy(performance *show);

uint32_t performance_tick(const performance *show);
// Whether a new command would replace what was played before.
bool performance_is_rewound(const performance *show);
// Stamps the command for the next step, after those that wait for it already.
bool performance_record(performance *show, input entry);
// Reads an input of the take into a new pool in `memory`, and passes it to `use` there.
bool performance_read_input(const input *entry, arena *memory, refusal *why,
                            void (*use)(void *context, const input *entry, const command *order,
                                        pool *source),
                            void *context);

// On failure, goes back to the last checkpoint.
bool performance_step(performance *show, refusal *why);
bool performance_seek(performance *show, uint32_t tick, refusal *why);
